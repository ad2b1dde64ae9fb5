import { Shade } from '../../core/render/shade';
import type { PreviewState } from '../../protocol/preview';
import type { Sketch } from '../model/gestures';
import { cellOf } from '../model/lattice';
import type { Frame } from './frame';
import { paintStrikes, paintTallies } from './marks';
import { paintPin, paintPins, paintWalker } from './pins';
import { rasterise } from './raster';
import { paintRibbon } from './ribbon';

export interface Overlays {
  walker?: PreviewState['walker'];
  sketch?: Sketch;
  /** The cell that a click would act on. */
  cursor?: number;
}

/** Paints a whole frame. `image` is as large as the canvas, and is kept only to save allocating it. */
export function paint(
  context: CanvasRenderingContext2D,
  image: ImageData,
  frame: Frame,
  overlays: Overlays,
): void {
  rasterise(frame, new Int32Array(image.data.buffer));
  context.putImageData(image, 0, 0);
  context.lineCap = context.lineJoin = 'round';
  if (frame.detailed) {
    paintStrikes(context, frame);
    paintRibbon(context, frame);
    paintTallies(context, frame);
  }
  paintPins(context, frame);
  if (overlays.walker) paintWalker(context, frame, overlays.walker);
  if (overlays.sketch) paintSketch(context, frame, overlays.sketch);
  if (overlays.cursor !== undefined && frame.detailed) {
    context.strokeStyle = frame.palette.foreground;
    context.lineWidth = 2 * Math.round(frame.pixelRatio * 0.7);
    context.strokeRect(...boxOf(frame, overlays.cursor));
  }
}

function paintSketch(context: CanvasRenderingContext2D, frame: Frame, { indexes, shade }: Sketch): void {
  context.fillStyle = frame.palette.inks[shade];
  for (const index of indexes) {
    if (shade <= Shade.Wall) context.fillRect(...boxOf(frame, index));
    else paintPin(context, frame, cellOf(frame.pyramid.picture, index), shade);
  }
}

function boxOf({ pyramid, columns, rows }: Frame, index: number): [number, number, number, number] {
  const { x, y } = cellOf(pyramid.picture, index);
  const left = columns.edge(x);
  const top = rows.edge(y);
  return [left, top, Math.max(1, columns.edge(x + 1) - left), Math.max(1, rows.edge(y + 1) - top)];
}
