import { type Order, ORDERS } from '../../maze/direction';
import type { Maze } from '../../maze/maze';
import { Board } from '../../solve/board';
import { DEFAULT_SEED, search } from '../../solve/solve';
import { type SolverId, SOLVERS } from '../../solve/solvers';
import { Kind } from '../../solve/step';
import type { Task } from '../../task';

/** How far a solver comes to the same cells in the same order as a log. */
export interface Likeness {
  solver: SolverId;
  order?: Order;
  /** How many cells the solver and the log have in common from the start. `next` is the solver's first other one. */
  shared: number;
  next?: number;
}

const usual = (solver: SolverId): Pick<Likeness, 'solver' | 'order'> => ({
  solver,
  order: SOLVERS[solver].order,
});

/** The solvers that a log is compared with. Where several match it, as in a corridor, the first is named. */
const RIVALS = [
  ...(['backtrack', 'dfs', 'bfs', 'dfs-stack'] as const).map(usual),
  ...(['backtrack', 'bfs', 'dfs-stack'] as const).flatMap((solver) =>
    ORDERS.map((order) => ({ solver, order })),
  ),
  ...(['astar', 'dijkstra', 'greedy', 'left-hand', 'right-hand', 'tremaux'] as const).map(usual),
];

export function* likest(maze: Maze, cells: Int32Array): Task<Likeness> {
  let best: Likeness = { solver: 'bfs', shared: 0 };
  for (const rival of RIVALS) {
    const likeness = yield* compare(maze, cells, rival);
    if (likeness.shared > best.shared) best = likeness;
    if (best.shared === cells.length) break;
  }
  return best;
}

function* compare(maze: Maze, cells: Int32Array, rival: Pick<Likeness, 'solver' | 'order'>): Task<Likeness> {
  const likeness: Likeness = { ...rival, shared: 1 };
  // `bfs` stops as soon as it queues a goal, where most programs go on until they take it. Its queue has the same order.
  const arrival = SOLVERS[rival.solver].walks
    ? Kind.Advance
    : rival.solver === 'bfs'
      ? Kind.Queue
      : Kind.Expand;
  const board = new Board(maze, (kind, cell, _, mark) => {
    const isNew = kind === arrival && cell !== maze.start && (mark === 0 || kind === Kind.Expand);
    if (!isNew || likeness.next !== undefined) return;
    if (cell === cells[likeness.shared]) likeness.shared++;
    else likeness.next = cell;
  });
  const running = search(board, { ...rival, seed: DEFAULT_SEED });
  while (!running.next().done && likeness.next === undefined) yield 0;
  return likeness;
}
