import { COL_CHANGE, directionOf, ROW_CHANGE } from '../../maze/direction';
import { WALL, type Position } from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import type { Coded } from '../../read/problem';
import { distances, UNREACHED } from '../../solve/distances';
import { repeat, type Task } from '../../task';
import type { Leg } from './directions';
import { thread } from './thread';

export interface Faults {
  'wrong-start': [first: Position, start: Position];
  'off-grid': [move: number, from: Position, to: Position];
  wall: [move: number, from: Position, to: Position];
  jump: [move: number, from: Position, to: Position];
  diagonal: [move: number, from: Position, to: Position];
  corner: [move: number, from: Position, to: Position];
  'stops-short': [last: Position];
  'marked-wall': [at: Position];
  broken: [last: Position];
  branch: [at: Position];
  'route-exists': [];
}

/** A route as far as it is legal, and what is wrong with it. */
export interface Walk {
  cells: ArrayLike<number> & Iterable<number>;
  /** The cells are in the order in which they are walked. */
  ordered: boolean;
  fault?: Coded<Faults> & { cell: number };
}

export function* alongLegs(start: Position, legs: Leg[]): Generator<Position> {
  let [row, col] = start;
  yield start;
  for (const { direction, count } of legs) {
    for (let left = count; left > 0; left--)
      yield [(row += ROW_CHANGE[direction]), (col += COL_CHANGE[direction])];
  }
}

export function* judgeWalk({ grid, start, moves }: Maze, positions: Iterator<Position, unknown>): Task<Walk> {
  const cells = [start];
  let from = grid.position(start);
  let fault: Walk['fault'];
  const first = positions.next().value as Position;
  if (String(first) !== String(from)) {
    const cell = grid.contains(first) ? grid.cellAt(first) : start;
    return { cells: [], ordered: true, fault: { code: 'wrong-start', args: [first, from], cell } };
  }

  const step = (): boolean => {
    const next = positions.next();
    if (next.done) return false;
    const [to, cell] = [next.value, cells[cells.length - 1]];
    if (to[0] === from[0] && to[1] === from[1]) return true;
    const direction = directionOf(to[0] - from[0], to[1] - from[1]);
    const fail = (
      code: 'off-grid' | 'wall' | 'jump' | 'diagonal' | 'corner',
      at = grid.cellAt(to),
    ): false => {
      fault = { code, args: [cells.length, from, to], cell: at };
      return false;
    };
    if (!grid.contains(to)) return fail('off-grid', cell);
    if (direction < 0) return fail('jump');
    if (direction >= 4 && moves === 4) return fail('diagonal');
    if (!grid.canMove(cell, direction))
      return direction < 4 ? fail('wall', cell + grid.deltas[direction]) : fail('corner');
    if (!grid.isOpen(grid.cellAt(to))) return fail('wall');
    cells.push(grid.cellAt((from = to)));
    return true;
  };
  yield* repeat(step, () => 0, 4096);
  const last = cells[cells.length - 1];
  if (!fault && !grid.isGoal(last)) fault = { code: 'stops-short', args: [from], cell: last };
  return { cells, ordered: true, fault };
}

/** Marked cells are a route if they are open and make one line from the start to a goal. */
export function* judgeMarks(maze: Maze, marked: Uint8Array): Task<Walk> {
  const { grid, start, goals } = maze;
  const cells: number[] = [];
  marked[start] = 1;
  const only = grid.copy();
  yield* grid.eachRoom((cell) => {
    if (marked[cell]) cells.push(cell);
    else if (grid.isGoal(cell)) return;
    else if (!grid.thin) only.cells[cell] = maze.moves === 8 ? only.cells[cell] : WALL;
    else for (const delta of grid.deltas.slice(0, 4)) only.cells[cell + delta] = WALL;
  });
  const failed = (code: 'marked-wall' | 'broken' | 'branch', cell: number): Walk => ({
    cells: cells.filter((other) => grid.isOpen(other)),
    ordered: false,
    fault: { code, args: [grid.position(cell)], cell },
  });
  const wall = cells.find((cell) => !grid.isOpen(cell));
  if (wall !== undefined) return failed('marked-wall', wall);

  let farthest = start;
  const reach = yield* distances(
    { ...maze, grid: only },
    [start],
    (cell) => (farthest = marked[cell] ? cell : farthest),
  );
  if (goals.every((goal) => reach[goal] === UNREACHED)) return failed('broken', farthest);
  const ways = (cell: number): number =>
    grid.deltas.slice(0, maze.moves).filter((_, direction) => {
      const next = grid.neighbour(cell, direction);
      return grid.canMove(cell, direction) && (marked[next] || grid.isGoal(next));
    }).length;
  const loose = cells.find(
    (cell) => reach[cell] === UNREACHED || (cell !== start && !grid.isGoal(cell) && ways(cell) < 2),
  );
  if (loose !== undefined) return failed('branch', loose);

  const line = yield* thread(maze, marked, cells.length);
  if (line === 'none') return failed('branch', cells.find((cell) => ways(cell) > 2) ?? farthest);
  if (line !== 'unknown') return { cells: line, ordered: true };
  const goal = goals.find((cell) => marked[cell]) ?? goals.find((cell) => reach[cell] !== UNREACHED);
  return { cells: [...new Set([...cells, goal ?? start])], ordered: false };
}
