import type { Point } from '../../core/render/paint/pen';
import { levelFor, type Pyramid } from '../../core/render/paint/pyramid';
import { isEndpoint, Shade } from '../../core/render/shade';
import { cellAt } from './lattice';

/** However far out the view is, a pin is this many CSS pixels from its centre to its edge. */
export const MIN_PIN_RADIUS = 6;

/** The start or the goal whose cell, or whose pin, is at a point of the picture. */
export function endpointAt(pyramid: Pyramid, point: Point, scale: number): number | undefined {
  const { picture } = pyramid;
  const index = cellAt(picture, point);
  if (index !== undefined && isEndpoint(picture.shades[index])) return index;

  const reach = MIN_PIN_RADIUS / scale;
  const level = Math.min(levelFor(scale, MIN_PIN_RADIUS), pyramid.top);
  const tileAt = (at: number): number => Math.max(0, Math.floor(at / 2 ** level));
  for (let y = tileAt(point.y - reach); y <= tileAt(point.y + reach); y++) {
    for (let x = tileAt(point.x - reach); x <= tileAt(point.x + reach); x++) {
      const cell = pyramid.find(Shade.Start, level, x, y) ?? pyramid.find(Shade.Goal, level, x, y);
      if (cell && Math.hypot(cell.x + 0.5 - point.x, cell.y + 0.5 - point.y) <= reach) {
        return cell.y * picture.width + cell.x;
      }
    }
  }
  return undefined;
}
