import { opposite } from '../maze/direction';
import { SLICE, type Task } from '../task';
import { Numbers } from './numbers';
import { Passages } from './passages';
import { type Run, runOf } from './solve';
import { Kind, markAfter, movesInto, movesOutOf, State, stateOf } from './step';

/** At 6 bytes a step, this is 200 MB. */
export const MAX_REPLAY_STEPS = 2 ** 25;

export interface Step {
  kind: Kind;
  cell: number;
  direction: number;
}

/** A run's steps, and the board as it stood after one of them. Each step keeps the mark it replaced. */
export class Replay {
  readonly marks: Uint8Array;
  readonly passages?: Passages;
  /** The number of the last step that has been made. */
  at = -1;
  private readonly cells: Int32Array;
  /** The kind, the direction and the old mark, in 4, 4 and 8 bits. */
  private readonly details: Uint16Array;
  /** How many cells are in each state. That of the unseen ones counts down from 0. */
  private readonly counts = new Int32Array(State.CrossedOut + 1);
  private known?: Numbers;

  private constructor(readonly run: Run) {
    this.marks = new Uint8Array(run.marks.length);
    this.passages = run.passages && new Passages(run.maze.grid);
    this.cells = new Int32Array(run.steps + 1);
    this.details = new Uint16Array(run.steps + 1);
  }

  static *record(run: Run): Task<Replay> {
    const replay = new Replay(run);
    let index = 0;
    yield* runOf(run.maze, run.source, run.plan, (kind, cell, direction, mark) => {
      replay.cells[index] = cell;
      replay.details[index++] = kind | (direction << 4) | (mark << 8);
    });
    replay.seek(0);
    return replay;
  }

  kind(index: number): Kind {
    return this.details[index] & 15;
  }

  cell(index: number): number {
    return this.cells[index];
  }

  step(index: number): Step {
    return { kind: this.kind(index), cell: this.cells[index], direction: (this.details[index] >> 4) & 7 };
  }

  /** The mark that a step's cell had before it. */
  replaced(index: number): number {
    return this.details[index] >> 8;
  }

  seek(step: number): void {
    const { marks, cells, details, counts } = this;
    const target = Math.max(0, Math.min(step, this.run.steps));
    while (this.at < target) {
      const index = ++this.at;
      const mark = markAfter(this.kind(index), this.replaced(index), (details[index] >> 4) & 15);
      counts[stateOf(this.replaced(index))]--;
      counts[stateOf((marks[cells[index]] = mark))]++;
      if (this.passages) this.markPassage(this.passages, index, 1);
    }
    while (this.at > target) {
      const index = this.at--;
      counts[stateOf(marks[cells[index]])]--;
      counts[stateOf((marks[cells[index]] = this.replaced(index)))]++;
      if (this.passages) this.markPassage(this.passages, index, -1);
    }
  }

  count(state: State): number {
    return this.counts[state];
  }

  get visited(): number {
    return -this.counts[State.Unseen] - this.counts[State.CrossedOut];
  }

  /** The cells' numbers at the step that the replay is on when this ends. They are kept up only for those who ask. */
  *numbers(): Task<Numbers> {
    for (;;) {
      if (!this.known || this.known.at > this.at) this.known = new Numbers(this.run);
      const { known, cells, details } = this;
      for (let index = known.at + 1, last = Math.min(this.at, known.at + SLICE); index <= last; index++)
        known.take(this.kind(index), cells[index], (details[index] >> 4) & 15);
      if (known.at === this.at) return known;
      yield known.at / this.at;
    }
  }

  /** Where the work is: the walker and its heading, or the cell that a search last touched. */
  focus(): { cell: number; heading?: number } {
    let index = this.at;
    while (this.kind(index) === Kind.Drop) index--;
    const { kind, cell, direction } = this.step(index);
    if (movesOutOf(kind)) return { cell: this.run.maze.grid.neighbour(cell, direction), heading: direction };
    return { cell, heading: movesInto(kind) ? direction : undefined };
  }

  /** The step that first touches a cell, or -1. */
  firstStepAt(cell: number): number {
    return this.cells.indexOf(cell);
  }

  /** The next step that turns back or comes to a junction; failing that, the last. */
  nextDecision(): number {
    const { grid } = this.run.maze;
    for (let index = this.at + 1; index < this.run.steps; index++) {
      const kind = this.kind(index);
      const turnsBack = (movesOutOf(kind) || kind === Kind.Drop) && kind !== this.kind(index - 1);
      const arrives = movesInto(kind) || kind === Kind.Expand || kind === Kind.Reach;
      if (turnsBack || (arrives && grid.exits(this.cells[index]) > 2)) return index;
    }
    return this.run.steps;
  }

  private markPassage(passages: Passages, index: number, change: 1 | -1): void {
    const kind = this.kind(index);
    const direction = (this.details[index] >> 4) & 3;
    if (movesInto(kind)) passages.add(this.cells[index], opposite(direction), change);
    else if (movesOutOf(kind)) passages.add(this.cells[index], direction, change);
  }
}
