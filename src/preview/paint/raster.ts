import { Shade } from '../../core/render/shade';
import { levelFor, topShadeOf, wallShareOf } from '../model/pyramid';
import type { Frame } from './frame';

/** Fills every pixel with its cell's colour. A tile is never narrower than a pixel, so none is missed. */
export function rasterise(frame: Frame, pixels: Int32Array): void {
  const { pyramid, palette, view, canvas, pixelRatio } = frame;
  const level = Math.min(levelFor(view.scale * Math.min(1, pixelRatio), 1), pyramid.top);
  const { columns, rows } = frame.axesOf(level);
  const colours = level > 0 ? palette.blends : frame.detailed ? palette.grounds : palette.fills;
  const { first, end } = columns;
  const edges = Int32Array.from({ length: Math.max(0, end - first + 1) }, (_, at) =>
    columns.clipped(first + at),
  );

  pixels.fill(palette.fills[Shade.Floor]);
  for (let y = rows.first; y < rows.end; y++) {
    const top = rows.clipped(y) * canvas.width;
    const bottom = rows.clipped(y + 1) * canvas.width;
    if (top === bottom) continue;
    for (let x = first, at = top + edges[0]; x < end; x++) {
      const tile = pyramid.tile(level, x, y);
      const colour = colours[level > 0 ? topShadeOf(tile) * 256 + wallShareOf(tile) : topShadeOf(tile)];
      for (const stop = top + edges[x - first + 1]; at < stop; at++) pixels[at] = colour;
    }
    for (let row = top + canvas.width; row < bottom; row += canvas.width) {
      pixels.copyWithin(row, top, top + canvas.width);
    }
  }
}
