import type { Maze } from '../maze/maze';
import { type Run, SHORTEST, solve } from '../solve/solve';
import type { Task } from '../task';
import { type Blockage, explain } from './blockage';
import { lostItems } from './items';

/** What is true of a maze whatever the solver: how short a route can be, or why there is none. */
export type Solvability = { lostItems: number[] } & (
  { shortest: number; blockage?: undefined } | { shortest: null; blockage: Blockage }
);

/** A run that has been made already may spare the search. */
export function* solvabilityOf(maze: Maze, known?: Run): Task<Solvability> {
  const settles = known && (known.status === 'no-solution' || known.source.best === 'moves');
  const { moves } = settles ? known : yield* solve(maze, SHORTEST);
  const route = moves === null ? { shortest: null, blockage: yield* explain(maze) } : { shortest: moves };
  return { ...route, lostItems: yield* lostItems(maze) };
}
