import { THIN_WALL } from '../../core/render/paint/axis';
import type { Point } from '../../core/render/paint/pen';
import type { Picture, Size } from '../../core/render/picture';

// On a picture, the centre of the cell in column `x` is at `x + 0.5`, whether or not walls are thin.

export const contains = ({ width, height }: Size, x: number, y: number): boolean =>
  x >= 0 && x < width && y >= 0 && y < height;

export const centreOf = ({ width }: Size, index: number): Point => ({
  x: (index % width) + 0.5,
  y: Math.floor(index / width) + 0.5,
});

/** The cell that is drawn at a point. A thin wall takes up `wall` of the width. */
export function cellAt(picture: Picture, point: Point, wall = THIN_WALL): number | undefined {
  const along = (at: number): number => {
    if (!picture.thin) return Math.floor(at);
    const line = 2 * Math.round((at - 0.5) / 2);
    const offset = at - 0.5 - line;
    return Math.abs(offset) < wall / 2 ? line : line + Math.sign(offset || 1);
  };
  const x = along(point.x);
  const y = along(point.y);
  return contains(picture, x, y) ? y * picture.width + x : undefined;
}

export const roomAt = (picture: Picture, point: Point): number | undefined => cellAt(picture, point, 0);

/** The side of a thin picture's room that is nearest to a point. */
export function gapNear(picture: Picture, point: Point): number | undefined {
  const { width, height } = picture;
  if (!contains(picture, point.x, point.y)) return undefined;
  const x = Math.min(Math.floor(Math.max(0, point.x - 0.5)) | 1, width - 2);
  const y = Math.min(Math.floor(Math.max(0, point.y - 0.5)) | 1, height - 2);
  const right = point.x - 0.5 - x;
  const down = point.y - 0.5 - y;
  const side = Math.abs(right) > Math.abs(down) ? Math.sign(right) : Math.sign(down || 1) * width;
  return y * width + x + side;
}
