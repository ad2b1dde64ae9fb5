import type { Maze } from '../maze/maze';
import type { Choices } from '../solve/method';
import { type Run, SHORTEST, solve } from '../solve/solve';
import { SOLVER_IDS, type SolverId, SOLVERS } from '../solve/solvers';
import { during, type Task } from '../task';

export interface Score extends Pick<Run, 'status' | 'moves' | 'cost' | 'visited' | 'backtracked' | 'steps'> {
  solver: SolverId;
  /** The moves over the fewest possible. */
  excess: number | null;
}

/** The slow solvers come last, so that no other row waits for them. */
export const COMPARED = SOLVER_IDS.toSorted((a, b) => +!!SOLVERS[a].slow - +!!SOLVERS[b].slow);

/** Runs every solver, and tells each score as soon as it is known. */
export function* compare(maze: Maze, choices: Choices, tell: (score: Score) => void): Task<void> {
  const { moves: fewest } = yield* during(0, 0, solve(maze, SHORTEST));
  for (const [index, solver] of COMPARED.entries()) {
    const share = 1 / COMPARED.length;
    const run = yield* during(index * share, (index + 1) * share, solve(maze, { ...choices, solver }));
    const { status, moves, cost, visited, backtracked, steps } = run;
    const excess = moves === null || fewest === null ? null : moves - fewest;
    tell({ solver, status, moves, excess, cost, visited, backtracked, steps });
    yield (index + 1) * share;
  }
}
