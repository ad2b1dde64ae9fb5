import { Grid } from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import type { Task } from '../../task';
import type { Layout } from '../cells/layout';
import { rectangleOf } from '../cells/shape';
import type { Tally } from '../cells/symbol-grid';
import type { Sheet } from '../forms/form';
import { ASKEW, isNumber, SPACE, TAB } from '../text/alphabet';
import type { KeyPlaces } from '../text/key-lines';
import { type Keys, wallsValue } from '../text/keys';
import type { LineOf } from '../text/lines';
import { type Guess, guess, type Problem, problem, refuse, ROLES } from '../text/problem';
import { isOneCharacter } from '../text/symbols';
import { mazeOf, numbersOnFloor } from './build';
import { choose } from './choose';
import { conventionOf } from './conventions';
import { gapsOf } from './customs';
import type { Ends, Evidence, Legend, Meaning } from './evidence';
import { matchHeader, type Size } from './header';
import { namesOf } from './walls';

/** A grid and how it is written. There is one whenever a text holds a grid, even while it has faults or is in question. */
export interface Drawing {
  sheet: Sheet;
  grid: Grid;
  layout: Layout;
  legend: Legend;
  /** Its symbols, commonest first. */
  symbols: Tally[];
  start?: number;
  goals?: readonly number[] | 'last-row';
  /** How the file gives them. */
  ends: Ends;
  /** The gaps in the border of a thin-wall drawing. They are no cells, so the grid has wall there. */
  openings: ReadonlySet<number>;
  size?: Size;
}

export interface Interpretation {
  drawing: Drawing;
  /** Present exactly when there is no problem. */
  maze?: Maze;
  problems: Problem[];
  guesses: Guess[];
  /** Whether the numbers in the open cells are costs. It is asked only of one who would use them. */
  costQuestion?: Problem;
}

export const NO_OPENINGS: ReadonlySet<number> = new Set();
/** What a decoder puts for bytes that it cannot read. */
export const UNDECODED = '\ufffd';

/** Gives a sheet's cells their meaning. */
export function* interpret(
  sheet: Sheet,
  keys: Keys,
  places: KeyPlaces,
  lineOf: LineOf,
): Task<Interpretation> {
  const shape = yield* rectangleOf(sheet, lineOf);
  const { symbols } = shape;
  const { layout, height, width } = symbols;
  const isUneven = shape.problems.length > 0;
  const { size, numbered } = isUneven
    ? { size: undefined, numbered: sheet.stated.numbered }
    : matchHeader(sheet, height, width);
  const blank = new Grid(height, width, sheet.lattice ? 2 : 1);
  const evidence = {
    sheet,
    symbols,
    grid: blank,
    keys,
    places,
    numbered,
    convention: blank.thin ? undefined : conventionOf(symbols),
  };

  const { meaning, problems: doubts } = yield* choose(evidence);
  const { legend, ends } = meaning;
  const maze = yield* mazeOf(evidence, meaning, blank);
  const { grid, start, goals, lastRow } = maze;
  const drawing: Drawing = {
    sheet,
    grid,
    layout,
    legend,
    symbols: symbols.tallies.filter(({ symbol }) => symbol >= SPACE),
    start: start < 0 ? undefined : start,
    goals: ends.goal && (lastRow ? 'last-row' : goals),
    ends,
    openings: grid.thin ? new Set(gapsOf(evidence, legend).flat()) : NO_OPENINGS,
    size,
  };

  // Damage comes first, as mending it may settle the rest.
  const damage = [...shape.problems, ...straysIn(evidence, meaning)];
  const problems = damage.length ? damage : doubts.length ? doubts : asOneRow(evidence, meaning);
  // A hole in the wall is no surprise where it is the way out.
  const shapeGuesses = shape.guesses.filter(
    ({ code }) => code !== 'padded' || ends.goal?.source !== 'custom',
  );
  const guesses = [...shapeGuesses, ...legend.guesses, ...ROLES.flatMap((role) => ends[role]?.guesses ?? [])];
  // Blocks and floor of one width survive an unknown encoding. Anything more may have run together.
  const undecoded = symbols.tallies.find(({ name }) => name === UNDECODED);
  if (
    undecoded &&
    (shape.guesses.length ||
      String(legend.walls) !== UNDECODED ||
      !drawing.symbols.some(({ name }) => name === legend.floor))
  )
    refuse('encoding', symbols.firstOf(undecoded));
  return {
    drawing,
    maze: problems.length ? undefined : maze,
    problems,
    guesses,
    costQuestion: costQuestion(evidence, meaning),
  };
}

/** What can be no cell: a slipped line, a tab, an empty field among numbers, or a word. */
function straysIn({ symbols, keys, grid }: Evidence, { legend }: Meaning): Problem[] {
  const isBits = ['0', '1'].every((bit) => symbols.tallies.some(({ name }) => name === bit));
  const isStray = ({ symbol, name }: Tally): boolean =>
    symbol === SPACE
      ? legend.isNumberGrid && isBits
      : !grid.thin &&
        !isOneCharacter(name) &&
        !isNumber(name) &&
        name !== legend.floor &&
        !legend.walls.includes(name);
  const strays = symbols.tallies.filter(
    (tally) => tally.symbol === ASKEW || tally.symbol === TAB || (keys.walls === undefined && isStray(tally)),
  );
  return strays.slice(0, 3).flatMap((tally) =>
    symbols
      .find(tally)
      .slice(0, 1)
      .map((spot) => {
        const code = ({ [ASKEW]: 'askew', [TAB]: 'tab', [SPACE]: 'empty-cell' } as const)[tally.symbol];
        return code
          ? problem(code, symbols.spanOf(spot))
          : problem('stray', symbols.spanOf(spot), tally.name);
      }),
  );
}

/** One line of 16, 25 or 100 cells may be a square board with its line breaks left out. Our own format never is. */
function asOneRow({ symbols, keys, sheet }: Evidence, { legend }: Meaning): Problem[] {
  const { height, width, first } = symbols;
  const cells = [width, sheet.strips.content.length].find(
    (count) => count > 9 && Number.isInteger(Math.sqrt(count)),
  );
  if (
    height > 1 ||
    !cells ||
    keys.walls !== undefined ||
    symbols.tallies.every(({ name }) => /^[# .SE1-9]$/.test(name))
  )
    return [];
  return [
    {
      ...problem('one-row', first, cells),
      choices: [{ keys: { walls: wallsValue(legend.walls) }, guesses: [guess('one-row')] }],
    },
  ];
}

function costQuestion(evidence: Evidence, meaning: Meaning): Problem | undefined {
  const numbers =
    meaning.legend.isNumberGrid && !evidence.keys.costs ? numbersOnFloor(evidence, meaning) : [];
  if (numbers.length < 2 || numbers.some(({ name }) => +name < 0)) return undefined;
  const choices = (['yes', 'no'] as const).map((costs) => ({
    keys: { costs },
    guesses: [guess('costs', costs === 'yes')],
  }));
  return {
    ...problem(
      'are-costs',
      evidence.symbols.first,
      namesOf(numbers.slice(0, 6)).sort((a, b) => +a - +b),
    ),
    choices,
  };
}
