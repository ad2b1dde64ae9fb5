import { formatLattice, LATTICE_KEYWORD, type PixelAxis } from '../../read/bytes/pixel-lattice';
import { STATED_KEYWORD, statedCell } from '../../read/bytes/stated-cells';
import { COST } from '../../maze/grid';
import { during, each, SLICE, type Task } from '../../task';
import { english } from '../../words/translate';
import type { Axis } from '../paint/axis';
import { cellOf, spanOf } from '../picture';
import { Shade } from '../shade';
import { ColourTable } from './colour-table';
import type { Figure } from './figure';
import type { Medium } from './layout';
import { Page } from './page';
import { drawPixels } from './pixels';
import { PngFile } from './png-file';

/** The pixels along the longer side, unless that would leave a cell less than one. */
const LONGEST_SIDE = 4096;
/** A centimetre at 300 dots an inch. */
const MAX_PITCH = 120;

const PRINT: Medium = {
  pitchFor: ({ width, height }, span) =>
    Math.max(span, Math.min(MAX_PITCH, Math.floor(LONGEST_SIDE / Math.max(width, height)))),
};

/** The page is drawn in tiles of about this many pixels, and compressed a band of them at a time. */
const TILE = 2 ** 18;

export function* pngOf(figure: Figure): Task<Uint8Array> {
  const page = yield* during(0, 0.2, Page.of(english, figure, PRINT));
  const { width, height } = page.layout;
  const file = new PngFile(width, height);
  const colours = new ColourTable([...page.palette.fills, ...page.palette.grounds, page.palette.text]);
  const lines = Math.ceil(TILE / width);
  const pixels = new Int32Array(lines * Math.min(width, TILE));
  const band = new Uint8Array(lines * width);
  for (let y = 0; y < height; y += lines) {
    const progress = 0.2 + (0.8 * y) / height;
    // A band of several tiles is one line high.
    for (let x = 0; x < width; x += TILE) {
      const tile = { x, y, width: Math.min(TILE, width - x), height: Math.min(lines, height - y) };
      const part = pixels.subarray(0, tile.width * tile.height);
      yield* during(progress, progress, drawPixels(page, tile, part));
      colours.convert(part, band.subarray(x));
    }
    yield* during(progress, progress, file.addLines(band.subarray(0, Math.min(lines, height - y) * width)));
  }
  return file.end(colours.channels, {
    [LATTICE_KEYWORD]: latticeOf(page),
    [STATED_KEYWORD]: yield* during(1, 1, statedCellsOf(page)),
  });
}

function latticeOf(page: Page): string {
  const { columns, rows, pitch, pyramid } = page.frameOf(0, { ...page.layout, x: 0, y: 0 });
  const { picture } = pyramid;
  const along = (axis: Axis, cells: number): PixelAxis => ({
    from: axis.edge(0),
    count: Math.floor(cells / spanOf(picture)),
    pitch,
    line: picture.thin ? axis.wall : 0,
  });
  return formatLattice([along(columns, picture.width), along(rows, picture.height)]);
}

/** What could not be read back from the colours: the endpoints, the costs, and walls that are not drawn dark. */
function* statedCellsOf({ figure, pyramids }: Page): Task<string> {
  const { grid } = figure.panels[0].scene;
  const { shades } = pyramids[0].picture;
  const parts: string[] = [];
  let next = 0;
  yield* each(shades.length / SLICE, SLICE, (part) => {
    const cells: string[] = [];
    for (let index = part * SLICE; index < Math.min(shades.length, (part + 1) * SLICE); index++) {
      const shade: Shade = shades[index];
      if (shade <= Shade.Wall) continue;
      const cell = cellOf(grid, index);
      const cost = grid.isRoom(cell) ? grid.cells[cell] & COST : 1;
      const symbol =
        shade === Shade.Start
          ? 'S'
          : shade === Shade.Goal
            ? 'E'
            : !grid.isOpen(cell)
              ? '#'
              : cost > 1 && `${cost}`;
      if (!symbol) continue;
      cells.push(statedCell(index - next, symbol));
      next = index + 1;
    }
    parts.push(cells.join(''));
  });
  return parts.join('');
}
