import { IntList } from '../int-list';
import type { Order } from '../maze/direction';
import { repeat } from '../task';
import type { Method } from './method';
import { WayFinder } from './way-finder';
import { Kind } from './step';
import { traceBack } from './trace';

/** Depth-first search with a stack of its own, as courses teach it. The neighbour that is pushed last is taken first. */
export const dfsStack = (usual: Order): Method =>
  function* (board, { order = usual }) {
    const { grid, maze } = board;
    const finder = new WayFinder(board, order);
    const stack = new IntList();
    let cell = maze.start;
    const step = (): boolean => {
      cell = stack.pop();
      board.step(Kind.Expand, cell, 0);
      if (grid.isGoal(cell)) return false;
      for (let ways = finder.ways(cell); ways !== 0; ways &= ways - 1) {
        const direction = finder.first(ways);
        board.step(Kind.Queue, grid.neighbour(cell, direction), direction);
        stack.push(grid.neighbour(cell, direction));
      }
      return stack.length > 0;
    };
    stack.push(cell);
    yield* repeat(step, board.progress);
    if (!grid.isGoal(cell)) return {};
    yield* traceBack(board, cell);
    return { goal: cell };
  };
