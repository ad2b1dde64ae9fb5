import { during, SLICE, type Task } from '../task';
import { Replay } from './replay';
import type { Run } from './solve';
import type { SolverId } from './solvers';

export const MOST_LANES = 4;

/** The three that a course sets side by side. */
export const USUAL_RIVALS: readonly SolverId[] = ['dfs', 'bfs', 'astar'];

/** Replays on one maze under one count of steps. A lane that has ended waits for the others. A lone replay is a race of one. */
export class Race {
  readonly runs: readonly Run[];
  readonly steps: number;
  at = 0;

  constructor(readonly lanes: readonly Replay[]) {
    this.runs = lanes.map(({ run }) => run);
    this.steps = Math.max(...this.runs.map(({ steps }) => steps));
  }

  static *record(runs: readonly Run[]): Task<Race> {
    const lanes: Replay[] = [];
    for (const [index, run] of runs.entries())
      lanes.push(yield* during(index / runs.length, (index + 1) / runs.length, Replay.record(run)));
    return new Race(lanes);
  }

  seek(step: number): void {
    this.at = Math.max(0, Math.min(step, this.steps));
    for (const lane of this.lanes) lane.seek(this.at);
  }

  /** Seeks a little at a time. */
  *travel(step: number): Task<void> {
    const target = Math.max(0, Math.min(step, this.steps));
    while (this.at !== target) {
      this.seek(this.at + Math.max(-SLICE, Math.min(target - this.at, SLICE)));
      yield 1 - Math.abs(target - this.at) / this.steps;
    }
  }

  /** The first step at which some lane decides something. */
  nextDecision(): number {
    const running = this.lanes.filter(({ run }) => run.steps > this.at);
    return Math.min(this.steps, ...running.map((lane) => lane.nextDecision()));
  }

  /** From 1, among the lanes that have found a route by now. Lanes that end together share a place. */
  placeOf(lane: Replay): number | undefined {
    const isHome = ({ run }: Replay): boolean => run.status === 'solved' && run.steps <= this.at;
    const ahead = this.lanes.filter((other) => isHome(other) && other.run.steps < lane.run.steps);
    return isHome(lane) ? ahead.length + 1 : undefined;
  }
}
