import { each, type Task } from '../task';
import { rounded } from '../words/translate';
import type { Picture } from './picture';
import { printColourOf, Shade } from './shade';
import { DISC_RADIUS, isMarker, type Plate, type Sheet, sheetOf, STAR } from './sheet';

const PITCH = 16;

/** XML parsers refuse an attribute of many megabytes, and joining one would hold up the host. */
const SHAPES_PER_PATH = 4096;

/** What merging one cell costs, in cheap operations. */
const CELL_WEIGHT = 4;

/** It has a view box and no size, so it fills whatever page it is put on. */
export function* svgOf(picture: Picture, title: string): Task<string> {
  const sheet = sheetOf(picture, PITCH);
  const fills = new Paths();
  const markers = new Paths();
  const mergers = sheet.plates.map((plate) => new Merger(plate, picture.width, fills));
  yield* each(picture.height, picture.width * CELL_WEIGHT, (y) => {
    for (const merger of mergers) merger.addRow(y);
    addMarkers(picture, sheet, y, markers);
  });
  for (const merger of mergers) merger.end(picture.height);
  const size = `width="${sheet.width}" height="${sheet.height}"`;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${sheet.width} ${sheet.height}" role="img">\n` +
    `<title>${escapeXml(title)}</title>\n` +
    `<rect ${size} fill="${printColourOf(Shade.Floor)}"/>\n` +
    `${fills.end()}${markers.end()}</svg>\n`
  );
}

/** XML has no way at all to write most control characters, or half of a surrogate pair. */
export const escapeXml = (text: string): string =>
  text
    .replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function addMarkers({ width, shades }: Picture, { plates, room }: Sheet, y: number, paths: Paths): void {
  const { edge } = plates[0];
  for (let x = 0; x < width; x++) {
    const shade: Shade = shades[y * width + x];
    if (isMarker(shade)) paths.add(shade, edge(x), edge(y), shade === Shade.Start ? disc(room) : star(room));
  }
}

function disc(room: number): string {
  const radius = rounded(DISC_RADIUS * room);
  const arc = `a${radius} ${radius} 0 0 0`;
  return `m${rounded(room / 2 - radius)} ${room / 2}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0z`;
}

function star(room: number): string {
  const moves = STAR.map(([x, y], corner) => {
    const [fromX, fromY] = corner === 0 ? [-0.5, -0.5] : STAR[corner - 1];
    return `${rounded((x - fromX) * room)} ${rounded((y - fromY) * room)}`;
  });
  return `m${moves.join(' ')}z`;
}

/** Merges cells of one shade into runs along a row, and runs that repeat row after row into rectangles. */
class Merger {
  /** The rectangles that are still growing downwards, each filed under its first column. */
  private readonly shades: Uint8Array;
  private readonly ends: Int32Array;
  private readonly tops: Int32Array;

  constructor(
    private readonly plate: Plate,
    private readonly width: number,
    private readonly paths: Paths,
  ) {
    this.shades = new Uint8Array(width);
    this.ends = new Int32Array(width);
    this.tops = new Int32Array(width);
  }

  addRow(y: number): void {
    const { shades, ends, tops, width } = this;
    const { shadeAt } = this.plate;
    for (let x = 0, end = 1; x < width; x = end++) {
      const shade = shadeAt(y, x);
      for (; end < width && shadeAt(y, end) === shade; end++) this.close(end, y);
      const above: Shade = shades[x];
      if (above === shade && ends[x] === end) continue;
      this.close(x, y);
      shades[x] = shade;
      ends[x] = end;
      tops[x] = y;
    }
  }

  end(bottom: number): void {
    for (let x = 0; x < this.width; x++) this.close(x, bottom);
  }

  private close(x: number, bottom: number): void {
    const shade: Shade = this.shades[x];
    if (shade === Shade.Floor) return;
    this.shades[x] = Shade.Floor;
    const { edge } = this.plate;
    const left = edge(x);
    const top = edge(this.tops[x]);
    const width = edge(this.ends[x]) - left;
    this.paths.add(shade, left, top, `h${width}v${edge(bottom) - top}h-${width}z`);
  }
}

/** Gathers shapes into `<path>` elements by shade. */
class Paths {
  private readonly shapes = new Map<Shade, string[]>();
  private readonly elements = new Map<Shade, string>();

  add(shade: Shade, x: number, y: number, outline: string): void {
    let shapes = this.shapes.get(shade);
    if (!shapes) this.shapes.set(shade, (shapes = []));
    if (shapes.push(`M${x} ${y}${outline}`) === SHAPES_PER_PATH) this.flush(shade, shapes);
  }

  /** The route goes over the fills that it crosses, and the walls go last, so that nothing bleeds over them. */
  end(): string {
    for (const [shade, shapes] of this.shapes) this.flush(shade, shapes);
    const rank = (shade: Shade): number => (shade === Shade.Wall ? Shade.Goal + 1 : shade);
    // Unlike `join`, adding strings copies nothing.
    return [...this.elements].sort(([a], [b]) => rank(a) - rank(b)).reduce((all, [, text]) => all + text, '');
  }

  private flush(shade: Shade, shapes: string[]): void {
    const element = `<path fill="${printColourOf(shade)}" d="${shapes.join('')}"/>\n`;
    this.elements.set(shade, (this.elements.get(shade) ?? '') + element);
    this.shapes.delete(shade);
  }
}
