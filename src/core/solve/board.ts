import type { Grid } from '../maze/grid';
import { opposite } from '../maze/direction';
import type { Maze } from '../maze/maze';
import { SLICE, type Task } from '../task';
import { entryOf, Kind, type Listener, markAfter, State, stateOf } from './step';

/** What a solver writes on. It can only take steps, so a replay of the steps ends on the same board. */
export class Board {
  readonly grid: Grid;
  readonly marks: Uint8Array;
  /** The number of the last step taken. */
  steps = -1;
  visited = 0;
  backtracked = 0;

  constructor(
    readonly maze: Maze,
    readonly listener?: Listener,
  ) {
    this.grid = maze.grid;
    this.marks = new Uint8Array(maze.grid.cells.length);
    this.step(Kind.Begin, maze.start, 0);
  }

  step(kind: Kind, cell: number, direction: number): void {
    const before = this.marks[cell];
    if (this.listener !== undefined) this.listener(kind, cell, direction, before);
    this.marks[cell] = markAfter(kind, before, direction);
    this.steps++;
    if (before === 0 && kind !== Kind.CrossOut) this.visited++;
    if (kind === Kind.Retreat || kind === Kind.Drop) this.backtracked++;
    else if (kind <= Kind.Advance && stateOf(before) === State.Backtracked) this.backtracked--;
  }

  state(cell: number): State {
    return stateOf(this.marks[cell]);
  }

  /** The direction that leads from a cell back to the one it was entered from. */
  wayBack(cell: number): number {
    return opposite(entryOf(this.marks[cell]));
  }

  parent(cell: number): number {
    return this.grid.neighbour(cell, this.wayBack(cell));
  }

  /** Visits the cells on the way from one back to the start, which is left out. */
  *eachBack(from: number, visit: (cell: number) => void): Task<void> {
    for (let cell = from; (cell = this.goBack(cell, visit)) !== this.maze.start;) yield this.progress();
  }

  private goBack(from: number, visit: (cell: number) => void): number {
    const { start } = this.maze;
    let cell = from;
    for (let left = SLICE; left > 0 && cell !== start; left--) {
      const parent = this.parent(cell);
      visit(cell);
      cell = parent;
    }
    return cell;
  }

  /** A guess, as nobody knows how much of a maze a solver will need: about half of its cells are open. */
  readonly progress = (): number => Math.min(1, (2 * this.visited) / (this.grid.rows * this.grid.cols));
}
