import {
  CompletionItem,
  CompletionItemKind,
  Disposable,
  Hover,
  languages,
  MarkdownString,
  Range,
} from 'vscode';
import { KEY_LINE, KEY_NAMES, type KeyName } from '../../core/read/keys';
import { isSolverId, SOLVER_IDS } from '../../core/solve/solvers';
import { solverBlurb } from '../../core/words/catalog';
import { valuesOf } from '../../core/words/problems';
import { keyPurpose } from '../../core/words/reading';
import { at } from '../../core/words/translate';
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
  const corner = drawing ? at([drawing.grid.rows, drawing.grid.cols]) : '1,1';
  const table: Record<KeyName, [string, string?][]> = {
    solver: SOLVER_IDS.map((id) => [id, solverBlurb(t, id)]),
    start: [['1,1'], ['2,2']],
    goal: [['last-row'], [corner]],
    walls: (drawing?.symbols.slice(0, 30) ?? ['#', '1', '0']).map((symbol) => [
      symbol === ' ' ? 'space' : symbol,
    ]),
    order: [['URDL'], ['LRUD'], ['RDLU'], ['DRUL']],
    moves: [['4'], ['8']],
    pitch: [['1'], ['2']],
  };
  return table[name];
}

/** Completion and hover for keys and their values. */
export const provideKeyHelp = (sessions: Sessions): Disposable =>
  Disposable.from(
    languages.registerCompletionItemProvider(
      'maze',
      {
        provideCompletionItems(document, position) {
          const before = document.lineAt(position).text.slice(0, position.character);
          const key = keyOn(before);
          if (key) {
            const range = new Range(position.with({ character: key.valueFrom }), position);
            return choices(key.name, sessions.of(document)).map(([label, detail], index) => ({
              ...new CompletionItem(label, CompletionItemKind.Value),
              ...{
                label,
                detail,
                range,
                sortText: `${index + 100}`,
                insertText: before.endsWith(':') ? ` ${label}` : label,
              },
            }));
          }
          if (!/^\s*[a-z]*$/i.test(before)) return undefined;
          return KEY_NAMES.map((name) => ({
            label: name,
            kind: CompletionItemKind.Property,
            detail: keyPurpose(t, name),
            documentation: valuesOf(t, name),
            insertText: `${name}: `,
            command: { title: name, command: 'editor.action.triggerSuggest' },
          }));
        },
      },
      ':',
    ),
    languages.registerHoverProvider('maze', {
      provideHover(document, position) {
        const line = document.lineAt(position).text.slice(0, 200);
        const key = keyOn(line);
        if (!key) return undefined;
        const value = line.slice(key.valueFrom).trim().toLowerCase();
        const isSolver = key.name === 'solver' && position.character >= key.valueFrom && isSolverId(value);
        const text = isSolver
          ? solverBlurb(t, value)
          : `${keyPurpose(t, key.name)}: ${valuesOf(t, key.name)}`;
        return new Hover(new MarkdownString().appendText(text));
      },
    }),
  );
