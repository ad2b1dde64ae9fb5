import { type Disposable, languages, Uri, window, workspace } from 'vscode';
import { convert, fitsRecipe, newMaze } from '../../core/edit/convert';
import { DEFAULT_STYLE, STYLE_IDS, type StyleId } from '../../core/edit/styles';
import { DEFAULT_RECIPE, GOAL_PLACES, type Recipe } from '../../core/generate/generate';
import { GENERATOR_IDS } from '../../core/generate/generators';
import { MAX_SEED } from '../../core/random';
import { generatorBlurb, goalPlaceName, styleName, wordLoss, wordSizeLimit } from '../../core/words/catalog';
import { drive } from '../driver';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { ask, choose } from './choose';
import { notify, object, register } from './register';
import { findTarget, solvable } from './target';

type Order = Recipe & { style: StyleId };

/** VS Code shows a longer document, but keeps it from extensions. */
const LONGEST = 50 * 2 ** 20;

async function openNew(content: string): Promise<void> {
  if (content.length > LONGEST)
    object(t('That is over 50 MB, which VS Code keeps from extensions. Use the maze command in a terminal.'));
  const document = await workspace.openTextDocument({ content, language: 'maze' });
  await window.showTextDocument(document);
  if (document.languageId !== 'maze') await languages.setTextDocumentLanguage(document, 'maze');
}

const chooseStyle = (current?: StyleId): Promise<StyleId> =>
  choose(
    t('How should it be written?'),
    STYLE_IDS,
    (id) => ({ label: styleName(t, id), description: id }),
    current,
  );

/** What can be changed of a new maze: a label, the value as it stands, and how to ask for another. */
function settingsOf(order: Order): [label: string, value: string, change?: () => Promise<Partial<Order>>][] {
  const { rows, cols, loops, goal, style, seed } = order;
  const size = (text: string): Partial<Order> | undefined => {
    const [, height, width = height] = /^\s*(\d+)(?:\s*[x×, ]\s*(\d+))?\s*$/i.exec(text) ?? [];
    const chosen = { rows: +height, cols: +width };
    return fitsRecipe({ ...order, ...chosen }, style) ? chosen : undefined;
  };
  const number = (prompt: string, value: number, most: number, whole: boolean): Promise<number> => {
    const parse = (text: string): number | undefined =>
      [Number(text)].find(
        (typed) => text.trim() && typed >= 0 && typed <= most && (!whole || Number.isInteger(typed)),
      );
    return ask(prompt, `${value}`, parse, t('Give a number from 0 to {0}.', most));
  };
  return [
    [`$(check) ${t('Create')}`, order.algorithm],
    [
      t('Size'),
      t('{0} x {1} rooms', rows, cols),
      () => ask(t('Rows x columns, in rooms'), `${rows} x ${cols}`, size, wordSizeLimit(t)),
    ],
    [
      t('Loops'),
      `${loops}`,
      async () => ({ loops: await number(t('The fraction of the dead ends to open'), loops, 1, false) }),
    ],
    [
      t('Goal'),
      goalPlaceName(t, goal),
      async () => ({
        goal: await choose(t('Goal'), GOAL_PLACES, (place) => ({ label: goalPlaceName(t, place) }), goal),
      }),
    ],
    [t('Style'), styleName(t, style), async () => ({ style: await chooseStyle(style) })],
    [
      t('Seed'),
      `${seed}`,
      async () => ({ seed: await number(t('The same seed gives the same maze'), seed, MAX_SEED, true) }),
    ],
  ];
}

async function askOrder(order: Order): Promise<Order> {
  order.algorithm = await choose(t('What kind of maze?'), GENERATOR_IDS, (id) => ({
    label: id,
    description: generatorBlurb(t, id),
  }));
  for (;;) {
    const [, , change] = await choose(
      t('Create the maze, or change a setting first'),
      settingsOf(order),
      ([label, description]) => ({
        label,
        description,
      }),
    );
    if (!change) return order;
    Object.assign(order, await change());
  }
}

/** Commands that open a new document. */
export const createCommands = (sessions: Sessions, extension: Uri): Disposable =>
  register({
    /** A key binding may pass the recipe, with its `algorithm` at least. */
    async generate(given?: Partial<Order>) {
      const usual = { ...DEFAULT_RECIPE, style: DEFAULT_STYLE, seed: Math.floor(Math.random() * 1e6) };
      const order = GENERATOR_IDS.some((id) => id === given?.algorithm)
        ? { ...usual, ...given }
        : await askOrder(usual);
      if (!fitsRecipe(order, order.style)) object(wordSizeLimit(t));
      await openNew(await drive(newMaze(order, order.style), undefined, t('Making the maze')));
    },

    async convert(given?: unknown) {
      const { maze, reading } = solvable(await findTarget(sessions, given, true));
      const style = STYLE_IDS.find((id) => id === given) ?? (await chooseStyle());
      const conversion = await drive(convert(maze, reading.keys, style), undefined, t('Converting the maze'));
      const { text, losses } =
        conversion ??
        object(t('That form cannot hold this maze: it is too large, or its last row has no goal.'));
      await openNew(text);
      const { from, to } = reading.drawing?.layout.strips.whole ?? { from: 0, to: 0 };
      const beside = `${reading.text.slice(0, Math.min(from, 4000))}\n${reading.text.slice(to, to + 4000)}`;
      if (/^\s*(\/\/|\p{L}{3,}[^:\n]*$)/mu.test(beside) && reading.drawing?.sheet.form !== 'moving-ai')
        losses.push('notes');
      if (losses.length) notify('showWarningMessage', losses.map((loss) => wordLoss(t, loss)).join(' '));
    },

    async openExample() {
      await openNew(
        new TextDecoder().decode(
          await workspace.fs.readFile(Uri.joinPath(extension, 'examples', 'first.maze')),
        ),
      );
    },
  });
