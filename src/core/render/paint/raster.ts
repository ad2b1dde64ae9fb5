import type { Frame } from './frame';
import { levelFor, topShadeOf, wallShareOf } from './pyramid';

/**
 * Fills the pixels that the picture covers with its cells' colours, which are faint where a route's line `isDrawn`
 * over them. A tile is never narrower than a pixel, so none is missed.
 */
export function rasterise(frame: Frame, pixels: Int32Array, isDrawn: boolean): void {
  const { pyramid, palette } = frame;
  const { scale, canvas, point } = frame.placing;
  const level = Math.min(levelFor(scale / (frame.placing.isPaper ? 1 : Math.max(1, point)), 1), pyramid.top);
  const { columns, rows } = frame.axesOf(level);
  const colours = level > 0 ? palette.blends : isDrawn ? palette.grounds : palette.fills;
  const { first, end } = columns;
  if (first >= end) return;
  const edges = Int32Array.from({ length: end - first + 1 }, (_, at) => columns.clipped(first + at));
  const [left, right] = [edges[0], edges[end - first]];

  for (let y = rows.first; y < rows.end; y++) {
    const top = rows.clipped(y) * canvas.width;
    const bottom = rows.clipped(y + 1) * canvas.width;
    if (top === bottom) continue;
    for (let x = first, at = top + left; x < end; x++) {
      const tile = pyramid.tile(level, x, y);
      const colour = colours[level > 0 ? topShadeOf(tile) * 16 + wallShareOf(tile) : topShadeOf(tile)];
      for (const stop = top + edges[x - first + 1]; at < stop; at++) pixels[at] = colour;
    }
    for (let row = top + canvas.width; row < bottom; row += canvas.width)
      pixels.copyWithin(row + left, top + left, top + right);
  }
}
