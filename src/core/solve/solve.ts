import { IntList } from '../int-list';
import type { Maze } from '../maze/maze';
import { repeat, type Task } from '../task';
import { Board } from './board';
import type { Choices, Ending, Reason } from './method';
import type { Passages } from './passages';
import { type SolverId, SOLVERS } from './solvers';
import { entryOf, type Listener } from './step';

/** With the maze, all that a run depends on. */
export interface Plan extends Choices {
  solver: SolverId;
}

export interface Run {
  maze: Maze;
  plan: Plan;
  status: 'solved' | 'no-solution' | 'gave-up';
  /** Why it gave up. */
  reason?: Reason;
  /** The cells from the start to a goal; empty unless solved. */
  path: Int32Array;
  moves: number | null;
  cost: number | null;
  marks: Uint8Array;
  passages?: Passages;
  attempts?: number;
  steps: number;
  visited: number;
  backtracked: number;
}

export const DEFAULT_SEED = 1;
export const SHORTEST: Plan = { solver: 'bfs', seed: DEFAULT_SEED };

export function* solve(maze: Maze, plan: Plan, listener?: Listener): Task<Run> {
  const board = new Board(maze, listener);
  const { goal, attempts, passages, ...ending } = yield* search(board, plan);
  const { marks, steps, visited, backtracked } = board;
  const run = { maze, plan, marks, passages, attempts, steps, visited, backtracked };
  if (goal !== undefined) return { ...run, status: 'solved', ...(yield* routeTo(board, goal)) };

  const unsolved = { ...run, path: new Int32Array(), moves: null, cost: null };
  // Where corners may be cut, a method that keeps to four moves cannot try everything.
  const isHampered = maze.grid.cutsCorners && !SOLVERS[plan.solver].diagonal;
  const reason =
    isHampered && ending.reason !== 'budget' && (yield* needsDiagonals(maze)) ? 'straight' : ending.reason;
  const solvable = reason !== undefined && (yield* solve(maze, SHORTEST)).status === 'solved';
  return solvable ? { ...unsolved, status: 'gave-up', reason } : { ...unsolved, status: 'no-solution' };
}

function* needsDiagonals(maze: Maze): Task<boolean> {
  return (yield* search(new Board({ ...maze, moves: 4 }), SHORTEST)).goal === undefined;
}

/** Runs the method alone, for a caller that wants neither the route nor to know whether one exists. */
export function* search(board: Board, plan: Plan): Task<Ending> {
  const { grid, start } = board.maze;
  return grid.isGoal(start) ? { goal: start } : yield* SOLVERS[plan.solver].method(board, plan);
}

function* routeTo(board: Board, goal: number): Task<Pick<Run, 'path' | 'moves' | 'cost'>> {
  const path = new IntList();
  let cell = goal;
  let cost = 0;
  const stepBack = (): boolean => {
    path.push(cell);
    if (cell === board.maze.start) return false;
    cost += board.grid.costInto(cell, entryOf(board.marks[cell]));
    cell = board.parent(cell);
    return true;
  };
  yield* repeat(stepBack, board.progress);
  return { path: path.view().reverse(), moves: path.length - 1, cost };
}
