import type { Position } from '../../maze/grid';
import type { Spot, Tally } from '../cells/symbol-grid';
import type { Numbered, Pair } from '../locate/block';
import { isMarkKey } from '../text/keys';
import { guess, type Problem, problem, refuse, type Role, ROLES } from '../text/problem';
import { type Span, spanOver } from '../text/span';
import { type End, type Ends, type Evidence, type Legend } from './evidence';
import { isDrawn, namesOf, tallyNamed } from './walls';

/** An endpoint at some positions, with a fault at `at` if one of them is no floor. */
export function atPositions(
  role: Role,
  positions: readonly Position[],
  at: Span,
  { grid }: Evidence,
  { isOpen }: Legend,
): Pick<End, 'cells' | 'fault'> {
  const isFloor = (position: Position): boolean => grid.contains(position) && isOpen(grid.cellAt(position));
  const wrong = positions.find((position) => !isFloor(position));
  const fault =
    wrong &&
    (grid.contains(wrong)
      ? problem('in-wall', at, role, wrong)
      : problem('outside', at, role, wrong, grid.rows, grid.cols));
  return { cells: positions.filter(isFloor).map((position) => grid.cellAt(position)), fault };
}

/** An endpoint at the cells that hold some symbols. */
export function atMarks(role: Role, marks: Tally[], { symbols, grid }: Evidence): End {
  const spots = marks.flatMap((tally) => symbols.find(tally)).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const roomAt = (spot: Spot): number => grid.roomNear(grid.at(...spot));
  const cells = spots.map(roomAt);
  let fault: Problem | undefined;
  if (role === 'start' && spots.length > 1) {
    const found = problem(
      'second-start',
      symbols.spanOf(spots[1]),
      grid.position(cells[0]),
      grid.position(cells[1]),
    );
    fault = { ...found, also: symbols.spanOf(spots[0]) };
  }
  return { source: 'mark', cells, marks, fault };
}

export function byKey(role: Role, evidence: Evidence, legend: Legend): End | undefined {
  const { keys, places, symbols } = evidence;
  const given = keys[role];
  if (!given) return undefined;
  const at = places[role]?.value ?? symbols.first;
  if (given === 'last-row') return { source: 'key', cells: given };
  if (!isMarkKey(given)) {
    const positions = (role === 'start' ? [given] : given) as Position[];
    return { source: 'key', ...atPositions(role, positions, at, evidence, legend) };
  }
  const tally =
    tallyNamed(symbols, given.symbol) ??
    refuse('absent-symbol', at, given.symbol, namesOf(symbols.tallies.filter(isDrawn)));
  const end = atMarks(role, [tally], evidence);
  const [first] = end.cells as number[];
  return legend.walls.includes(tally.name)
    ? { source: 'key', cells: [], fault: problem('in-wall', at, role, evidence.grid.position(first)) }
    : end;
}

export const positionOf = ([row, col]: Pair, base: number): Position => [
  row.value + 1 - base,
  col.value + 1 - base,
];

/**
 * The ways to take endpoints that are written as numbers. They count from 0 with the row first, unless that is off
 * the grid: `5 5` in a grid of five rows counts from 1. If the first way has a fault, the others are only offers.
 */
export function byNumbers(numbered: Numbered, evidence: Evidence, legend: Legend): Ends[] {
  const take = (base: number, isTurned: boolean): Ends => {
    const ends: Ends = {};
    for (const role of ROLES) {
      const pairs = numbered[role]
        ?.slice(0, role === 'start' ? 1 : undefined)
        .map(([a, b]): Pair => (isTurned ? [b, a] : [a, b]));
      if (!pairs) continue;
      const positions = pairs.map((pair) => positionOf(pair, base));
      const how = ends.start
        ? []
        : [base === 1 && guess('from-one'), isTurned && guess('column-first')].filter((found) => !!found);
      const guesses = numbered.base === undefined ? [...how, guess('numbered', role, positions[0])] : [];
      ends[role] = {
        source: 'number',
        pairs,
        base,
        guesses,
        ...atPositions(role, positions, spanOver(pairs[0]), evidence, legend),
      };
    }
    return ends;
  };
  const has = (code: string) => (ends: Ends) => ROLES.some((role) => ends[role]?.fault?.code === code);
  const fits = (ends: Ends): boolean => !has('outside')(ends) && !has('in-wall')(ends);
  const usual = take(numbered.base ?? 0, false);
  if (numbered.base !== undefined || fits(usual)) return [usual];

  const [turned, fromOne] = [take(0, true), take(1, false)];
  const others = [turned, fromOne, ...(fits(fromOne) ? [] : [take(1, true)])].filter(fits);
  const isProven =
    has('outside')(usual) && others.length > 0 && (!numbered.isOrdered || others.includes(fromOne));
  return isProven ? others.filter((ends) => !numbered.isOrdered || ends === fromOne) : [usual, ...others];
}
