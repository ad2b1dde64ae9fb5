import { fitsRecipe } from '../../core/edit/new-maze';
import { STYLE_IDS, type StyleId } from '../../core/edit/styles';
import { GOAL_PLACES, type Recipe } from '../../core/generate/generate';
import { GENERATOR_IDS } from '../../core/generate/generators';
import { parseNumber } from '../../core/number';
import { MAX_SEED } from '../../core/random';
import { generatorBlurb, goalPlaceName, styleName, wordSizeLimit } from '../../core/words/catalog';
import { ignoreCancellation } from '../driver';
import { t } from '../translate';
import { ask, choose } from './choose';

/** A new maze, and how it is to be written. */
export type NewMaze = Recipe & { style: StyleId };

/** A row of the list of what can be changed. */
interface Setting {
  label: string;
  description: string;
  change?: () => Promise<Partial<NewMaze>>;
}

export const chooseStyle = (current?: StyleId): Promise<StyleId> =>
  choose(
    t('How should it be written?'),
    STYLE_IDS,
    (id) => ({ label: styleName(t, id), description: id }),
    current,
  );

export async function askNewMaze(usual: NewMaze): Promise<NewMaze> {
  const algorithm = await choose(t('What kind of maze?'), GENERATOR_IDS, (id) => ({
    label: id,
    description: generatorBlurb(t, id),
  }));
  for (let wanted = { ...usual, algorithm }; ;) {
    const title = t('Create the maze, or change a setting first');
    const { change } = await choose(title, settingsOf(wanted), (setting) => setting);
    if (!change) return wanted;
    // Escape leaves this one setting as it was.
    wanted = { ...wanted, ...(await change().catch(ignoreCancellation)) };
  }
}

function settingsOf(wanted: NewMaze): Setting[] {
  const { algorithm, rows, cols, loops, goal, style, seed } = wanted;
  return [
    { label: `$(check) ${t('Create')}`, description: algorithm },
    { label: t('Size'), description: t('{0} x {1} rooms', rows, cols), change: () => askSize(wanted) },
    {
      label: t('Loops'),
      description: `${loops}`,
      change: async () => ({
        loops: await askNumber(t('The fraction of the dead ends to open'), loops, 1, false),
      }),
    },
    {
      label: t('Goal'),
      description: goalPlaceName(t, goal),
      change: async () => ({
        goal: await choose(t('Goal'), GOAL_PLACES, (place) => ({ label: goalPlaceName(t, place) }), goal),
      }),
    },
    {
      label: t('Style'),
      description: styleName(t, style),
      change: async () => ({ style: await chooseStyle(style) }),
    },
    {
      label: t('Seed'),
      description: `${seed}`,
      change: async () => ({
        seed: await askNumber(t('The same seed gives the same maze'), seed, MAX_SEED),
      }),
    },
  ];
}

function askSize(wanted: NewMaze): Promise<Partial<NewMaze>> {
  const parse = (text: string): Partial<NewMaze> | undefined => {
    const [, rows, cols = rows] = /^\s*(\d+)(?:\s*[x×, ]\s*(\d+))?\s*$/i.exec(text) ?? [];
    const size = { rows: Number(rows), cols: Number(cols) };
    return fitsRecipe({ ...wanted, ...size }, wanted.style) ? size : undefined;
  };
  return ask(t('Rows x columns, in rooms'), `${wanted.rows} x ${wanted.cols}`, parse, wordSizeLimit(t));
}

function askNumber(prompt: string, value: number, most: number, whole = true): Promise<number> {
  const parse = (text: string): number | undefined => parseNumber(text, 0, most, whole);
  return ask(prompt, `${value}`, parse, t('Give a number from 0 to {0}.', most));
}
