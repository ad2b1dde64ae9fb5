import { hasCosts, type Maze } from '../maze/maze';
import type { Choices } from '../solve/method';
import { type Run, SHORTEST, solve } from '../solve/solve';
import { SOLVER_IDS, type SolverId, SOLVERS } from '../solve/solvers';
import { during, type Task } from '../task';

export interface Score extends Pick<Run, 'status' | 'moves' | 'cost' | 'visited' | 'backtracked' | 'steps'> {
  solver: SolverId;
  /** The moves over the fewest possible. */
  excess: number | null;
  /** The cost over the least possible, where the maze has costs. */
  excessCost?: number | null;
}

export const excessOf = (score: Score, withCosts: boolean): number | null =>
  withCosts ? (score.excessCost ?? null) : score.excess;

/** The slow solvers come last, so that no other row waits for them. */
export const COMPARED = SOLVER_IDS.toSorted((a, b) => +!!SOLVERS[a].slow - +!!SOLVERS[b].slow);

/** Runs every solver, and tells each score as soon as it is known. */
export function* compare(maze: Maze, choices: Choices, tell: (score: Score) => void): Task<void> {
  const { moves: fewest } = yield* during(0, 0, solve(maze, SHORTEST));
  const least = hasCosts(maze)
    ? (yield* during(0, 0, solve(maze, { ...SHORTEST, solver: 'astar' }))).cost
    : undefined;
  for (const [index, solver] of COMPARED.entries()) {
    const share = 1 / COMPARED.length;
    const run = yield* during(index * share, (index + 1) * share, solve(maze, { ...choices, solver }));
    const { status, moves, cost, visited, backtracked, steps } = run;
    const excess = moves === null || fewest === null ? null : moves - fewest;
    // Sums of the same costs in another order may differ in their last digit.
    const excessCost =
      least === undefined
        ? least
        : cost === null || least === null
          ? null
          : cost - least > least * 1e-9
            ? cost - least
            : 0;
    tell({ solver, status, moves, excess, cost, excessCost, visited, backtracked, steps });
    yield (index + 1) * share;
  }
}
