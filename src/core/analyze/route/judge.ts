import { IntList } from '../../int-list';
import { COL_CHANGE, directionOf, ROW_CHANGE } from '../../maze/direction';
import type { Position } from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import type { Coded } from '../../read/text/problem';
import { repeat, type Task } from '../../task';
import type { Leg } from './directions';

export interface Faults {
  'wrong-start': [first: Position, start: Position];
  'off-grid': [move: number, from: Position, to: Position];
  wall: [move: number, from: Position, to: Position];
  jump: [move: number, from: Position, to: Position];
  diagonal: [move: number, from: Position, to: Position];
  corner: [move: number, from: Position, to: Position];
  'stops-short': [last: Position];
  'marked-wall': [at: Position];
  'unmarked-start': [start: Position];
  broken: [last: Position];
  branch: [at: Position];
  'route-exists': [];
  'no-route': [];
  'length-differs': [stated: number, moves: number, counts: 'moves' | 'cells'];
  'cost-differs': [stated: number, cost: number];
  'too-short': [stated: number, best: number];
  'too-long': [stated: number, best: number];
}

/** A route as far as it is legal, and what is wrong with it. */
export interface Walk {
  cells: ArrayLike<number> & Iterable<number>;
  /** The cells are in the order in which they are walked. */
  ordered: boolean;
  fault?: Coded<Faults> & { cell: number };
}

export function* alongLegs(start: Position, legs: Iterable<Leg>): Generator<Position> {
  let [row, col] = start;
  yield start;
  for (const { direction, count } of legs) {
    for (let left = count; left > 0; left--)
      yield [(row += ROW_CHANGE[direction]), (col += COL_CHANGE[direction])];
  }
}

export function* judgeWalk(maze: Maze, positions: Iterator<Position, unknown>): Task<Walk> {
  const { grid, start } = maze;
  const first = positions.next().value as Position;
  let from = grid.position(start);
  if (String(first) !== String(from)) {
    const cell = grid.contains(first) ? grid.cellAt(first) : start;
    return { cells: [], ordered: true, fault: { code: 'wrong-start', args: [first, from], cell } };
  }

  const cells = new IntList();
  cells.push(start);
  let fault: Walk['fault'];
  const step = (): boolean => {
    const { done, value: to } = positions.next();
    if (done) return false;
    // A list of moves, each from one cell to the next, names every cell twice.
    if (to[0] === from[0] && to[1] === from[1]) return true;
    const wrong = faultOfMove(maze, from, to);
    if (wrong) fault = { ...wrong, args: [cells.length, from, to] };
    else cells.push(grid.cellAt(to));
    from = to;
    return !wrong;
  };
  yield* repeat(step, () => 0, 4096);
  const last = cells.items[cells.length - 1];
  if (!fault && !grid.isGoal(last)) fault = { code: 'stops-short', args: [from], cell: last };
  return { cells: cells.view(), ordered: true, fault };
}

function faultOfMove(
  { grid, moves }: Maze,
  from: Position,
  to: Position,
): { code: 'off-grid' | 'wall' | 'jump' | 'diagonal' | 'corner'; cell: number } | undefined {
  const [here, cell] = [grid.cellAt(from), grid.cellAt(to)];
  const direction = directionOf(to[0] - from[0], to[1] - from[1]);
  if (!grid.contains(to)) return { code: 'off-grid', cell: here };
  if (direction < 0) return { code: 'jump', cell };
  if (direction >= moves) return { code: 'diagonal', cell };
  if (!grid.isOpen(cell)) return { code: 'wall', cell };
  if (grid.canMove(here, direction)) return undefined;
  return direction < 4 ? { code: 'wall', cell: here + grid.deltas[direction] } : { code: 'corner', cell };
}
