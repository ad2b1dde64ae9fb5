import {
  type CompletionItem,
  CompletionItemKind,
  Disposable,
  Hover,
  languages,
  MarkdownString,
  type Position,
  Range,
} from 'vscode';
import { KEY_LINE } from '../../core/read/text/key-lines';
import { KEY_NAMES, type KeyName, spellSymbol } from '../../core/read/text/keys';
import { isSolverId, SOLVER_IDS } from '../../core/solve/solvers';
import { solverBlurb } from '../../core/words/catalog';
import { valuesOf } from '../../core/words/problems';
import { keyPurpose } from '../../core/words/reading';
import { at } from '../../core/words/translate';
import { freeRoom } from '../commands/fixes';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';

function keyOn(line: string): { name: KeyName; valueFrom: number } | undefined {
  const match = KEY_LINE.exec(line);
  const name = KEY_NAMES.find((known) => known === match?.[2].toLowerCase());
  return match && name ? { name, valueFrom: match[0].length } : undefined;
}

/** The values to offer for a key, each with what it means. */
function choices(name: KeyName, session: Session | undefined): [value: string, detail?: string][] {
  const drawing = session?.shown.reading?.drawing;
  const room = (step: 1 | -1): [string][] =>
    drawing && freeRoom(drawing.grid, step) >= 0
      ? [[at(drawing.grid.position(freeRoom(drawing.grid, step)))]]
      : [];
  const symbols = (drawing?.symbols.slice(0, 30) ?? []).map(({ name, count }) => ({
    value: spellSymbol(name),
    count,
  }));
  const marks = symbols.filter(({ count }) => count === 1).map(({ value }): [string] => [value]);
  const table: Record<KeyName, [string, string?][]> = {
    solver: SOLVER_IDS.map((id) => [id, solverBlurb(t, id).join(' ')]),
    start: [...room(1), ...marks],
    goal: [...room(-1), ['last-row'], ...marks],
    walls: symbols.map(({ value }) => [value]),
    costs: [['yes'], ['no']],
    corners: [['avoid'], ['cut']],
    order: [['URDL'], ['LRUD'], ['RDLU'], ['DRUL']],
    moves: [['4'], ['8']],
    pitch: [['1'], ['2']],
  };
  return table[name];
}

function complete(line: string, position: Position, session?: Session): CompletionItem[] {
  const before = line.slice(0, position.character);
  // A choice takes the place of the whole value, up to any comment.
  const end = position.with({
    character: Math.max(position.character, line.split(' //')[0].trimEnd().length),
  });
  const key = keyOn(before);
  if (!key) return /^(\s*[a-z]+)?$/i.test(before) ? KEY_NAMES.map(keyItem) : [];
  return choices(key.name, session).map(([label, detail], index) => ({
    label,
    detail,
    kind: CompletionItemKind.Value,
    range: new Range(position.with({ character: key.valueFrom }), end),
    sortText: String(index).padStart(2, '0'),
    insertText: before.endsWith(':') ? ` ${label}` : label,
  }));
}

const keyItem = (name: KeyName): CompletionItem => ({
  label: name,
  kind: CompletionItemKind.Property,
  detail: keyPurpose(t, name),
  documentation: valuesOf(t, name),
  insertText: `${name}: `,
  command: { title: name, command: 'editor.action.triggerSuggest' },
});

function explain(line: string, { character }: Position): Hover | undefined {
  const key = keyOn(line);
  if (!key) return undefined;
  const value = line.slice(key.valueFrom).trim().toLowerCase();
  const isSolver = key.name === 'solver' && character >= key.valueFrom && isSolverId(value);
  const text = isSolver
    ? solverBlurb(t, value).join(' ')
    : `${keyPurpose(t, key.name)}: ${valuesOf(t, key.name)}`;
  // `appendText` would make each space one that does not break.
  return new Hover(new MarkdownString(text.replaceAll('*', '\\*')));
}

/** Completion and hover for keys and their values. */
export const provideKeyHelp = (sessions: Sessions): Disposable =>
  Disposable.from(
    languages.registerCompletionItemProvider(
      'maze',
      {
        provideCompletionItems: (document, position) =>
          complete(document.lineAt(position).text, position, sessions.of(document)),
      },
      ':',
      ' ',
    ),
    languages.registerHoverProvider('maze', {
      provideHover: (document, position) => explain(document.lineAt(position).text.slice(0, 200), position),
    }),
  );
