import { COL_CHANGE, ROW_CHANGE } from '../../core/maze/direction';
import { Shade } from '../../core/render/shade';
import { type Point, shadeAt, spanOf } from '../model/lattice';
import { linksOf } from '../model/route';
import type { Frame } from './frame';

const WIDTH = 0.4;

/** Draws the path as one line with round bends. Each room draws its own piece, in an opaque ink. */
export function paintRibbon(context: CanvasRenderingContext2D, frame: Frame): void {
  const { picture } = frame.pyramid;
  const span = spanOf(picture);
  const isPath = (x: number, y: number): boolean => shadeAt(picture, x, y) === Shade.Path;
  context.strokeStyle = context.fillStyle = frame.palette.inks[Shade.Path];
  context.lineWidth = Math.round(frame.pitch * WIDTH);

  frame.eachRoom((x, y) => {
    if (!isPath(x, y)) return;
    const centre = frame.centreOf({ x, y });
    const ends = linksOf(picture, x, y).map((direction): Point => {
      const next = { x: x + span * COL_CHANGE[direction], y: y + span * ROW_CHANGE[direction] };
      const far = frame.centreOf(next);
      return isPath(next.x, next.y) ? { x: (centre.x + far.x) / 2, y: (centre.y + far.y) / 2 } : far;
    });
    context.beginPath();
    if (ends.length === 2) {
      context.moveTo(ends[0].x, ends[0].y);
      context.quadraticCurveTo(centre.x, centre.y, ends[1].x, ends[1].y);
    } else {
      for (const end of ends.length > 0 ? ends : [{ x: centre.x + 0.1, y: centre.y }]) {
        context.moveTo(centre.x, centre.y);
        context.lineTo(end.x, end.y);
      }
    }
    context.stroke();
    // Where the path runs beside itself its order is unknown, and a patch is truer than a mesh.
    if (!picture.thin && isPath(x + 1, y) && isPath(x, y + 1) && isPath(x + 1, y + 1)) {
      context.fillRect(centre.x, centre.y, frame.pitch, frame.pitch);
    }
  });
}
