import { during, eachStretch, type Task } from '../../task';
import type { Translate } from '../../translate';
import type { Frame } from '../paint/frame';
import { hexOf } from '../paint/pen';
import { Shade } from '../shade';
import { escapeXml } from '../xml';
import type { Figure } from './figure';
import { Page } from './page';
import { SHAPES_PER_PATH, SvgPen } from './svg-pen';

const PITCH = 16;

/** What merging one cell costs, in cheap operations. */
const CELL_WEIGHT = 4;

/** It has a view box and no size, so it fills whatever page it is put on. It is written in pieces, and never held whole. */
export function* svgOf(t: Translate, figure: Figure, write: (text: string) => void): Task<void> {
  const page = yield* during(0, 0.2, Page.of(t, figure, { pitchFor: () => PITCH }));
  const { width, height } = page.layout;
  const font = 'font-family="Helvetica, Arial, sans-serif" text-anchor="middle"';
  write(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" role="img" ${font}>\n`);
  write(`<title>${escapeXml(figure.name)}</title>\n`);
  write(`<rect width="${width}" height="${height}" fill="${hexOf(page.palette.fills[Shade.Floor])}"/>\n`);
  const pen = new SvgPen(write);
  const fill = (frame: Frame): Task<void> => {
    pen.flush();
    return new Rectangles(frame, write).merge();
  };
  yield* during(0.2, 1, page.draw(pen, { x: 0, y: 0, width, height }, fill));
  pen.flush();
  write('</svg>\n');
}

/** Merges cells of one shade into runs along a row, and runs that repeat row after row into rectangles. */
class Rectangles {
  /** The rectangles that are still growing downwards, each filed under its first column. */
  private readonly shades: Uint8Array;
  private readonly ends: Int32Array;
  private readonly tops: Int32Array;
  /** The rectangles that are finished and not yet written, by shade. */
  private readonly outlines = new Map<Shade, string[]>();

  constructor(
    private readonly frame: Frame,
    private readonly write: (text: string) => void,
  ) {
    const { width } = frame.pyramid.picture;
    this.shades = new Uint8Array(width);
    this.ends = new Int32Array(width);
    this.tops = new Int32Array(width);
  }

  *merge(): Task<void> {
    const { width, height } = this.frame.pyramid.picture;
    // A last row of floor ends every rectangle.
    yield* eachStretch(height + 1, width, (y, from, to) => this.addRuns(y, from, to), CELL_WEIGHT);
    for (const shade of this.outlines.keys()) this.flush(shade);
  }

  private addRuns(y: number, from: number, to: number): void {
    const { shades, ends, tops } = this;
    const { picture } = this.frame.pyramid;
    const shadeAt = (x: number): Shade =>
      y < picture.height ? picture.shades[y * picture.width + x] : Shade.Floor;
    for (let x = from, end = x + 1; x < to; x = end++) {
      const shade = shadeAt(x);
      for (; end < to && shadeAt(end) === shade; end++) this.close(end, y);
      if (shades[x] === +shade && ends[x] === end) continue;
      this.close(x, y);
      shades[x] = shade;
      ends[x] = end;
      tops[x] = y;
    }
  }

  private close(x: number, bottom: number): void {
    const shade: Shade = this.shades[x];
    if (shade === Shade.Floor) return;
    this.shades[x] = Shade.Floor;
    const { columns, rows } = this.frame;
    const [left, top] = [columns.edge(x), rows.edge(this.tops[x])];
    const width = columns.edge(this.ends[x]) - left;
    const outlines = this.outlines.get(shade) ?? [];
    this.outlines.set(shade, outlines);
    if (outlines.push(`M${left} ${top}h${width}v${rows.edge(bottom) - top}h-${width}z`) === SHAPES_PER_PATH)
      this.flush(shade);
  }

  private flush(shade: Shade): void {
    const colour = hexOf(this.frame.palette.grounds[shade]);
    this.write(
      `<path fill="${colour}" shape-rendering="crispEdges" d="${this.outlines.get(shade)?.join('')}"/>\n`,
    );
    this.outlines.delete(shade);
  }
}
