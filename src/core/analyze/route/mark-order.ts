import { IntList } from '../../int-list';
import { ORDERS } from '../../maze/direction';
import type { Maze } from '../../maze/maze';
import { directionsOf } from '../../solve/wave';
import { repeat, type Task } from '../../task';

/** A cell's mark is 0, or that it is on the route, or that it is a goal in its own symbol, where the route may end. */
export const ON_ROUTE = 1;
export const MAY_END = 2;

const SEARCH_BUDGET = 5_000_000;

/** The cells in order; or that there is no such order; or that the search ran out before it knew. */
type MarkOrder = Int32Array | 'none' | 'tangled';

/** How many marked cells are one move from a cell. */
export function waysOf({ grid, moves }: Maze, marks: Uint8Array, cell: number): number {
  let ways = 0;
  for (let direction = 0; direction < moves; direction++) {
    if (grid.canMove(cell, direction) && marks[grid.neighbour(cell, direction)]) ways++;
  }
  return ways;
}

/**
 * Puts marked cells in order: one line from the start through all of them to a goal.
 * Where a route touches itself the order is not plain. A depth-first search's route comes back by walking in that
 * search's order, so every order is tried without turning back, and only then is there a search.
 */
export function* orderMarks(maze: Maze, marks: Uint8Array, cells: Int32Array): Task<MarkOrder> {
  if (maze.moves === 4 && !alternates(maze, marks, cells)) return 'none';
  for (const order of ORDERS) {
    const line = yield* search(maze, marks, cells.length, directionsOf(maze, order), 0);
    if (line !== 'tangled') return line;
  }
  return yield* search(maze, marks, cells.length, directionsOf(maze), SEARCH_BUDGET);
}

/** On a chessboard each straight move changes colour, which fixes how many cells of each a line has. */
function alternates({ grid, start, goals }: Maze, marks: Uint8Array, cells: Int32Array): boolean {
  const parity = (cell: number): number => ((grid.y(cell) + grid.x(cell)) / grid.span) & 1;
  const colour = (cell: number): number => (parity(cell) === parity(start) ? 1 : -1);
  const sum = cells.reduce((total, cell) => total + colour(cell), 0);
  return goals.some((goal) => {
    const whole = sum + (marks[goal] === MAY_END ? colour(goal) : 0);
    return marks[goal] && whole === +(colour(goal) > 0);
  });
}

/** `budget` is how often it may turn back. */
function* search(
  maze: Maze,
  marks: Uint8Array,
  count: number,
  directions: readonly number[],
  budget: number,
): Task<MarkOrder> {
  const { grid, start } = maze;
  const free = marks.slice();
  const [line, tried] = [new IntList(), new IntList()];
  let retreats = 0;
  let left = count;
  const isDone = (): boolean => left === 0 && grid.isGoal(line.items[line.length - 1]);
  const isFree = (cell: number, direction: number): boolean =>
    grid.canMove(cell, direction) && free[grid.neighbour(cell, direction)] === (left ? ON_ROUTE : MAY_END);

  /** A neighbour with only one other way out can be passed through only from here, and now. */
  const isForced = (cell: number, direction: number): boolean => {
    const next = grid.neighbour(cell, direction);
    return isFree(cell, direction) && !grid.isGoal(next) && waysOf(maze, free, next) < 2;
  };

  const enter = (cell: number): void => {
    if (free[cell] === ON_ROUTE) left--;
    free[cell] = 0;
    line.push(cell);
    tried.push(0);
  };

  const step = (): boolean => {
    const top = line.length - 1;
    const cell = line.items[top];
    const forced = budget ? directions.find((direction) => isForced(cell, direction)) : undefined;
    while (tried.items[top] < directions.length) {
      const direction = directions[tried.items[top]++];
      if (!isFree(cell, direction) || (forced ?? direction) !== direction) continue;
      enter(grid.neighbour(cell, direction));
      return !isDone();
    }
    free[line.pop()] = marks[cell];
    tried.pop();
    left++;
    return line.length > 0 && retreats++ < budget;
  };

  enter(start);
  if (!isDone()) yield* repeat(step, () => retreats / (budget || 1), 4096);
  if (line.length === 0) return 'none';
  return isDone() ? line.view() : 'tangled';
}
