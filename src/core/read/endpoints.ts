import type { Grid, Position } from '../maze/grid';
import type { Task } from '../task';
import { type Ends, impliedEnds, loneGap } from './implied';
import type { KeyPlaces, Keys } from './keys';
import type { Legend } from './legend';
import { type Findings, problem, type Role, type Span } from './problem';
import { type Numbered, type Pair, type Sheet, spanOver } from './sheet';
import type { Spot, Table } from './table';

/** Where an endpoint comes from, which is where an edit must change it. */
export type Source = 'key' | 'mark' | 'number' | 'custom';

export interface Endpoints extends Ends {
  sources: Partial<Record<Role, Source>>;
  /** The numbers that give them, row first. */
  pairs: Partial<Record<Role, Pair[]>>;
}

export interface Evidence {
  table: Table;
  grid: Grid;
  legend: Legend;
  keys: Keys;
  places: KeyPlaces;
  numbered?: Numbered;
  pointers?: Sheet['pointers'];
  /** Absent where the form has no customary endpoints. */
  gaps?: () => number[][];
}

/** One endpoint. It has no cells where those that were given are at fault. */
interface Found {
  cells: number[] | 'last-row';
  source: Source;
  pairs?: Pair[];
}

type Both = Partial<Record<Role, Found>>;

const ROLES = ['start', 'goal'] as const;
const OTHER = { start: 'goal', goal: 'start' } as const;

/** Each endpoint comes from the first of these that gives it: a key, a mark, numbers in the file, custom. */
export function* findEndpoints(evidence: Evidence, findings: Findings): Task<Endpoints> {
  const { table, grid, gaps } = evidence;
  const found: Both = {};
  for (const role of ROLES) {
    found[role] =
      byKey(role, evidence, findings) ??
      (yield* byMark(role, evidence, findings)) ??
      byPointer(role, evidence, findings);
  }
  const numbered = evidence.numbered && rowFirst(evidence.numbered, grid);
  if (numbered) for (const role of ROLES) found[role] ??= byNumber(role, numbered, found, grid, findings);
  if (gaps && !numbered?.lone && !(found.start && found.goal))
    Object.assign(found, byCustom(found, grid, gaps, findings));

  const { start, goal } = found;
  if (!(start && goal) && findings.problems.length === 0) {
    const missing = start ? 'no-goal' : goal ? 'no-start' : 'no-endpoints';
    findings.report(problem(evidence.gaps ? missing : 'bare-map', table.first));
  }
  return {
    start: start?.cells === 'last-row' ? undefined : start?.cells[0],
    goals: goal?.cells,
    sources: { start: start?.source, goal: goal?.source },
    pairs: { start: start?.pairs, goal: goal?.pairs },
  };
}

const isFloorAt = (grid: Grid, position: Position): boolean =>
  grid.contains(position) && grid.isOpen(grid.cellAt(position));

export const positionOf = ([row, col]: Pair, base: number): Position => [
  row.value + 1 - base,
  col.value + 1 - base,
];

/** The cells at these positions. One that is no floor is reported at `at`. */
function place(
  role: Role,
  positions: readonly Position[],
  at: Span,
  grid: Grid,
  findings: Findings,
): number[] {
  const fault = positions.find((position) => !isFloorAt(grid, position));
  if (fault && grid.contains(fault)) findings.report(problem('in-wall', at, role, fault));
  else if (fault) findings.report(problem('outside', at, role, fault, grid.rows, grid.cols));
  return positions.filter((position) => isFloorAt(grid, position)).map((position) => grid.cellAt(position));
}

function byKey(role: Role, { keys, places, table, grid }: Evidence, findings: Findings): Found | undefined {
  const given = role === 'start' ? keys.start && [keys.start] : keys.goal;
  if (!given) return undefined;
  const at = places[role]?.value ?? table.first;
  return { cells: given === 'last-row' ? given : place(role, given, at, grid, findings), source: 'key' };
}

function* byMark(role: Role, { table, grid, legend }: Evidence, findings: Findings): Task<Found | undefined> {
  if (legend[role].length === 0) return undefined;
  const roomAt = (y: number, x: number): number => grid.roomNear(grid.at(y, x));
  if (role === 'goal') {
    const cells: number[] = [];
    for (const entry of legend.goal) yield* table.eachOf(entry, (y, x) => cells.push(roomAt(y, x)));
    return { cells, source: 'mark' };
  }
  const spots = legend.start
    .flatMap((entry) => table.find(entry, 2))
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  if (spots.length > 1) {
    const position = (spot: Spot): Position => grid.position(roomAt(...spot));
    const found = problem('second-start', table.spanOf(spots[1]), position(spots[0]), position(spots[1]));
    findings.report({ ...found, also: table.spanOf(spots[0]) });
  }
  return { cells: spots.map((spot) => roomAt(...spot)), source: 'mark' };
}

function byPointer(role: Role, { pointers, table, grid }: Evidence, findings: Findings): Found | undefined {
  const gap = pointers?.[role] === undefined ? undefined : table.layout.cellAt(pointers[role]);
  const cell = gap && grid.roomNear(grid.at(gap.y, gap.x));
  if (cell === undefined || !grid.isOpen(cell)) return undefined;
  findings.guess('implied', role, grid.position(cell));
  return { cells: [cell], source: 'custom' };
}

function byNumber(
  role: Role,
  numbered: Numbered,
  found: Both,
  grid: Grid,
  findings: Findings,
): Found | undefined {
  const { start, goals, lone, base } = numbered;
  const other = found[OTHER[role]];
  const own = role === 'start' ? start && [start] : goals;
  const pairs = own ?? (lone && other && !other.pairs ? [lone] : undefined);
  if (!pairs) return undefined;
  const positions = pairs.map((pair) => positionOf(pair, base));
  if (base === 0) findings.guess('numbered', role, positions[0]);
  return { cells: place(role, positions, spanOver(pairs[0]), grid, findings), source: 'number', pairs };
}

/** Rows come first unless that lands in a wall or off the grid, and the other way round does not. */
function rowFirst(numbered: Numbered, grid: Grid): Numbered {
  const { start, goals, lone, base } = numbered;
  const turn = ([a, b]: Pair): Pair => [b, a];
  const all = [start, lone, ...(goals ?? [])].filter((pair) => pair !== undefined);
  const fits = (candidates: Pair[]): boolean =>
    candidates.every((pair) => isFloorAt(grid, positionOf(pair, base)));
  if (!numbered.unordered || fits(all) || !fits(all.map(turn))) return numbered;
  return { base, start: start && turn(start), goals: goals?.map(turn), lone: lone && turn(lone) };
}

function byCustom({ start, goal }: Both, grid: Grid, gaps: () => number[][], findings: Findings): Both {
  const known = start ?? goal;
  // A key moves one endpoint and leaves the other where it was. A lone mark says that the customs do not hold.
  const implied = !known || known.source === 'key' ? impliedEnds(grid, gaps) : undefined;
  const usual = implied && { start: [implied.start], goal: implied.goals };
  const custom = (cells: Found['cells']): Found => ({ cells, source: 'custom' });
  if (!known) {
    if (implied) findings.guesses.push(implied.guess);
    return usual ? { start: custom(usual.start), goal: custom(usual.goal) } : {};
  }
  const role = start ? 'goal' : 'start';
  const taken = known.cells === 'last-row' ? undefined : known.cells;
  const cells = (taken && loneGap(grid, gaps(), taken)) ?? usual?.[role];
  if (!cells) return {};
  if (cells !== 'last-row') findings.guess('implied', role, grid.position(cells[0]));
  else if (taken?.length) findings.guess('gap-to-last-row', grid.position(taken[0]));
  return { [role]: custom(cells) };
}
