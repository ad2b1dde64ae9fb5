/** How thick a thin wall is, where one room and one wall make 2. */
export const THIN_WALL = 0.26;

/** Lays the columns of a picture, or its rows, along a canvas. Every edge falls between device pixels. */
export class Axis {
  /** The first cell in view, and the one after the last. */
  readonly first: number;
  readonly end: number;
  /** How thick a thin wall is drawn. */
  readonly wall: number;

  /** `origin`, `scale` and `pixels` are the picture's edge, a cell's size and the canvas's, in device pixels. */
  constructor(
    readonly origin: number,
    readonly scale: number,
    readonly pixels: number,
    count: number,
    private readonly thin: boolean,
  ) {
    this.wall = Math.max(1, Math.round(THIN_WALL * scale));
    // Two more on each side, for what a cell draws over its neighbours.
    this.first = Math.max(0, Math.floor(-origin / scale) - 2);
    this.end = Math.min(count, Math.ceil((pixels - origin) / scale) + 2);
  }

  /** Where a cell begins. */
  edge(cell: number): number {
    const { origin, scale, wall } = this;
    if (!this.thin) return Math.round(origin + cell * scale);
    return Math.round(origin + ((cell & ~1) + 0.5) * scale - wall / 2) + (cell & 1) * wall;
  }

  /** Where a cell begins, or the nearest place on the canvas. */
  clipped(cell: number): number {
    return Math.max(0, Math.min(this.edge(cell), this.pixels));
  }

  centre(cell: number): number {
    return (this.edge(cell) + this.edge(cell + 1)) / 2;
  }
}
