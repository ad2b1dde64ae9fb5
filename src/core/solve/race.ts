import { IntList } from '../int-list';
import { during, each, SLICE, type Task } from '../task';
import { Replay } from './replay';
import type { Run } from './solve';
import type { SolverId } from './solvers';
import { Kind, State, stateOf } from './step';

export const MOST_LANES = 4;

/** The three that a course sets side by side. */
export const USUAL_RIVALS: readonly SolverId[] = ['dfs', 'bfs', 'astar'];

/** Queueing a cell and tracing the route back are free, as a walker and a program's log have no such steps. */
const FREE = [Kind.Drop, Kind.Seed, Kind.Queue, Kind.Trace, Kind.Close];

/** For each step of a race, the step of a replay that it ends on: just before its next visit or move. */
function* stopsOf(replay: Replay): Task<Int32Array> {
  const stops = new IntList();
  yield* each(replay.run.steps, 4, (last) => {
    const kind = replay.kind(last + 1);
    // A search may end at a goal that is still in its queue, and so visits it only now.
    const isVisit = kind === Kind.Trace && stateOf(replay.replaced(last + 1)) === State.Queued;
    if (isVisit || !FREE.includes(kind)) stops.push(last);
  });
  stops.push(replay.run.steps);
  return stops.view();
}

/**
 * Replays on one maze under one count of steps, in each of which every lane visits a cell or makes a move. A lane that
 * has ended waits for the others. A lone replay is a race of one, and keeps its own steps.
 */
export class Race {
  readonly runs: readonly Run[];
  readonly steps: number;
  at = 0;

  private constructor(
    readonly lanes: readonly Replay[],
    private readonly stops: ReadonlyMap<Replay, Int32Array>,
  ) {
    this.runs = lanes.map(({ run }) => run);
    this.steps = Math.max(...lanes.map((lane) => this.lengthOf(lane)));
    this.seek(0);
  }

  static *record(runs: readonly Run[]): Task<Race> {
    const lanes: Replay[] = [];
    const stops = new Map<Replay, Int32Array>();
    for (const [index, run] of runs.entries()) {
      const [from, to] = [index / runs.length, (index + 1) / runs.length];
      const lane = yield* during(from, to, Replay.record(run));
      lanes.push(lane);
      if (runs.length > 1) stops.set(lane, yield* during(to, to, stopsOf(lane)));
    }
    return new Race(lanes, stops);
  }

  /** The step of the race at which a lane ends. */
  lengthOf(lane: Replay): number {
    const stops = this.stops.get(lane);
    return stops ? stops.length - 1 : lane.run.steps;
  }

  /** The step of its own that a lane is on at a step of the race. */
  stepOf(lane: Replay, step: number): number {
    const at = Math.min(step, this.lengthOf(lane));
    return this.stops.get(lane)?.[at] ?? at;
  }

  seek(step: number): void {
    this.at = Math.max(0, Math.min(step, this.steps));
    for (const lane of this.lanes) lane.seek(this.stepOf(lane, this.at));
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
    const running = this.lanes.filter((lane) => this.lengthOf(lane) > this.at);
    return Math.min(this.steps, ...running.map((lane) => this.stepReaching(lane, lane.nextDecision())));
  }

  /** The first step of the race by which a lane has made a step of its own. */
  stepReaching(lane: Replay, own: number): number {
    return this.stops.get(lane)?.findIndex((stop) => stop >= own) ?? own;
  }

  /** From 1, among the lanes that have found a route by now. Lanes that end together share a place. */
  placeOf(lane: Replay): number | undefined {
    const isHome = (each: Replay): boolean => each.run.status === 'solved' && this.lengthOf(each) <= this.at;
    const ahead = this.lanes.filter((other) => isHome(other) && this.lengthOf(other) < this.lengthOf(lane));
    return isHome(lane) ? ahead.length + 1 : undefined;
  }
}
