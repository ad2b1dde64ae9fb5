import { COL_CHANGE, ROW_CHANGE } from '../../core/maze/direction';
import { Shade } from '../../core/render/shade';
import type { PreviewState } from '../../protocol/preview';
import { MIN_PIN_RADIUS } from '../model/endpoint';
import { cellOf, type Point } from '../model/lattice';
import { levelFor } from '../model/pyramid';
import type { Frame } from './frame';

type Context = CanvasRenderingContext2D;

/** Outlines in SVG's notation, about the origin, with a radius near 1. */
const DISC = 'M1 0A1 1 0 0 0-1 0A1 1 0 0 0 1 0Z';
const RING = 'M1.2 0A1.2 1.2 0 0 0-1.2 0A1.2 1.2 0 0 0 1.2 0ZM.8 0A.8.8 0 0 1-.8 0A.8.8 0 0 1 .8 0Z';
const DIAMOND =
  'M-.16-1.16Q0-1.32.16-1.16L1.16-.16Q1.32 0 1.16.16L.16 1.16Q0 1.32-.16 1.16L-1.16.16Q-1.32 0-1.16-.16Z';
const SQUARE = 'M-.8-.8H.8V.8H-.8Z';
const ARROW = 'M1.15 0L-.85.95L-.4 0L-.85-.95Z';

const outlineOf = (shade: Shade): string =>
  shade === Shade.Start ? DISC : shade === Shade.Goal ? DIAMOND : SQUARE;

function pin(context: Context, frame: Frame, cell: Point, outline: Path2D, colour: string, angle = 0): void {
  const { x, y } = frame.centreOf(cell);
  const radius = Math.max(MIN_PIN_RADIUS * frame.pixelRatio, frame.pitch * 0.33);
  context.translate(x, y);
  context.scale(radius, radius);
  context.rotate(angle);
  context.lineWidth = Math.max(0.25, (3 * frame.pixelRatio) / radius);
  context.strokeStyle = frame.palette.inks[Shade.Floor];
  context.fillStyle = colour;
  context.stroke(outline);
  context.fill(outline);
  context.resetTransform();
}

export function paintPin(context: Context, frame: Frame, cell: Point, shade: Shade): void {
  pin(context, frame, cell, new Path2D(outlineOf(shade)), frame.palette.inks[shade]);
}

/** Pins the few cells that must be found at any zoom. Those that would overlap share one. */
export function paintPins(context: Context, frame: Frame): void {
  const { pyramid } = frame;
  const level = Math.min(levelFor(frame.view.scale, 8), pyramid.top);
  const { columns, rows } = frame.axesOf(level);
  const shades = [...(frame.detailed ? [] : [Shade.Nearest, Shade.Fault]), Shade.Goal, Shade.Start];
  for (const shade of shades.filter((shade) => pyramid.holds(shade))) {
    for (let y = rows.first; y < rows.end; y++) {
      for (let x = columns.first; x < columns.end; x++) {
        const cell = pyramid.find(shade, level, x, y);
        if (cell) paintPin(context, frame, cell, shade);
      }
    }
  }
}

export function paintWalker(
  context: Context,
  frame: Frame,
  walker: NonNullable<PreviewState['walker']>,
): void {
  const { index, heading } = walker;
  const angle = heading === undefined ? 0 : Math.atan2(ROW_CHANGE[heading], COL_CHANGE[heading]);
  const outline = new Path2D(heading === undefined ? RING : ARROW);
  pin(context, frame, cellOf(frame.pyramid.picture, index), outline, frame.palette.foreground, angle);
}
