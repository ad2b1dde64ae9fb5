import { COL_CHANGE, ROW_CHANGE } from '../../maze/direction';
import type { Task } from '../../task';
import type { Focus } from '../picture';
import { Shade } from '../shade';
import { type Frame, STRIKE_PITCH } from './frame';
import { cornersOf, moved, type Pen, type Point } from './pen';
import { levelFor } from './pyramid';
import { arrow, marker, outline } from './shapes';

const radiusIn = ({ pitch, placing }: Frame): number => Math.max(placing.leastMarker, pitch * 0.36);
const overflows = (frame: Frame): boolean => radiusIn(frame) > frame.pitch / 2;

export function paintMarker(pen: Pen, frame: Frame, cell: Point, shade: Shade): void {
  const { fills } = frame.palette;
  const [centre, radius] = [frame.centreOf(cell), radiusIn(frame)];
  if (frame.placing.leavesRoom)
    return marker(pen, fills[shade], moved(centre, -0.7 * radius, -0.7 * radius), shade, 0.42 * radius);
  if (overflows(frame)) marker(pen, fills[Shade.Floor], centre, shade, radius * 1.3);
  marker(pen, fills[shade], centre, shade, radius);
  restoreWalls(pen, frame, cell);
}

/** On paper a marker that is larger than its cell lies under the walls. */
function restoreWalls(pen: Pen, frame: Frame, cell: Point): void {
  if (!overflows(frame) || !frame.placing.isPaper || frame.placing.scale < 1) return;
  const { columns, rows, pyramid, palette, placing } = frame;
  const { shades, width } = pyramid.picture;
  const reach = Math.ceil((1.7 * radiusIn(frame)) / placing.scale);
  for (let y = Math.max(rows.first, cell.y - reach); y < Math.min(rows.end, cell.y + reach + 1); y++)
    for (let x = Math.max(columns.first, cell.x - reach); x < Math.min(columns.end, cell.x + reach + 1); x++)
      if (shades[y * width + x] === +Shade.Wall)
        pen.polygon(palette.fills[Shade.Wall], frame.boxOf({ x, y }));
}

/** Marks the few cells that must be found at any size. Those that would overlap share a marker. */
export function* paintMarkers(pen: Pen, frame: Frame): Task<void> {
  const { pyramid, placing } = frame;
  const level = overflows(frame) ? Math.min(levelFor(placing.scale, 1.6 * radiusIn(frame)), pyramid.top) : 0;
  const { columns, rows } = frame.axesOf(level);
  const shades = [...(frame.fits(STRIKE_PITCH) ? [] : [Shade.Nearest, Shade.Fault]), Shade.Goal, Shade.Start];
  for (const shade of shades.filter((shade) => pyramid.holds(shade))) {
    for (let y = rows.first; y < rows.end; y++) {
      for (let x = columns.first; x < columns.end; x++) {
        const cell = pyramid.find(shade, level, x, y);
        if (!cell) continue;
        paintMarker(pen, frame, cell, shade);
        yield y / rows.end;
      }
    }
  }
}

/** A walker is an arrow and a search a box. Round a number the walker is a box too, with a small arrow ahead. */
export function paintWalker(pen: Pen, frame: Frame, { index, heading }: Focus, hasNumber: boolean): void {
  const { palette, point, placing } = frame;
  const cell = frame.cellAt(index);
  const [centre, radius] = [frame.centreOf(cell), radiusIn(frame)];
  // Under the walls, dark ink would pass for one of them.
  const colour = placing.isPaper && overflows(frame) ? palette.fills[Shade.Nearest] : palette.text;
  if (heading === undefined || hasNumber) {
    const half = radius * 1.1;
    const corners = cornersOf(centre.x - half, centre.y - half, centre.x + half, centre.y + half);
    outline(pen, colour, corners, Math.max(1.5 * point, radius / 6));
  }
  if (heading !== undefined) {
    const length = heading < 4 ? 1 : Math.SQRT2;
    const way = { x: COL_CHANGE[heading] / length, y: ROW_CHANGE[heading] / length };
    if (hasNumber)
      arrow(pen, colour, moved(centre, 1.35 * radius * way.x, 1.35 * radius * way.y), way, radius * 0.5);
    else {
      arrow(pen, palette.fills[Shade.Floor], centre, way, radius * 1.25);
      arrow(pen, colour, centre, way, radius * 0.9);
    }
  }
  restoreWalls(pen, frame, cell);
}
