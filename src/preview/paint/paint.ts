import type { Details } from '../../core/render/details';
import { type Frame, LINE_PITCH, STRIKE_PITCH } from '../../core/render/paint/frame';
import { paintMarker } from '../../core/render/paint/markers';
import { paintOver } from '../../core/render/paint/paint';
import { rasterise } from '../../core/render/paint/raster';
import { outline } from '../../core/render/paint/shapes';
import type { Focus } from '../../core/render/picture';
import { Shade } from '../../core/render/shade';
import { finish } from '../../core/task';
import type { Sketch } from '../model/gestures';
import { CanvasPen } from './canvas-pen';

/** What the pointer adds to every lane. */
export interface Overlays {
  sketch?: Sketch;
  /** The cell that a click would act on. */
  cursor?: number;
}

/** Paints a whole frame. `image` is as large as the canvas, and is kept only to save allocating it. */
export function paint(
  context: CanvasRenderingContext2D,
  image: ImageData,
  frame: Frame,
  { details, focus, sketch, cursor }: Overlays & { details?: Details; focus?: Focus },
): void {
  const { palette } = frame;
  const shown = frame.fits(LINE_PITCH) ? details : undefined;
  rasterise(frame, new Int32Array(image.data.buffer).fill(palette.fills[Shade.Floor]), !!shown);
  context.putImageData(image, 0, 0);
  const pen = new CanvasPen(context);
  finish(paintOver(pen, frame, shown, focus));
  for (const index of sketch?.indexes ?? []) {
    const shade = sketch?.shade ?? Shade.Floor;
    if (shade <= Shade.Wall) pen.polygon(palette.fills[shade], frame.boxOf(frame.cellAt(index)));
    else paintMarker(pen, frame, frame.cellAt(index), shade);
  }
  if (cursor !== undefined && frame.fits(STRIKE_PITCH))
    outline(pen, palette.text, frame.boxOf(frame.cellAt(cursor)), 2 * Math.round(frame.point * 0.7));
}
