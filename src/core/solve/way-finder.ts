import { DOWN, LEFT, RIGHT, UP } from '../maze/direction';
import type { Grid } from '../maze/grid';
import type { Board } from './board';

/**
 * All ones if a way is not wall and the room beyond it has no mark, and otherwise 0: both terms are then negative,
 * and the shift spreads the sign. It has no branch, as where the walls lie is what a processor cannot predict.
 */
export const freshMask = (way: number, mark: number): number => ((0 - way) & (mark - 1)) >> 31;

/** Finds a cell's open, unvisited neighbours, as a bit for each in the order in which they are to be tried. */
export class WayFinder {
  private readonly grid: Grid;
  private readonly cells: Uint8Array;
  private readonly marks: Uint8Array;
  /** The bit of each straight direction. */
  private readonly up: number;
  private readonly right: number;
  private readonly down: number;
  private readonly left: number;

  /** Diagonals, if there are any, come last. */
  constructor(
    { grid, marks }: Board,
    private readonly directions: readonly number[],
  ) {
    this.grid = grid;
    this.cells = grid.cells;
    this.marks = marks;
    this.up = 1 << directions.indexOf(UP);
    this.right = 1 << directions.indexOf(RIGHT);
    this.down = 1 << directions.indexOf(DOWN);
    this.left = 1 << directions.indexOf(LEFT);
  }

  ways(cell: number): number {
    const { cells, marks } = this;
    const { stride, span } = this.grid;
    const rows = span * stride;
    const straight =
      (freshMask(cells[cell - stride], marks[cell - rows]) & this.up) |
      (freshMask(cells[cell + 1], marks[cell + span]) & this.right) |
      (freshMask(cells[cell + stride], marks[cell + rows]) & this.down) |
      (freshMask(cells[cell - 1], marks[cell - span]) & this.left);
    return this.directions.length > 4 ? straight | this.diagonals(cell) : straight;
  }

  /** The direction of the first of some ways. */
  first(ways: number): number {
    return this.directions[31 - Math.clz32(ways & -ways)];
  }

  private diagonals(cell: number): number {
    const { grid, marks, directions } = this;
    let ways = 0;
    for (let index = 4; index < directions.length; index++) {
      const direction = directions[index];
      if (grid.canMove(cell, direction) && !marks[grid.neighbour(cell, direction)]) ways |= 1 << index;
    }
    return ways;
  }
}
