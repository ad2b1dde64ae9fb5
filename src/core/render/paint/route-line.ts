import { each, type Task } from '../../task';
import type { Details } from '../details';
import { spanOf } from '../picture';
import { type Frame, STRIKE_PITCH } from './frame';
import type { Pen, Point } from './pen';
import { arrow } from './shapes';

/** Draws a route as a line through the middle of its rooms, with an arrow on every second move. Between beads it is finer. */
export function* paintRoute(
  pen: Pen,
  frame: Frame,
  { shade, stretches }: Details['routes'][number],
  hasBeads: boolean,
): Task<void> {
  const { pitch, palette, pyramid, placing } = frame;
  const colour = palette.fills[shade];
  const hasArrows = frame.fits(STRIKE_PITCH);
  const usual = hasArrows ? pitch * (hasBeads ? 0.13 : 0.2) : Math.max(1, pitch / 2);
  // A sheet with cells this small is seen from afar.
  const width = placing.isPaper && placing.leastMarker ? Math.max(usual, pitch / 2) : usual;
  const span = spanOf(pyramid.picture);
  const eachLine = (visit: (from: Point, to: Point) => void): Task<void> =>
    each(stretches.length / 2, 64, (at) =>
      visit(frame.cellAt(stretches[2 * at]), frame.cellAt(stretches[2 * at + 1])),
    );

  yield* eachLine((from, to) => {
    if (from.x === to.x && from.y === to.y) pen.disc(colour, frame.centreOf(to), pitch * 0.3);
    else pen.line(colour, frame.centreOf(from), frame.centreOf(to), width);
  });
  if (!hasArrows) return;
  yield* eachLine((from, to) => {
    const [right, down] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
    const way = { x: right / Math.hypot(right, down), y: down / Math.hypot(right, down) };
    for (let { x, y } = from; x !== to.x || y !== to.y; x += right * span, y += down * span) {
      // Going by the place, and not by the count of moves, keeps the arrows still as a trail grows.
      if (((x >> (span - 1)) + (right && down ? 0 : y >> (span - 1))) % 2) continue;
      const [here, next] = [
        frame.centreOf({ x, y }),
        frame.centreOf({ x: x + right * span, y: y + down * span }),
      ];
      arrow(
        pen,
        colour,
        { x: (here.x + next.x) / 2, y: (here.y + next.y) / 2 },
        way,
        Math.max(0.9 * width, pitch * (hasBeads ? 0.19 : 0.25)),
      );
    }
  });
}
