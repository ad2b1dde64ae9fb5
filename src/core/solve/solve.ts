import { IntList } from '../int-list';
import type { Maze } from '../maze/maze';
import { SLICE, type Task } from '../task';
import type { Translate } from '../translate';
import { Board } from './board';
import type { Choices, Ending, Reason } from './method';
import type { Passages } from './passages';
import { type Solver, SOLVER_IDS, type SolverId, SOLVERS } from './solvers';
import { entryOf, type Listener } from './step';

/** With the maze, all that a run depends on. */
export interface Plan extends Choices {
  solver: SolverId;
}

/** What makes a run's steps and tells of them: one of our solvers, or a program's log. */
export interface Source extends Solver {
  name: (t: Translate) => string;
  /** How it ends, where there is more to say than whether it found a route; and the cell at which it goes wrong. */
  ending?: (t: Translate) => string;
  faultAt?: number;
}

export interface Run {
  maze: Maze;
  source: Source;
  plan: Choices & Partial<Plan>;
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

type FoundRoute = Pick<Run, 'path' | 'moves' | 'cost'>;

const NO_ROUTE: FoundRoute = { path: new Int32Array(), moves: null, cost: null };

export const DEFAULT_SEED = 1;
export const SHORTEST: Plan = { solver: 'bfs', seed: DEFAULT_SEED };

const SOURCES = Object.fromEntries(SOLVER_IDS.map((id) => [id, { ...SOLVERS[id], name: () => id }]));

export const solve = (maze: Maze, plan: Plan, listener?: Listener): Task<Run> =>
  runOf(maze, SOURCES[plan.solver], plan, listener);

export function* runOf(maze: Maze, source: Source, plan: Run['plan'], listener?: Listener): Task<Run> {
  const board = new Board(maze, listener);
  const { goal, reason, attempts, passages } = yield* searchBy(source, board, plan);
  const { marks, steps, visited, backtracked } = board;
  const { path, moves, cost } = goal === undefined ? NO_ROUTE : yield* routeTo(board, goal);
  const run: Run = {
    maze,
    source,
    plan,
    status: 'solved',
    path,
    moves,
    cost,
    marks,
    passages,
    attempts,
    steps,
    visited,
    backtracked,
  };
  if (goal !== undefined) return run;

  // Where corners may be cut, a method that keeps to four moves cannot try everything.
  const isHampered = maze.grid.cutsCorners && !source.diagonal;
  const cause = isHampered && reason !== 'budget' && (yield* needsDiagonals(maze)) ? 'straight' : reason;
  const solvable = cause !== undefined && (yield* solve(maze, SHORTEST)).status === 'solved';
  return solvable ? { ...run, status: 'gave-up', reason: cause } : { ...run, status: 'no-solution' };
}

function* needsDiagonals(maze: Maze): Task<boolean> {
  return (yield* search(new Board({ ...maze, moves: 4 }), SHORTEST)).goal === undefined;
}

/** Runs the method alone, for a caller that wants neither the route nor to know whether one exists. */
export const search = (board: Board, plan: Plan): Task<Ending> => searchBy(SOLVERS[plan.solver], board, plan);

function* searchBy({ method }: Solver, board: Board, choices: Choices): Task<Ending> {
  const { grid, start } = board.maze;
  return grid.isGoal(start) ? { goal: start } : yield* method(board, choices);
}

function* routeTo(board: Board, goal: number): Task<FoundRoute> {
  const { grid, marks, maze } = board;
  const path = new IntList(Math.min(board.visited, SLICE));
  let cost = 0;
  yield* board.eachBack(goal, (cell) => {
    path.push(cell);
    cost += grid.costInto(cell, entryOf(marks[cell]));
  });
  path.push(maze.start);
  return { path: path.view().reverse(), moves: path.length - 1, cost };
}
