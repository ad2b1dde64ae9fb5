import { columnsFor } from '../arrangement';
import { moved, type Point } from '../paint/pen';
import { swatchWidth } from '../paint/shapes';
import { type Picture, type Size, spanOf } from '../picture';
import type { Shade } from '../shade';
import type { Figure } from './figure';
import { widthOf, wrapped } from './font';

/** How a format sizes what it draws. */
export interface Medium {
  /** The pixels from room to room, given the rooms of all the panels together and the cells of a move. */
  pitchFor: (rooms: Size, span: number) => number;
  /** The size of a point. Without it, that is a share of the page, which is made to fit a slide or a sheet. */
  point?: number;
}

/** With no shade, it is words alone. */
export interface LegendEntry {
  shade?: Shade;
  name: string;
}

/** Where everything lies on a page, in pixels. A text's point is level with its middle. */
export interface PageLayout extends Size {
  pitch: number;
  point: number;
  /** The size of the lettering, or 0 where there is none. */
  em: number;
  heading: Point;
  /** The size of a picture, and the width that its title and counts may take. */
  picture: Size;
  panelWidth: number;
  panels: { corner: Point; title: Point; counts: Point }[];
  legend: (LegendEntry & { at: Point })[];
  caption: { text: string; at: Point }[];
}

const SLIDE: Size = { width: 16, height: 10 };
/** A page has this many points along its longer side, or twice as many to fit numbers in, and this many ems. */
const POINTS = 2048;
const EMS = 42;
/** A maze with more rooms than this along a side is a strip, and a legend under it would be most of the file. */
const LONGEST_LETTERED = 16_384;
/** In ems, as is the height of a line. */
const COUNTS_WIDTH = 19;
const LINE = 1.6;

export function layOut(figure: Figure, picture: Picture, entries: LegendEntry[], medium: Medium): PageLayout {
  const span = spanOf(picture);
  const count = figure.panels.length;
  const columns = columnsFor(count, picture, SLIDE);
  const rows = Math.ceil(count / columns);
  const [cols, lines] = [picture.width, picture.height].map((cells) => Math.floor(cells / span));
  const pitch = medium.pitchFor({ width: cols * columns, height: lines * rows }, span);
  const size = {
    width: Math.ceil((picture.width * pitch) / span),
    height: Math.ceil((picture.height * pitch) / span),
  };
  const [short, long] = [size.width * columns, size.height * rows].sort((a, b) => a - b);
  // The lettering of a long and narrow picture must not dwarf it.
  const extent = Math.min(long, Math.max(short, 256 * pitch, 2 * POINTS));
  const share = Math.min(extent / EMS, columns > 1 ? size.width / COUNTS_WIDTH : Infinity);
  const em =
    Math.max(cols, lines) > LONGEST_LETTERED ? 0 : Math.max(share, pitch * 0.3, 13 * (medium.point ?? 0));
  const margin = Math.ceil(Math.max(pitch / 4, em * (figure.isRuled ? 2.2 : 1.2)));

  const panelWidth = Math.max(size.width, figure.panels[0].counts ? COUNTS_WIDTH * em : 0);
  const across = columns * panelWidth + (columns - 1) * 1.5 * em;
  const inner = Math.max(across, (figure.caption ? 30 : 20) * em);
  let y = em ? 0.9 * em : margin;
  /** Takes the room for a line, and gives its middle. */
  const line = (height = LINE): number => (y += height * em) - (height * em) / 2;

  const heading = { x: margin, y: figure.heading ? line(2.2) : 0 };
  y += (figure.isRuled ? 1.4 : 0.3) * em;
  const panels: PageLayout['panels'] = [];
  for (let row = 0; row < rows; row++) {
    const title = figure.panels[0].title ? line(1.8) : 0;
    const top = Math.round(y);
    y = top + size.height;
    const counts = figure.panels[0].counts ? line(2) : 0;
    y += 0.6 * em;
    const inRow = Math.min(columns, count - panels.length);
    for (let column = 0; column < inRow; column++) {
      const x = margin + inner / 2 + (column - (inRow - 1) / 2) * (panelWidth + 1.5 * em);
      panels.push({
        corner: { x: Math.round(x - size.width / 2), y: top },
        title: { x, y: title },
        counts: { x, y: counts },
      });
    }
  }

  const legend: PageLayout['legend'] = [];
  for (const items of em ? inLines(entries, em, inner) : []) {
    let at = {
      x: margin + (inner - items.reduce((sum, entry) => sum + roomFor(entry, em), -1.4 * em)) / 2,
      y: line(),
    };
    for (const entry of items) {
      legend.push({ ...entry, at });
      at = moved(at, roomFor(entry, em), 0);
    }
  }
  if (figure.caption) y += 0.4 * em;
  const caption = (em && figure.caption ? wrapped(figure.caption, em, inner) : []).map((text) => ({
    text,
    at: { x: margin + inner / 2, y: line(1.45) },
  }));
  return {
    ...{ width: Math.ceil(inner + 2 * margin), height: Math.ceil(y + (em ? 0.9 * em : margin)) },
    ...{
      pitch,
      em,
      point: medium.point ?? extent / POINTS / (figure.label || figure.isRuled ? 2 : 1),
      picture: size,
      panelWidth,
    },
    ...{ heading, panels, legend, caption },
  };
}

/** From an entry's point to its words. */
export const indentOf = ({ shade }: LegendEntry, em: number): number =>
  shade === undefined ? 0 : (swatchWidth(shade) + 0.45) * em;

const roomFor = (entry: LegendEntry, em: number): number =>
  indentOf(entry, em) + widthOf(entry.name, em) + 1.4 * em;

function inLines(entries: LegendEntry[], em: number, width: number): LegendEntry[][] {
  const lines: LegendEntry[][] = [];
  let used = Infinity;
  for (const entry of entries) {
    if (used + roomFor(entry, em) > width + 1.4 * em) {
      lines.push([]);
      used = 0;
    }
    lines[lines.length - 1].push(entry);
    used += roomFor(entry, em);
  }
  return lines;
}
