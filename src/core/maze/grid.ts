import { eachStretch, type Task } from '../task';
import { COL_CHANGE, ROW_CHANGE } from './direction';

export const MAX_CELLS = 2 ** 27;

/** A cell's byte is 0 for a wall, and otherwise the cost of entering it, with this flag on a goal. See also `Costs`. */
export const GOAL = 16;
export const COST = 15;
export const WALL = 0;
export const FLOOR = 1;

/** Row and column, counted from 1, as a person sees them. In a thin-wall maze they count rooms. */
export type Position = readonly [row: number, col: number];

/** The cost of each cell, where some are not whole numbers from 1 to 9. Every open cell's byte then says 1. */
export interface Costs {
  values: Float64Array;
  /** The least of them, and the least that is not 0. */
  least: number;
  unit: number;
}

/**
 * A lattice of `height` by `width` cells in one array, inside a ring of wall, so that nothing checks bounds.
 * A cell is an index into that array; `y` and `x` count the lattice from 0.
 *
 * A move goes `span` cells. With a span of 2 the walls are thin: rooms sit at odd `y` and `x`, posts at even,
 * and the cells between two rooms are the gaps that a move passes through.
 */
export class Grid {
  readonly stride: number;
  readonly cells: Uint8Array;
  /** What to add to a cell to reach the next one in each direction. */
  readonly deltas: readonly number[];
  costs?: Costs;
  /** Some cell costs other than 1. */
  hasCosts = false;
  /** A diagonal may pass the corner of a wall. */
  cutsCorners = false;

  constructor(
    readonly height: number,
    readonly width: number,
    readonly span: 1 | 2 = 1,
  ) {
    this.stride = width + 2;
    this.cells = new Uint8Array((height + 2) * this.stride);
    this.deltas = ROW_CHANGE.map((rows, direction) => rows * this.stride + COL_CHANGE[direction]);
  }

  get rows(): number {
    return Math.floor(this.height / this.span);
  }

  get cols(): number {
    return Math.floor(this.width / this.span);
  }

  get thin(): boolean {
    return this.span === 2;
  }

  copy(span = this.span): Grid {
    const copy = new Grid(this.height, this.width, span);
    copy.cells.set(this.cells);
    return Object.assign(copy, { costs: this.costs, hasCosts: this.hasCosts, cutsCorners: this.cutsCorners });
  }

  at(y: number, x: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  y(cell: number): number {
    return Math.floor(cell / this.stride) - 1;
  }

  x(cell: number): number {
    return (cell % this.stride) - 1;
  }

  cellAt([row, col]: Position): number {
    return this.span * (row * this.stride + col);
  }

  position(cell: number): Position {
    return [(this.y(cell) + 1) / this.span, (this.x(cell) + 1) / this.span];
  }

  contains([row, col]: Position): boolean {
    return row >= 1 && row <= this.rows && col >= 1 && col <= this.cols;
  }

  /** Whether a solver could stand here, were it open: any cell of a block maze, a room of a thin one. */
  isRoom(cell: number): boolean {
    return !this.thin || (this.y(cell) & this.x(cell) & 1) === 1;
  }

  isPost(cell: number): boolean {
    return this.thin && ((this.y(cell) | this.x(cell)) & 1) === 0;
  }

  isOnEdge(cell: number): boolean {
    const y = this.y(cell);
    const x = this.x(cell);
    return y === 0 || x === 0 || y === this.height - 1 || x === this.width - 1;
  }

  /** The room that a cell is, or the one below or right of it where it is a thin wall. */
  roomNear(cell: number): number {
    if (!this.thin) return cell;
    return this.at(Math.min(this.y(cell) | 1, this.height - 2), Math.min(this.x(cell) | 1, this.width - 2));
  }

  /** The direction from a gap to the room after it: down or right. */
  across(gap: number): number {
    return this.y(gap) & 1 ? 1 : 2;
  }

  /** The rooms that a thin wall stands between. */
  sidesOf(gap: number): [Position, Position] {
    const delta = this.deltas[this.across(gap)];
    return [this.position(gap - delta), this.position(gap + delta)];
  }

  isOpen(cell: number): boolean {
    return this.cells[cell] !== WALL;
  }

  isGoal(cell: number): boolean {
    return (this.cells[cell] & GOAL) !== 0;
  }

  neighbour(cell: number, direction: number): number {
    return cell + this.span * this.deltas[direction];
  }

  canMove(cell: number, direction: number): boolean {
    return direction < 4
      ? this.cells[cell + this.deltas[direction]] !== WALL
      : this.canSlant(cell, direction);
  }

  /** How many of the four straight moves are open. */
  exits(cell: number): number {
    const { cells, stride } = this;
    return +!!cells[cell - stride] + +!!cells[cell + 1] + +!!cells[cell + stride] + +!!cells[cell - 1];
  }

  costOf(cell: number): number {
    return this.costs === undefined ? this.cells[cell] & COST : this.costs.values[cell];
  }

  /** The cost of arriving at a cell in this direction. */
  costInto(cell: number, direction: number): number {
    return this.costOf(cell) * (direction < 4 ? 1 : Math.SQRT2);
  }

  /** Visits every room in reading order, open or not. */
  eachRoom(visit: (cell: number) => void): Task<void> {
    const { rows, cols, span, stride } = this;
    return eachStretch(rows, cols, (y, from, to) => {
      for (let col = from + 1; col <= to; col++) visit(span * ((y + 1) * stride + col));
    });
  }

  /** A diagonal needs both ways round the corner open. To cut it needs none, or past thin walls one. */
  private canSlant(cell: number, direction: number): boolean {
    const { cells, span } = this;
    const down = ROW_CHANGE[direction] * this.stride;
    const right = COL_CHANGE[direction];
    const downFirst = cells[cell + down] !== WALL && cells[cell + span * down + right] !== WALL;
    const rightFirst = cells[cell + right] !== WALL && cells[cell + span * right + down] !== WALL;
    if (!this.cutsCorners) return downFirst && rightFirst;
    return span === 1 ? cells[cell + down + right] !== WALL : downFirst || rightFirst;
  }
}
