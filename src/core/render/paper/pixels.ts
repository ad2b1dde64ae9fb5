import type { Task } from '../../task';
import type { Frame } from '../paint/frame';
import { type Colour, type Lettering, moved, type Pen, type Point } from '../paint/pen';
import { rasterise } from '../paint/raster';
import type { Size } from '../picture';
import { Shade } from '../shade';
import { strokesOf, widthOf } from './font';
import type { Page, PagePart } from './page';

/** An edge has this many levels of cover. More would not fit a table of 256 colours. */
const LEVELS = 4;

/** Draws a part of a page into pixels, row after row. */
export function* drawPixels(page: Page, tile: PagePart, pixels: Int32Array): Task<void> {
  pixels.fill(page.palette.fills[Shade.Floor]);
  yield* page.draw(new PixelPen(pixels, tile), tile, function* (frame: Frame, isDrawn: boolean) {
    rasterise(frame, pixels, isDrawn);
    yield 0;
  });
}

/** The hosts have no canvas. Each shape is told by how far a point is outside it, which gives its soft edge. */
class PixelPen implements Pen {
  constructor(
    private readonly pixels: Int32Array,
    private readonly size: Size,
  ) {}

  polygon(colour: Colour, corners: readonly Point[]): void {
    const sides = corners.map((from, at) => {
      const to = corners[(at + 1) % corners.length];
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      return { from, right: (to.y - from.y) / length, down: (from.x - to.x) / length };
    });
    this.fill(colour, corners, 0, (x, y) => {
      let outside = -Infinity;
      for (const { from, right, down } of sides)
        outside = Math.max(outside, (x - from.x) * right + (y - from.y) * down);
      return outside;
    });
  }

  disc(colour: Colour, centre: Point, radius: number): void {
    this.line(colour, centre, centre, 2 * radius);
  }

  line(colour: Colour, from: Point, to: Point, width: number): void {
    this.fill(colour, [from, to], width / 2, (x, y) => Math.sqrt(squareTo(from, to, x, y)) - width / 2);
  }

  text(colour: Colour, at: Point, text: string, { size, anchor, bold }: Lettering): void {
    if (Math.abs(at.y - this.size.height / 2) > this.size.height / 2 + size) return;
    const start = moved(at, -widthOf(text, size) * { start: 0, middle: 0.5, end: 1 }[anchor], 0);
    const radius = Math.max(0.55, size * (bold ? 0.062 : 0.043));
    for (const stroke of strokesOf(text, start, size)) {
      this.fill(colour, stroke, radius, (x, y) => {
        let least = Infinity;
        for (let end = 1; end < stroke.length; end++)
          least = Math.min(least, squareTo(stroke[end - 1], stroke[end], x, y));
        return Math.sqrt(least) - radius;
      });
    }
  }

  /** The shape lies within `reach` of the box round some points. */
  private fill(
    colour: Colour,
    points: readonly Point[],
    reach: number,
    outside: (x: number, y: number) => number,
  ): void {
    const { pixels } = this;
    const { width, height } = this.size;
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [left, right] = [
      Math.max(0, Math.floor(Math.min(...xs) - reach)),
      Math.min(width, Math.max(...xs) + reach),
    ];
    const [top, bottom] = [
      Math.max(0, Math.floor(Math.min(...ys) - reach)),
      Math.min(height, Math.max(...ys) + reach),
    ];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right;) {
        const distance = outside(x + 0.5, y + 0.5);
        const level = Math.max(0, Math.min(LEVELS, Math.round((0.5 - distance) * LEVELS)));
        // No edge is nearer than the distance, so the pixels up to there are all alike.
        const end = Math.min(right, x + Math.max(1, Math.floor(Math.abs(distance))));
        if (level === 0) x = Math.ceil(end);
        for (; x < end; x++)
          pixels[y * width + x] = level === LEVELS ? colour : mix(pixels[y * width + x], colour, level);
      }
    }
  }
}

/** The square of the distance from a point to a piece of line. */
function squareTo(from: Point, to: Point, x: number, y: number): number {
  const [right, down] = [to.x - from.x, to.y - from.y];
  const along = Math.max(
    0,
    Math.min(1, ((x - from.x) * right + (y - from.y) * down) / (right * right + down * down || 1)),
  );
  return (x - from.x - along * right) ** 2 + (y - from.y - along * down) ** 2;
}

function mix(under: Colour, over: Colour, level: number): Colour {
  const channels = (mask: number): number =>
    (((under & mask) * (LEVELS - level) + (over & mask) * level) / LEVELS) & mask;
  return channels(0xff00ff) | channels(0xff00) | (255 << 24);
}
