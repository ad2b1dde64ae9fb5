import type { Point } from '../../core/render/paint/pen';
import type { Size } from '../../core/render/picture';

/** The point of the picture that is in the middle of the canvas, and the CSS pixels to a cell. */
export interface View extends Point {
  scale: number;
}

const MARGIN = 12;
const MAX_FIT_SCALE = 56;
const MAX_SCALE = 112;
/** The walker may stray this share of the canvas from its middle before the view follows. */
const LEASH = 0.3;

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

/** Where it costs little room, a cell is a whole number of device pixels, so that all walls are as thick. */
export function fitted(picture: Size, canvas: Size, pixelRatio = 1): View {
  const room = (side: keyof Size): number => Math.max(1, canvas[side] - 2 * MARGIN) / picture[side];
  const pixels = Math.min(room('width'), room('height'), MAX_FIT_SCALE) * pixelRatio;
  const scale = (pixels < 3 ? pixels : Math.floor(pixels)) / pixelRatio;
  return { x: picture.width / 2, y: picture.height / 2, scale };
}

export const toPicture = (view: View, canvas: Size, { x, y }: Point): Point => ({
  x: view.x + (x - canvas.width / 2) / view.scale,
  y: view.y + (y - canvas.height / 2) / view.scale,
});

export const toCanvas = (view: View, canvas: Size, { x, y }: Point): Point => ({
  x: (x - view.x) * view.scale + canvas.width / 2,
  y: (y - view.y) * view.scale + canvas.height / 2,
});

/** Moves the picture by some pixels, but never off the middle of the canvas, so it cannot be lost. */
export const panned = ({ x, y, scale }: View, picture: Size, by: Point): View => ({
  x: clamp(x - by.x / scale, 0, picture.width),
  y: clamp(y - by.y / scale, 0, picture.height),
  scale,
});

/** What is at the canvas's point `about` stays there. */
export function zoomed(view: View, picture: Size, canvas: Size, factor: number, about: Point): View {
  const scale = clamp(view.scale * factor, fitted(picture, canvas).scale / 2, MAX_SCALE);
  const by = { x: about.x - canvas.width / 2, y: about.y - canvas.height / 2 };
  return panned({ ...toPicture(view, canvas, about), scale }, picture, by);
}

/** The least move that keeps a point well inside the canvas, with no move past the picture's edge. */
export function following(view: View, picture: Size, canvas: Size, point: Point): View {
  const along = (axis: keyof Point, side: keyof Size): number => {
    const reach = Math.max(0, canvas[side] / 2 - MARGIN) / view.scale;
    const leash = (canvas[side] * LEASH) / view.scale;
    const low = Math.min(point[axis] - leash, picture[side] - reach);
    const high = Math.max(point[axis] + leash, reach);
    return clamp(view[axis], low, high);
  };
  return { x: along('x', 'width'), y: along('y', 'height'), scale: view.scale };
}

/** Goes a share of the way to another view, and arrives once the rest would not be seen. */
export function towards(from: View, to: View, share: number): View {
  const pixels = Math.hypot(to.x - from.x, to.y - from.y) * to.scale;
  if (pixels < 1 && Math.abs(from.scale / to.scale - 1) < 0.004) return to;
  const mix = (a: number, b: number): number => a + (b - a) * share;
  // Mixing cells per pixel, and not the scale, holds the point that a zoom is about still.
  return { x: mix(from.x, to.x), y: mix(from.y, to.y), scale: 1 / mix(1 / from.scale, 1 / to.scale) };
}
