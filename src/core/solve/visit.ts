import type { Task } from '../task';
import { type Run, runOf } from './solve';
import { Kind, movesInto, movesOutOf } from './step';

/** The history of one cell in a run, by step number. */
export interface Visit {
  first?: number;
  /** When it was last given up, if it was. */
  left?: number;
  /** How often the walker came in, on the way back too. */
  entries: number;
}

/** Runs the solver again and watches one cell, which spares every run from keeping its steps. */
export function* watch(run: Run, cell: number, until = run.steps): Task<Visit> {
  const { grid } = run.maze;
  const visit: Visit = { entries: 0 };
  let step = -1;
  const again = runOf(run.maze, run.source, run.plan, (kind, at, direction) => {
    if (++step > until) return;
    if (movesOutOf(kind) && grid.neighbour(at, direction) === cell) visit.entries++;
    if (at !== cell) return;
    visit.first ??= step;
    if (movesInto(kind) || kind === Kind.Begin) visit.entries++;
    if (kind === Kind.Retreat || kind === Kind.Drop) visit.left = step;
  });
  while (step < until && !again.next().done) yield step / until;
  return visit;
}
