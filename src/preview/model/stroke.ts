import type { Point } from '../../core/render/paint/pen';
import type { Picture } from '../../core/render/picture';
import { isEndpoint, isWall } from '../../core/render/shade';
import { contains, gapNear } from './lattice';

/** The cells that one drag turns into wall, or into floor if the first that it takes is a wall. */
export class Stroke {
  private readonly crossed = new Set<number>();
  /** What a click in a thin picture means. A drag that crosses gaps takes those instead. */
  private readonly nearest: number[] = [];

  constructor(
    private readonly picture: Picture,
    private last: Point,
  ) {
    const gap = picture.thin ? gapNear(picture, last) : undefined;
    if (gap !== undefined) this.nearest.push(gap);
    this.take(Math.floor(last.x), Math.floor(last.y));
  }

  /** Steps by a row or a column at a time, since a wall of diagonal steps would look broken. */
  extend(to: Point): void {
    const { last } = this;
    let x = Math.floor(last.x);
    let y = Math.floor(last.y);
    const columns = Math.abs(Math.floor(to.x) - x);
    const rows = Math.abs(Math.floor(to.y) - y);
    for (let column = 0, row = 0; column < columns || row < rows;) {
      if ((column + 0.5) * rows < (row + 0.5) * columns) {
        x += Math.sign(to.x - last.x);
        column++;
      } else {
        y += Math.sign(to.y - last.y);
        row++;
      }
      this.take(x, y);
    }
    this.last = to;
  }

  /** Cells that already are what the stroke makes are left out, so that they keep their own symbols. */
  get change(): { indexes: number[]; wall: boolean } {
    const { shades } = this.picture;
    const cells = this.crossed.size > 0 ? [...this.crossed] : this.nearest;
    const wall = !isWall(shades[cells[0]]);
    const indexes = cells.filter((index) => isWall(shades[index]) !== wall && !isEndpoint(shades[index]));
    return { indexes, wall };
  }

  private take(x: number, y: number): void {
    const { picture } = this;
    if (contains(picture, x, y) && (!picture.thin || (x + y) % 2 === 1))
      this.crossed.add(y * picture.width + x);
  }
}
