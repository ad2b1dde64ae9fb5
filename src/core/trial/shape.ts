import type { Maze } from '../maze/maze';
import type { Drawing } from '../read/read';
import type { Role } from '../read/text/problem';
import { isAt, type Sketch, sketchOf, type Spot, tabulate } from './sketch';

/** What a sample's form asks of a maze. An endpoint that the file does not give must be where the program looks for it. */
export class Shape {
  readonly span: 1 | 2;
  readonly isSquare: boolean;
  readonly needsFrame: boolean;
  /** An endpoint is in a corner, which a frame would shut in. */
  readonly barsFrame: boolean;
  /** The only size at which an endpoint is known, as it is near no side. */
  readonly size?: Spot;
  private readonly sample: Sketch;
  private readonly hasSpaceFloor: boolean;

  constructor(
    maze: Maze,
    { size, legend }: Drawing,
    private readonly fixed: readonly Role[],
  ) {
    const { height, width, span, thin } = maze.grid;
    const { rows, start, goal } = (this.sample = sketchOf(maze));
    const depths = fixed.map((role) =>
      this.sample[role].map((at, axis) => Math.min(at, [height, width][axis] - 1 - at)),
    );
    const gaps = rows.flatMap((row, y) =>
      row.filter((cell, x) => cell && isEdge(rows, y, x) && !isAt(start, y, x) && !isAt(goal, y, x)),
    );
    this.span = span;
    this.isSquare = !!size && size.cols === size.rows;
    this.hasSpaceFloor = legend.floor === ' ';
    this.barsFrame = depths.some(([y, x]) => y + x === 0);
    // Programs strip the spaces off a line's ends, and nobody could see them there.
    const isFramed = gaps.length <= maze.goals.length - 1 && Math.min(height, width) > 2;
    this.needsFrame = thin || (!this.barsFrame && (this.hasSpaceFloor || (isFramed && fixed.length > 0)));
    if (depths.some(([y, x]) => Math.max(y, x) > 1 && Math.min(y, x) >= span)) this.size = [height, width];
  }

  /** The nearest thing to a sketch that the form can hold, if any is near. */
  fit({ rows, ...ends }: Sketch): Sketch | undefined {
    const sizes = [rows.length, rows[0].length];
    const [height, width] = sizes;
    if (this.size && !isAt(this.size, height, width)) return undefined;
    if ((this.isSquare && height !== width) || (this.needsFrame && Math.min(height, width) < 3))
      return undefined;
    const [start, goal] = (['start', 'goal'] as const).map((role): Spot => {
      const [y, x] = sizes.map((size, axis) => this.place(role, axis, size, ends[role][axis]));
      return [y, x];
    });
    const fitted = tabulate(height, width, (y, x) => {
      if (isAt(start, y, x) || isAt(goal, y, x)) return 1;
      if (this.span === 2 && y % 2 === x % 2) return y % 2 && (rows[y][x] || 1);
      return this.needsFrame && isEdge(rows, y, x) ? 0 : rows[y][x];
    });
    const isInside = [start, goal].every(([y, x]) => fitted[y]?.[x]);
    const isVisible = !this.hasSpaceFloor || fitted.every((row) => row.includes(0));
    return isInside && isVisible && !isAt(start, ...goal) ? { rows: fitted, start, goal } : undefined;
  }

  /** A fixed endpoint keeps its distance from a side that it is near. */
  private place(role: Role, axis: number, size: number, wanted: number): number {
    const own = this.sample[role][axis];
    const back = [this.sample.rows.length, this.sample.rows[0].length][axis] - own;
    if (this.fixed.includes(role) && (this.size || own <= 1 || back <= 2))
      return this.size || own < back ? own : size - back;
    const edge = +this.needsFrame;
    return Math.max(edge, Math.min(size - 1 - edge, wanted | (this.span - 1)));
  }
}

const isEdge = (rows: Sketch['rows'], y: number, x: number): boolean =>
  y === 0 || x === 0 || y === rows.length - 1 || x === rows[0].length - 1;
