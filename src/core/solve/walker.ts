import type { Grid } from '../maze/grid';
import { repeat, type Task } from '../task';
import type { Board } from './board';
import type { Ending } from './method';
import { Kind, State } from './step';

/** Someone who walks the maze and keeps a trail from the start with no loop in it. */
export class Walker {
  readonly grid: Grid;
  cell: number;

  constructor(readonly board: Board) {
    this.grid = board.grid;
    this.cell = board.maze.start;
  }

  get atStart(): boolean {
    return this.cell === this.board.maze.start;
  }

  advance(direction: number): void {
    this.cell = this.grid.neighbour(this.cell, direction);
    this.board.step(Kind.Advance, this.cell, direction);
  }

  /** Backs out of the cell, unless it is the start. */
  retreat(): boolean {
    if (this.atStart) return false;
    const direction = this.board.wayBack(this.cell);
    this.board.step(Kind.Retreat, this.cell, direction);
    this.cell = this.grid.neighbour(this.cell, direction);
    return true;
  }

  /** Moves to any open neighbour. Meeting the trail cuts the detour out of it. */
  move(direction: number): void {
    const next = this.grid.neighbour(this.cell, direction);
    if (this.board.state(next) !== State.Trail) this.advance(direction);
    else if (!this.atStart && direction === this.board.wayBack(this.cell)) this.retreat();
    else {
      this.board.step(Kind.Revisit, next, direction);
      this.dropTo(next);
    }
  }

  dropTo(cell: number): void {
    while (this.cell !== cell) this.drop();
  }

  /** Calls `step` until the walker is on a goal or the step returns false; then the whole trail is given up. */
  *walk(step: () => boolean, progress = this.board.progress, slice?: number): Task<Ending> {
    yield* repeat(() => !this.grid.isGoal(this.cell) && step(), progress, slice);
    if (this.grid.isGoal(this.cell)) return { goal: this.cell };
    yield* repeat(() => !this.atStart && this.drop(), progress);
    this.board.step(Kind.Drop, this.cell, 0);
    return {};
  }

  private drop(): true {
    this.board.step(Kind.Drop, this.cell, 0);
    this.cell = this.board.parent(this.cell);
    return true;
  }
}
