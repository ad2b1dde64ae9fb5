import { Grid } from '../maze/grid';
import type { Task } from '../task';
import { ASKEW, SPACE, TAB } from './alphabet';
import { type Endpoints, findEndpoints, positionOf } from './endpoints';
import { findGaps, settleLattice } from './gaps';
import { matchHeader, type Size } from './header';
import type { KeyPlaces, Keys } from './keys';
import type { Layout } from './layout';
import { type Given, type Legend, makeLegend } from './legend';
import { type Findings, problem, refuse } from './problem';
import { tabulate } from './shape';
import type { Numbered, Sheet } from './sheet';
import type { Entry, Spot, Table } from './table';
import { guessWalls, namedWalls, type Terrain } from './walls';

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

/** With more kinds of unknown symbol than this, the fault is not in single cells. */
const MOST_STRAYS = 3;
const NOWHERE = -1;

/** Gives a sheet's cells their meaning: walls, then the other symbols, then the endpoints. */
export function* draw(sheet: Sheet, keys: Keys, places: KeyPlaces, findings: Findings): Task<Drawing> {
  const { table, padded } = yield* tabulate(sheet, findings);
  const { layout, height, width } = table;
  const isUneven = findings.problems.some(({ code }) => code === 'uneven-row');
  const { size, numbered = sheet.numbered } = isUneven ? {} : matchHeader(sheet, height, width);
  const grid = new Grid(height, width, sheet.lattice ? 2 : 1);

  const spots = givenSpots(grid, keys, numbered);
  let terrain: Terrain = { walls: [], floors: [] };
  if (keys.walls !== undefined) terrain = namedWalls(keys.walls, table, places.walls?.value ?? table.first);
  else if (!grid.thin) terrain = yield* guessWalls(table, spots.start, findings);

  const given: Given = {};
  for (const role of ['start', 'goal'] as const) {
    if (spots[role]) given[role] = table.at(...spots[role]);
    else if (keys[role]) given[role] = NOWHERE;
  }
  const hasMarks = sheet.form !== 'moving-ai';
  const legend = makeLegend(table, terrain, given, hasMarks, findings);
  reportStrays(table, legend, keys, findings);

  yield* table.translate(legend.values, grid);
  const openings = grid.thin ? yield* settleLattice(table, grid) : [];
  const gaps = (): number[][] =>
    grid.thin ? openings.map((gap) => [grid.roomNear(gap)]) : findGaps(table, grid);
  const { pointers } = sheet;
  const evidence = {
    table,
    grid,
    legend,
    keys,
    places,
    numbered,
    pointers,
    gaps: hasMarks ? gaps : undefined,
  };
  const ends = yield* findEndpoints(evidence, findings);
  // A hole in the wall is no surprise where it is the way out.
  if (padded && ends.sources.goal !== 'custom') findings.guess('padded', ...padded);

  const symbols = table.entries.filter(({ symbol }) => symbol >= SPACE).map(({ name }) => name);
  const base = numbered?.base ?? 0;
  return { ...ends, sheet, grid, layout, legend, symbols, openings: new Set(openings), size, base };
}

/** The cells that keys or numbers name as endpoints, where they are on the grid. */
function givenSpots(grid: Grid, keys: Keys, numbered?: Numbered): { start?: Spot; goal?: Spot } {
  const [start, goal] = [numbered?.start, numbered?.goals?.[0]].map(
    (pair) => pair && positionOf(pair, numbered?.base ?? 0),
  );
  const spotOf = (position: Keys['start']): Spot | undefined => {
    if (!position || !grid.contains(position)) return undefined;
    return [grid.y(grid.cellAt(position)), grid.x(grid.cellAt(position))];
  };
  return {
    start: spotOf(keys.start ?? start),
    goal: keys.goal === 'last-row' ? undefined : spotOf(keys.goal?.[0] ?? goal),
  };
}

/** Each kind of stray is reported once. Where the user has said enough, unknown symbols are floor. */
function reportStrays(table: Table, { unknown, walls }: Legend, keys: Keys, findings: Findings): void {
  const isLenient = keys.walls !== undefined || (keys.start && keys.goal);
  let strays = unknown.filter(({ symbol }) => !isLenient || symbol === TAB);
  const isRare = (entries: Entry[]): boolean =>
    entries.reduce((sum, { count }) => sum + count, 0) < (table.height * table.width) / 5;
  const wall = table.entries.filter(({ name }) => name === walls[0]);
  const isLittered = strays.length > MOST_STRAYS || (strays.length > 1 && !isRare(strays));
  if (isLittered && isRare(wall)) refuse('no-grid', table.first);
  if (isLittered) strays = strays.slice(0, 1);
  for (const entry of [...table.entries.filter(({ symbol }) => symbol === ASKEW), ...strays]) {
    const [spot] = table.find(entry, 1);
    if (!spot) continue;
    const code = ({ [ASKEW]: 'askew', [TAB]: 'tab', [SPACE]: 'empty-cell' } as const)[entry.symbol];
    const at = table.spanOf(spot);
    findings.report(code ? problem(code, at) : problem('stray', at, entry.name));
  }
}
