import { opposite } from '../maze/direction';
import { hasCosts } from '../maze/maze';
import type { Task } from '../task';
import { estimateFor } from './best-first';
import { floodValues } from './flood-values';
import type { Label } from './label';
import { type Run, runOf } from './solve';
import { FROM_GOAL, Kind } from './step';

/** Gives a cell's number, if it has one yet. */
export type Labeller = (cell: number) => number | undefined;

const bits = (...kinds: Kind[]): number => kinds.reduce((all, kind) => all | (1 << kind), 0);

/** A search visits a cell when it takes it from the queue, and not when it puts it there. */
const VISITS = bits(Kind.Begin, Kind.Advance, Kind.Expand, Kind.Reach, Kind.Trace);
const LINKS = bits(Kind.Advance, Kind.Queue, Kind.Reach, Kind.Trace);

/** What a run has worked out for each cell, after the steps that it has been told of. */
export class Numbers {
  /** The number of the last step. */
  at = -1;
  private visits = 0;
  /** Both count from 1, as 0 means that the cell has none. */
  private readonly orders: Int32Array;
  private readonly depths: Int32Array;
  private readonly costs?: Float64Array;
  private flood?: { visits: number; values: Labeller };

  constructor(private readonly run: Run) {
    const { length } = run.marks;
    this.orders = new Int32Array(length);
    this.depths = new Int32Array(length);
    this.costs = hasCosts(run.maze) ? new Float64Array(length) : undefined;
  }

  /** The numbers at the end of a run. It is run again, which spares every run from keeping them. */
  static *of(run: Run): Task<Numbers> {
    const numbers = new Numbers(run);
    yield* runOf(run.maze, run.source, run.plan, (kind, cell, way) => numbers.take(kind, cell, way));
    return numbers;
  }

  take(kind: Kind, cell: number, direction: number): void {
    const { orders, depths, costs } = this;
    const { grid } = this.run.maze;
    this.at++;
    if ((VISITS >> kind) & 1 && !orders[cell]) orders[cell] = ++this.visits;
    if (kind === Kind.Begin || kind === Kind.Seed) depths[cell] = 1;
    if (!((LINKS >> kind) & 1)) return;
    const way = direction & ~FROM_GOAL;
    const parent = grid.neighbour(cell, opposite(way));
    depths[cell] = depths[parent] + 1;
    // The half of a search that began at the goal adds up what the way there would cost.
    if (costs) costs[cell] = costs[parent] + grid.costInto(direction & FROM_GOAL ? parent : cell, way);
  }

  readonly order: Labeller = (cell) => this.orders[cell] || undefined;

  /** The moves of the way by which the solver came, which need not be the shortest. */
  readonly distance: Labeller = (cell) => (this.depths[cell] ? this.depths[cell] - 1 : undefined);

  readonly cost: Labeller = (cell) =>
    this.costs && this.depths[cell] ? this.costs[cell] : this.distance(cell);

  /** A micromouse has an estimate for every cell. Other solvers' cells get their own, or that of A*, once reached. */
  *labeller(label: Label): Task<Labeller> {
    if (label !== 'estimate') return this[label];
    const { maze, source } = this.run;
    if (source.learnsWalls) {
      const { visits } = this;
      if (this.flood?.visits !== visits)
        this.flood = { visits, values: yield* floodValues(maze, this.orders) };
      return this.flood.values;
    }
    const estimate = estimateFor(maze, source.weights?.estimate ? source.weights : { cost: 1, estimate: 1 });
    return (cell) => (this.depths[cell] ? estimate(cell) : undefined);
  }
}
