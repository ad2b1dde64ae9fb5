import type { Task } from '../../task';
import type { Details } from '../details';
import type { Focus } from '../picture';
import { Shade } from '../shade';
import {
  isLegible,
  paintCostTints,
  paintCosts,
  paintNumbers,
  paintStrikes,
  paintTallies,
} from './cell-marks';
import { type Frame, MARK_PITCH, STRIKE_PITCH, TINT_PITCH } from './frame';
import { paintMarkers, paintWalker } from './markers';
import { cornersOf, type Pen } from './pen';
import { paintRoute } from './route-line';

/** Draws all that lies over the cells' colours, for the preview and for every export. */
export function* paintOver(pen: Pen, frame: Frame, details?: Details, walker?: Focus): Task<void> {
  const marks = frame.fits(MARK_PITCH) ? details : undefined;
  const hasNumbers = !!marks?.numbers && isLegible(frame, 1);
  paintEdge(pen, frame);
  if (details && frame.fits(TINT_PITCH)) paintCostTints(pen, frame, details);
  if (frame.fits(STRIKE_PITCH)) paintStrikes(pen, frame, hasNumbers);
  for (const route of details?.routes ?? []) yield* paintRoute(pen, frame, route, hasNumbers);
  yield* paintMarkers(pen, frame);
  if (marks) for (const paint of [paintNumbers, paintCosts, paintTallies]) paint(pen, frame, marks);
  if (walker) paintWalker(pen, frame, walker, hasNumbers);
}

/** A maze with no outer wall would not show where it ends. The line lies outside its cells. */
function paintEdge(pen: Pen, { pyramid, palette, columns, rows, point }: Frame): void {
  const { width, height, thin } = pyramid.picture;
  if (thin) return;
  const [left, top, right, bottom] = [columns.edge(0), rows.edge(0), columns.edge(width), rows.edge(height)];
  const line = Math.ceil(point);
  const colour = palette.fills[Shade.Unseen];
  for (const y of [top - line, bottom])
    pen.polygon(colour, cornersOf(left - line, y, right + line, y + line));
  for (const x of [left - line, right]) pen.polygon(colour, cornersOf(x, top, x + line, bottom));
}
