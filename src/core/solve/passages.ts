import { opposite } from '../maze/direction';
import type { Grid } from '../maze/grid';

/** Trémaux's marks: how often each passage has been walked, in two bits a direction at both of its ends. */
export class Passages {
  private readonly counts: Uint8Array;

  constructor(private readonly grid: Grid) {
    this.counts = new Uint8Array(grid.cells.length);
  }

  /** 0 is a clean passage, 1 a dotted one and 2 a crossed one. */
  walked(cell: number, direction: number): number {
    return (this.counts[cell] >> (2 * direction)) & 3;
  }

  /** A corridor is one passage, so its marks are drawn only where it meets a junction. */
  drawn(cell: number, direction: number): number {
    const { grid } = this;
    const walked = this.walked(cell, direction);
    return walked && (grid.exits(cell) > 2 || grid.exits(grid.neighbour(cell, direction)) > 2) ? walked : 0;
  }

  add(cell: number, direction: number, change: 1 | -1): void {
    this.counts[cell] += change << (2 * direction);
    this.counts[this.grid.neighbour(cell, direction)] += change << (2 * opposite(direction));
  }
}
