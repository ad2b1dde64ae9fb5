import { type Colour, HALF_DIGIT, hexOf, type Lettering, type Pen, type Point } from '../paint/pen';
import { escapeXml } from '../xml';

/** XML parsers refuse an attribute of many megabytes, and joining one would hold up the host. */
export const SHAPES_PER_PATH = 4096;

const short = (length: number): number => Math.round(length * 100) / 100;
const pair = (x: number, y: number): string => `${short(x)} ${short(y)}`;

/** Writes shapes as they come. Those that follow each other in one style share an element. */
export class SvgPen implements Pen {
  private style = '';
  private shapes: string[] = [];

  constructor(private readonly write: (text: string) => void) {}

  polygon(colour: Colour, corners: readonly Point[]): void {
    this.add(`fill="${hexOf(colour)}"`, `M${corners.map(({ x, y }) => pair(x, y)).join(' ')}z`);
  }

  disc(colour: Colour, { x, y }: Point, radius: number): void {
    const [arc, across] = [`a${pair(radius, radius)} 0 0 0`, 2 * short(radius)];
    this.add(`fill="${hexOf(colour)}"`, `M${pair(x - radius, y)}${arc} ${across} 0${arc} ${-across} 0z`);
  }

  line(colour: Colour, from: Point, to: Point, width: number): void {
    const style = `stroke="${hexOf(colour)}" stroke-width="${short(width)}" stroke-linecap="round"`;
    this.add(style, `M${pair(from.x, from.y)}l${pair(to.x - from.x, to.y - from.y)}`);
  }

  text(colour: Colour, { x, y }: Point, text: string, { size, anchor, bold }: Lettering): void {
    this.flush();
    const place = `x="${short(x)}" y="${short(y + HALF_DIGIT * size)}"`;
    const look = `font-size="${short(size)}" fill="${hexOf(colour)}"${bold ? ' font-weight="bold"' : ''}`;
    this.write(
      `<text ${place} ${look}${anchor === 'middle' ? '' : ` text-anchor="${anchor}"`}>${escapeXml(text)}</text>\n`,
    );
  }

  flush(): void {
    if (this.shapes.length) this.write(`<path ${this.style} d="${this.shapes.join('')}"/>\n`);
    this.shapes = [];
  }

  private add(style: string, shape: string): void {
    if (style !== this.style || this.shapes.length === SHAPES_PER_PATH) this.flush();
    this.style = style;
    this.shapes.push(shape);
  }
}
