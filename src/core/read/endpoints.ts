import type { Grid, Position } from '../maze/grid';
import { type Ends, impliedEnds, loneGap } from './implied';
import type { KeyPlaces, Keys } from './keys';
import type { Legend } from './legend';
import { type Findings, problem, type Role, type Span } from './problem';
import type { Numbered, Pair } from './sheet';
import type { Entry, Table } from './table';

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
  /** Absent where the form has no customary endpoints. */
  gaps?: () => number[][];
}

/** Each endpoint comes from the first of these that gives it: a key, a mark, numbers in the file, custom. */
export function findEndpoints(evidence: Evidence, findings: Findings): Endpoints {
  const { table, grid, legend, keys, places } = evidence;
  const found: Partial<Record<Role, number[] | 'last-row'>> = {};
  const sources: Endpoints['sources'] = {};
  const pairs: Endpoints['pairs'] = {};
  const firstRow = table.layout.strips.span(0);

  const place = (role: Role, positions: readonly Position[], at: Span): number[] =>
    positions.flatMap((position) => {
      if (isFloorAt(grid, position)) return grid.cellAt(position);
      const { rows, cols } = grid;
      findings.report(
        grid.contains(position)
          ? problem('in-wall', at, role, position)
          : problem('outside', at, role, position, rows, cols),
      );
      return [];
    });

  for (const role of ['start', 'goal'] as const) {
    const given = role === 'start' ? keys.start && [keys.start] : keys.goal;
    if (given)
      found[role] = given === 'last-row' ? given : place(role, given, places[role]?.value ?? firstRow);
    else if (legend[role].length) found[role] = marked(role, legend[role], evidence, findings);
    if (found[role]) sources[role] = given ? 'key' : 'mark';
  }

  const numbered = evidence.numbered && rowFirst(evidence.numbered, grid);
  for (const role of ['start', 'goal'] as const) {
    const lone = numbered?.lone &&
      found[role === 'start' ? 'goal' : 'start'] &&
      !pairs.start && [numbered.lone];
    const own = (role === 'start' ? numbered?.start && [numbered.start] : numbered?.goals) ?? lone;
    if (!numbered || !own || found[role]) continue;
    const positions = own.map((pair) => positionOf(pair, numbered.base));
    if (numbered.base === 0) findings.guess('numbered', role, positions[0]);
    const at = { from: Math.min(own[0][0].from, own[0][1].from), to: Math.max(own[0][0].to, own[0][1].to) };
    [found[role], sources[role], pairs[role]] = [place(role, positions, at), 'number', own];
  }

  if (evidence.gaps && !(found.start && found.goal) && !numbered?.lone)
    byCustom(found, sources, grid, evidence.gaps(), findings);
  if ((!found.start || !found.goal) && findings.problems.length === 0) {
    findings.report(problem(found.start ? 'no-goal' : found.goal ? 'no-start' : 'no-endpoints', firstRow));
  }
  return { start: (found.start as number[] | undefined)?.[0], goals: found.goal, sources, pairs };
}

const isFloorAt = (grid: Grid, position: Position): boolean =>
  grid.contains(position) && grid.isOpen(grid.cellAt(position));

export const positionOf = ([row, col]: Pair, base: number): Position => [
  row.value + 1 - base,
  col.value + 1 - base,
];

function marked(role: Role, entries: Entry[], { table, grid }: Evidence, findings: Findings): number[] {
  const spots = entries.flatMap((entry) => table.find(entry, role === 'start' ? 2 : undefined));
  const cells = spots.map(([y, x]) => grid.roomNear(grid.at(y, x)));
  if (role === 'start' && cells.length > 1) {
    const [first, second] = cells[0] < cells[1] ? [0, 1] : [1, 0];
    const found = problem(
      'second-start',
      table.spanOf(spots[second]),
      grid.position(cells[first]),
      grid.position(cells[second]),
    );
    findings.report({ ...found, also: table.spanOf(spots[first]) });
  }
  return cells;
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

function byCustom(
  found: Partial<Record<Role, number[] | 'last-row'>>,
  sources: Endpoints['sources'],
  grid: Grid,
  gaps: number[][],
  findings: Findings,
): void {
  const implied = impliedEnds(grid, gaps);
  const known = found.start ?? found.goal;
  if (!known) {
    if (!implied) return;
    findings.guesses.push(implied.guess);
    Object.assign(found, { start: [implied.start], goal: implied.goals });
    Object.assign(sources, { start: 'custom', goal: 'custom' });
    return;
  }
  // A key moves one endpoint and leaves the other where it was. A lone mark says that the customs do not hold.
  const role = found.start ? 'goal' : 'start';
  const usual = role === 'goal' ? implied?.goals : implied?.start === undefined ? undefined : [implied.start];
  const lone = known === 'last-row' ? undefined : loneGap(grid, gaps, known);
  const cells = lone ?? (Object.values(sources).includes('key') ? usual : undefined);
  if (!cells) return;
  if (cells !== 'last-row') findings.guess('implied', role, grid.position(cells[0]));
  else if (known.length) findings.guess('gap-to-last-row', grid.position(known[0] as number));
  [found[role], sources[role]] = [cells, 'custom'];
}
