import { IntList } from '../../int-list';
import { CLOCKWISE, type Order } from '../../maze/direction';
import type { Maze } from '../../maze/maze';
import { directionsOf } from '../../solve/wave';
import { repeat, type Task } from '../../task';

const SEARCH_BUDGET = 20_000_000;

const permutations = (items: Order): Order[] =>
  items.length < 2
    ? [items]
    : items.flatMap((item) =>
        permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
      );

/**
 * Puts marked cells in order: one line from the start through all of them to a goal.
 * Where a route touches itself the order is not plain. A depth-first search's route comes back by walking in that
 * search's order, so every order is tried without turning back, and only then is there a search.
 */
export function* thread(
  maze: Maze,
  marked: Uint8Array,
  count: number,
): Task<Int32Array | 'none' | 'unknown'> {
  for (const order of permutations(CLOCKWISE)) {
    const line = yield* search(maze, marked, count, directionsOf(maze, order), count + 1);
    if (line !== 'unknown') return line;
  }
  return yield* search(maze, marked, count, directionsOf(maze), SEARCH_BUDGET);
}

function* search(
  { grid, start }: Maze,
  marked: Uint8Array,
  count: number,
  directions: readonly number[],
  budget: number,
): Task<Int32Array | 'none' | 'unknown'> {
  const free = marked.slice();
  const [line, tried] = [new IntList(), new IntList()];
  let steps = 0;
  let left = count;
  const enter = (cell: number): void => {
    left -= free[cell];
    free[cell] = 0;
    line.push(cell);
    tried.push(0);
  };
  const isDone = (): boolean => left === 0 && grid.isGoal(line.items[line.length - 1]);

  const step = (): boolean => {
    const top = line.length - 1;
    const cell = line.items[top];
    while (tried.items[top] < directions.length) {
      const direction = directions[tried.items[top]++];
      const next = grid.neighbour(cell, direction);
      // A goal keeps its own symbol, so it need not be marked.
      if (!grid.canMove(cell, direction) || !(free[next] || (left === 0 && grid.isGoal(next)))) continue;
      enter(next);
      return !isDone() && ++steps < budget;
    }
    left += free[line.pop()] = marked[cell];
    tried.pop();
    return line.length > 0 && ++steps < budget;
  };

  enter(start);
  if (!isDone()) yield* repeat(step, () => steps / budget);
  return line.length === 0 ? 'none' : isDone() ? line.view() : 'unknown';
}
