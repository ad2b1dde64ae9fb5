import { GOAL, Grid, WALL } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { each, type Task } from '../task';
import { ASKEW, SPACE, TAB } from './alphabet';
import { type Endpoints, findEndpoints, positionOf } from './endpoints';
import { findSheet } from './forms';
import { settleRow, findGaps } from './gaps';
import { matchHeader, type Size } from './header';
import { type KeyPlaces, type Keys, takeKeys } from './keys';
import type { Layout } from './layout';
import { type Legend, makeLegend } from './legend';
import { type Lines, splitLines } from './lines';
import { Findings, type Guess, type Problem, problem, Refusal, refuse } from './problem';
import { tabulate } from './shape';
import type { Numbered, Sheet } from './sheet';
import type { Spot, Table } from './table';
import { guessWalls, namedWalls, type Terrain } from './walls';

export const MAX_CHARACTERS = 2 ** 27;

/** A grid and how it is written. There is one whenever a text holds a grid, even while it has faults. */
export interface Drawing extends Endpoints {
  sheet: Sheet;
  grid: Grid;
  layout: Layout;
  legend: Legend;
  /** The names of its symbols, commonest first. */
  symbols: string[];
  /** The gaps in the border of a thin-wall drawing. They are no cells, so the grid has wall there. */
  openings: ReadonlySet<number>;
  size?: Size;
  /** What the endpoints' numbers count from. */
  base: 0 | 1;
}

export interface Reading {
  text: string;
  lines: Lines;
  /** The file's keys, under the overrides and over those that its form implies. */
  keys: Keys;
  places: KeyPlaces;
  problems: Problem[];
  guesses: Guess[];
  drawing?: Drawing;
  /** Present exactly when there is no problem. */
  maze?: Maze;
}

/** Reads any text. Bad input gives problems, never an exception. */
export function* read(text: string, overrides: Keys = {}): Task<Reading> {
  const findings = new Findings();
  const { problems, guesses } = findings;
  const tooLong = text.length > MAX_CHARACTERS;
  const lines = yield* splitLines(tooLong ? '' : text);
  const reading: Reading = { text, lines, keys: overrides, places: {}, problems, guesses };
  try {
    if (tooLong) refuse('too-long', { from: 0, to: 0 }, MAX_CHARACTERS);
    // eslint-disable-next-line no-control-regex -- no text file holds these
    if (/[\0-\x08\x0e-\x19]/.test(text.slice(0, 4096))) refuse('binary', { from: 0, to: 0 });
    const { keys, places, rest } = yield* takeKeys(lines, findings);
    Object.assign(reading, { keys: merge(keys, overrides), places });
    const sheet = yield* findSheet(lines, rest, reading.keys, findings);
    reading.keys = merge(sheet.keys ?? {}, reading.keys);
    reading.drawing = yield* draw(reading, sheet, overrides, findings);
    reading.maze = mazeOf(reading.drawing, reading);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...reading, problems: [error.problem], guesses: [] };
  }
  return reading;
}

const merge = (under: Keys, over: Keys): Keys => ({
  ...under,
  ...Object.fromEntries(Object.entries(over).filter(([, value]) => value !== undefined)),
});

function* draw(
  { lines, keys, places: written }: Reading,
  sheet: Sheet,
  overrides: Keys,
  findings: Findings,
): Task<Drawing> {
  const places: KeyPlaces = Object.fromEntries(
    Object.entries(written).filter(([name]) => !overrides[name as keyof Keys]),
  );
  const table = yield* tabulate(lines, sheet, findings);
  const { layout, height, width } = table;
  const { size, numbered } = findings.problems.some(({ code }) => code === 'uneven-row')
    ? { size: undefined, numbered: sheet.numbered }
    : matchHeader(sheet, height, width);
  const grid = new Grid(height, width, sheet.lattice ? 2 : 1);

  const given = givenSpots(grid, keys, numbered);
  const terrain: Terrain =
    keys.walls !== undefined
      ? namedWalls(keys.walls, table, places.walls?.value ?? layout.strips.span(0))
      : grid.thin
        ? { walls: [], floors: [] }
        : yield* guessWalls(table, given.start, findings);
  const under = (spot: Spot | undefined, known: unknown): number | undefined =>
    spot ? table.at(...spot) : known ? -1 : undefined;
  const standing = { start: under(given.start, keys.start), goal: under(given.goal, keys.goal) };
  const hasMarks = sheet.form !== 'moving-ai';
  const legend = makeLegend(table, terrain, standing, hasMarks, findings);
  reportStrays(table, legend, keys.walls !== undefined || (!!keys.start && !!keys.goal), findings);

  yield* table.translate(legend.values, grid.cells, grid.at(0, 0), grid.stride);
  if (grid.thin) yield* each(height, width, (y) => settleRow(grid, y));
  const openings = new Set(grid.thin ? findGaps(table, grid).flat() : []);
  for (const opening of openings) grid.cells[opening] = WALL;
  const rooms = (): number[][] => [...openings].map((opening) => [grid.roomNear(opening)]);
  const gaps = hasMarks ? (grid.thin ? rooms : () => findGaps(table, grid)) : undefined;
  const ends = findEndpoints({ table, grid, legend, keys, places, numbered, gaps }, findings);
  const symbols = table.entries.filter(({ symbol }) => symbol >= SPACE).map(({ name }) => name);
  return { ...ends, sheet, grid, layout, legend, symbols, openings, size, base: numbered?.base ?? 0 };
}

/** The cells that keys or numbers name as endpoints, where they are on the grid. */
function givenSpots(grid: Grid, keys: Keys, numbered?: Numbered): { start?: Spot; goal?: Spot } {
  const [start, goal] = [
    keys.start ?? (numbered?.start && positionOf(numbered.start, numbered.base)),
    keys.goal === 'last-row'
      ? undefined
      : (keys.goal?.[0] ?? (numbered?.goals && positionOf(numbered.goals[0], numbered.base))),
  ].map((position): Spot | undefined => {
    const cell = position && grid.contains(position) ? grid.cellAt(position) : undefined;
    return cell === undefined ? undefined : [grid.y(cell), grid.x(cell)];
  });
  return { start, goal };
}

/** Each kind of stray is reported once. Where the user has said enough, unknown symbols are floor. */
function reportStrays(table: Table, { unknown }: Legend, lenient: boolean, findings: Findings): void {
  if (!lenient && unknown.length > 8) refuse('no-grid', table.layout.strips.span(0));
  const askew = table.entries.filter(({ symbol }) => symbol === ASKEW);
  for (const entry of [...askew, ...unknown.filter(({ symbol }) => !lenient || symbol === TAB)]) {
    const [spot] = table.find(entry, 1);
    if (!spot) continue;
    const code = ({ [ASKEW]: 'askew', [TAB]: 'tab', [SPACE]: 'empty-cell' } as const)[entry.symbol];
    findings.report(
      code ? problem(code, table.spanOf(spot)) : problem('stray', table.spanOf(spot), entry.name),
    );
  }
}

/** Flags the goals in the grid, so that they are painted even where there is no maze to solve yet. */
function mazeOf({ grid, start, goals = [] }: Drawing, { keys, problems }: Reading): Maze | undefined {
  const lastRow = goals === 'last-row';
  const cells = lastRow
    ? Array.from({ length: grid.cols }, (_, col) => grid.cellAt([grid.rows, col + 1])).filter((cell) =>
        grid.isOpen(cell),
      )
    : [...new Set(goals)].sort((a, b) => a - b);
  for (const cell of cells) grid.cells[cell] |= GOAL;
  return problems.length || start === undefined
    ? undefined
    : { grid, start, goals: cells, lastRow, moves: keys.moves ?? 4 };
}
