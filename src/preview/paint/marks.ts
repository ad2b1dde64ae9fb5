import { COL_CHANGE, ROW_CHANGE } from '../../core/maze/direction';
import { Shade } from '../../core/render/shade';
import type { Point } from '../model/lattice';
import type { Frame } from './frame';

type Context = CanvasRenderingContext2D;

/** Smaller than this many CSS pixels to a room, Trémaux's dots could not be told from his crosses. */
const TALLY_PITCH = 14;

function slash(context: Context, { x, y }: Point, reach: number, lean = 1): void {
  context.beginPath();
  context.moveTo(x - reach, y + reach * lean);
  context.lineTo(x + reach, y - reach * lean);
  context.stroke();
}

function cross(context: Context, centre: Point, reach: number): void {
  slash(context, centre, reach);
  slash(context, centre, reach, -1);
}

function dot(context: Context, { x, y }: Point, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** Strikes out the rooms that a solver gave up, so that colour is not all that tells them from the path. */
export function paintStrikes(context: Context, frame: Frame): void {
  const { pyramid, pitch } = frame;
  context.lineWidth = Math.max(frame.pixelRatio, pitch * 0.06);
  for (const [shade, strike] of [
    [Shade.Backtracked, slash],
    [Shade.CrossedOut, cross],
  ] as const) {
    if (!pyramid.holds(shade)) continue;
    context.strokeStyle = frame.palette.inks[shade];
    frame.eachRoom((x, y, index) => {
      const own: Shade = pyramid.picture.shades[index];
      if (own === shade) strike(context, frame.centreOf({ x, y }), pitch * 0.12);
    });
  }
}

/** Draws Trémaux's marks just inside the sides of each room. */
export function paintTallies(context: Context, frame: Frame): void {
  const { pitch, pixelRatio } = frame;
  const { tallies } = frame.pyramid.picture;
  if (!tallies || pitch < TALLY_PITCH * pixelRatio) return;
  context.strokeStyle = context.fillStyle = frame.palette.foreground;
  context.lineWidth = Math.max(pixelRatio, pitch * 0.045);
  frame.eachRoom((x, y, index) => {
    for (let direction = 0, rest = tallies[index]; rest; direction++, rest >>= 2) {
      if ((rest & 3) === 0) continue;
      const at = frame.centreOf({ x, y });
      at.x += COL_CHANGE[direction] * pitch * 0.33;
      at.y += ROW_CHANGE[direction] * pitch * 0.33;
      ((rest & 3) === 1 ? dot : cross)(context, at, pitch * 0.075);
    }
  });
}
