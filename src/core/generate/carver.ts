import { FLOOR, Grid, WALL } from '../maze/grid';
import type { Random } from '../random';
import { each, repeat, SLICE, type Task } from '../task';

/** Fills the grid's ring while a maze is dug, where a room on the edge looks for its missing neighbour. */
export const OUTSIDE = 255;

export const NOWHERE = -1;

/** A step draws random numbers and misses the cache, so it costs many cheap operations. */
const STEPS_PER_SLICE = SLICE / 8;

/** Digs passages into a thin-wall grid that begins as solid wall. A room is `WALL` until it is dug. */
export class Carver {
  readonly grid: Grid;
  readonly cells: Uint8Array;
  readonly size: number;
  /** How many rooms have been opened by `open` and `advance`. */
  dug = 0;

  constructor(
    readonly rows: number,
    readonly cols: number,
    readonly random: Random,
  ) {
    this.grid = new Grid(2 * rows + 1, 2 * cols + 1, 2);
    this.cells = this.grid.cells;
    this.size = rows * cols;
  }

  /** Rows and columns count from 0. */
  room(row: number, col: number): number {
    return this.grid.at(2 * row + 1, 2 * col + 1);
  }

  /** Rooms are numbered from 0 in reading order. */
  nthRoom(index: number): number {
    return this.room(Math.floor(index / this.cols), index % this.cols);
  }

  randomRoom(): number {
    return this.nthRoom(this.random(this.size));
  }

  /** A random direction in which the cell `reach` away holds `value`, or `NOWHERE`. Rooms are 2 apart. */
  towards(room: number, value: number, reach = 2): number {
    const { cells, grid } = this;
    let choices = 0;
    let count = 0;
    for (let direction = 0; direction < 4; direction++) {
      const delta = grid.deltas[direction];
      if (cells[room + reach * delta] === value && cells[room + 2 * delta] !== OUTSIDE) {
        choices |= direction << (2 * count++);
      }
    }
    return count === 0 ? NOWHERE : (choices >> (2 * this.random(count))) & 3;
  }

  open(room: number): void {
    this.cells[room] = FLOOR;
    this.dug++;
  }

  /** Takes down the wall on one side of a room. */
  breach(room: number, direction: number): void {
    this.cells[room + this.grid.deltas[direction]] = FLOOR;
  }

  /** Digs through to the next room, and returns it. */
  advance(room: number, direction: number): number {
    const next = this.grid.neighbour(room, direction);
    this.breach(room, direction);
    this.open(next);
    return next;
  }

  /** Calls `step` until it returns false. */
  work(step: () => boolean, progress = (): number => this.dug / this.size): Task<void> {
    return repeat(step, progress, STEPS_PER_SLICE);
  }

  /** Visits every room in reading order. A slice may end within a row, as one row may be the whole maze. */
  *scan(visit: (room: number, row: number, col: number) => void): Task<void> {
    for (let from = 0; from < this.size; from += STEPS_PER_SLICE) {
      yield from / this.size;
      this.scanSlice(from, Math.min(this.size, from + STEPS_PER_SLICE), visit);
    }
  }

  private scanSlice(from: number, to: number, visit: (room: number, row: number, col: number) => void): void {
    const { cols } = this;
    for (let row = Math.floor(from / cols); row * cols < to; row++) {
      const first = this.room(row, 0);
      const end = Math.min(cols, to - row * cols);
      for (let col = Math.max(0, from - row * cols); col < end; col++) visit(first + 2 * col, row, col);
    }
  }

  /** Puts up or takes down the ring of `OUTSIDE`. */
  *fence(value: typeof OUTSIDE | typeof WALL): Task<void> {
    const { cells, grid } = this;
    cells.fill(value, 0, grid.stride).fill(value, -grid.stride);
    yield* each(grid.height, 2, (y) => {
      cells[grid.at(y, -1)] = cells[grid.at(y, grid.width)] = value;
    });
  }
}
