import type { Grid } from '../../maze/grid';
import { type Drawing, read } from '../../read/read';
import type { Lines } from '../../read/text/lines';
import { each, eachStretch, type Task } from '../../task';

type Rows = ArrayLike<string>[];

/** A grid of the maze's size in a program's output. */
export interface Picture {
  /** Its first line, and the one after its last. */
  first: number;
  end: number;
  symbolAt: (cell: number) => string;
  /** How often each symbol stands in an open room. */
  counts: Map<string, number>;
  /** It is the maze, symbol for symbol. */
  isEcho: boolean;
  /** It has only the digits 0 to 3, as the classic programs print. */
  isDigits: boolean;
}

/** Some programs print the maze at every step, and their answer is the last. */
const MOST_PICTURES = 3;
const MOST_TRIES = 40;
/** With fewer walls than this a grid must share a symbol with the maze, or any few lines would be a picture. */
const SURE_WALLS = 4;

const SEPARATORS = /[\s,;|[\]'"]+/g;
const LONG_SYMBOL = /[^\s,;|[\]'"]{2}/;

/** `replace` would give a rope with a node for each symbol, and one `split` an array too long for a row of millions. */
const withoutSeparators = (line: string): string =>
  (line.match(/[^]{1,65536}/g) ?? []).map((piece) => piece.split(SEPARATORS).join('')).join('');

/** Ways to cut a line into so many cells. Spaces at its end may have been trimmed. */
const CUTTERS: ((line: string, width: number) => ArrayLike<string> | undefined)[] = [
  (line, width) => {
    const row = LONG_SYMBOL.test(line)
      ? line.split(SEPARATORS, width + 2).filter(Boolean)
      : withoutSeparators(line);
    return row.length === width ? row : undefined;
  },
  (line, width) => {
    const row = /[\ud800-\udfff]|\ufe0f/.test(line) ? [...line.replaceAll('\ufe0f', '')] : line;
    return row.length <= width ? row : undefined;
  },
  (line, width) =>
    line.length <= 2 * width ? line.match(/..?/g)?.map((pair) => pair.trim()[0] ?? ' ') : undefined,
];

const isWordy = (head: string): boolean =>
  /\(\d|^YES|^NO\b/.test(head) || new Set(/[a-z]{3,}/.exec(head)?.[0]).size > 2;

/** The pictures of a maze, the last first. */
export function* picturesIn(lines: Lines, grid: Grid, drawing?: Drawing): Task<Picture[]> {
  const pictures: Picture[] = [];
  const isRow = (index: number): boolean =>
    index >= 0 && lines.length(index) <= 16 * grid.width + 16 && !isWordy(lines.head(index));
  let tries = 0;
  for (let end = lines.count; end > 0 && pictures.length < MOST_PICTURES && tries < MOST_TRIES; end--) {
    if (end % 1024 === 0) yield 0;
    // A row that ends in spaces may be short, but a long list of short lines is no picture.
    const isShort = lines.length(end - 1) < grid.cols;
    if (!isRow(end - 1) || (isShort && lines.count - end >= MOST_TRIES)) continue;
    if (!isShort) tries++;
    for (const [height, cut] of waysToCut(grid, drawing)) {
      const window = end >= height && isRow(end - height) && lines.slice(end - height, end);
      const rows = window && (yield* cut(window));
      if (!rows) continue;
      const picture = yield* pictureOf(rows, grid, drawing);
      if (!picture || isStretched(picture, lines.head(end - 1), drawing)) continue;
      pictures.push({ ...picture, first: end - height, end });
      end -= height - 1;
      break;
    }
  }
  return pictures;
}

/** Whether a line of other text has been taken for the last row: a number, or one whose missing end would be spaces. */
function isStretched(
  { counts, isDigits }: Pick<Picture, 'counts' | 'isDigits'>,
  last: string,
  drawing?: Drawing,
): boolean {
  const floor = drawing?.legend.floor ?? '0';
  const isNumber = /^\s*-?\d+\s*$/.test(last) && ((floor !== '0' && floor !== '1') || counts.has(' '));
  return (
    !isDigits && (isNumber || (!drawing?.grid.thin && floor !== ' ' && counts.has(' ') && counts.has(floor)))
  );
}

function* waysToCut(
  grid: Grid,
  drawing?: Drawing,
): Generator<[height: number, cut: (window: Lines) => Task<Rows | undefined>]> {
  const by = (cut: (line: string) => ArrayLike<string> | undefined) => (window: Lines) => cutBy(window, cut);
  const { height, width, rows, cols, thin } = grid;
  for (const cutter of CUTTERS) {
    // Only the reader can cut a drawing of thin walls.
    const cut = (line: string, count: number): ArrayLike<string> | undefined =>
      thin
        ? [cutter(line, count)].find((row) => row?.length === count && !/[^\s\d,[\]]/.test(line))
        : cutter(line, count);
    yield [height, by((line) => cut(line, width))];
    // A program may draw a frame of its own round the maze.
    yield thin
      ? [rows, by((line) => cut(line, cols))]
      : [height, by((line) => unframed(cut(line, width + 2), width))];
  }
  if (!drawing) return;
  const { layout, sheet } = drawing;
  const strips = sheet.lattice?.sharesLines ? rows + 1 : layout.strips.count;
  // Narrow marks among emoji are padded to two columns.
  for (const pitch of new Set([sheet.pitch, undefined, 2] as const))
    yield [strips, (window) => cutByReader(window, grid, pitch)];
}

const unframed = (row: ArrayLike<string> | undefined, width: number): string[] | undefined =>
  row?.length === width + 2 ? Array.from(row).slice(1) : undefined;

function* cutBy(window: Lines, cut: (line: string) => ArrayLike<string> | undefined): Task<Rows | undefined> {
  const rows: Rows = [];
  const isCut = yield* window.every((index) => {
    const line = window.line(index).trimEnd();
    const row = isWordy(window.head(index)) ? undefined : cut(line);
    return row !== undefined && rows.push(packed(row)) > 0;
  });
  return isCut ? rows : undefined;
}

function* cutByReader(window: Lines, grid: Grid, pitch?: 1 | 2): Task<Rows | undefined> {
  const { drawing, problems } = yield* read(window.content, {
    walls: 'none',
    start: [1, 1],
    goal: [[1, 1]],
    pitch,
  });
  const fits = drawing?.grid.height === grid.height && drawing.grid.width === grid.width;
  return fits && !problems.some(({ code }) => code === 'uneven-row') ? yield* rowsOf(drawing) : undefined;
}

/** An array takes eight bytes or more for a symbol, and a string one or two. */
const packed = (row: ArrayLike<string>): ArrayLike<string> =>
  Array.isArray(row) && row.every((name: string) => name.length === 1) ? row.join('') : row;

function* rowsOf(drawing: Drawing): Task<Rows> {
  const { layout, grid } = drawing;
  const rows: Rows = [];
  yield* each(grid.height, 4 * grid.width, (y) =>
    rows.push(packed(Array.from(layout.symbolsOf(y), (symbol) => layout.alphabet.name(symbol)))),
  );
  return rows;
}

/** Gives nothing for rows that do not show this maze: its walls must be one symbol, which no open cell has. */
function* pictureOf(
  rows: Rows,
  grid: Grid,
  drawing?: Drawing,
): Task<Omit<Picture, 'first' | 'end'> | undefined> {
  const isLattice = rows.length === grid.height;
  const [counts, onWalls] = [new Map<string, number>(), new Map<string, number>()];
  const nameIn = (y: number, x: number): string => rows[y]?.[x] ?? ' ';
  const symbolAt = (cell: number): string =>
    isLattice ? nameIn(grid.y(cell), grid.x(cell)) : nameIn(grid.y(cell) >> 1, grid.x(cell) >> 1);
  let [same, shown, walls, ownWall] = [0, 0, 0, ''];
  let own: ArrayLike<number> = [];
  const compare = (y: number, from: number, to: number): void => {
    if (drawing && from === 0) own = drawing.layout.symbolsOf(y);
    for (let x = from, cell = grid.at(y, from); x < to; x++, cell++) {
      const isOpen = grid.isOpen(cell);
      if (!grid.isRoom(cell) && (isOpen || !isLattice)) continue;
      const [name, tally] = [symbolAt(cell), isOpen ? counts : onWalls];
      tally.set(name, (tally.get(name) ?? 0) + 1);
      const ownName = drawing && x < own.length ? drawing.layout.alphabet.name(own[x]) : ' ';
      if (!isOpen) [walls, ownWall] = [walls + 1, ownName];
      if (name === ownName) same += name === ' ' ? 0 : 1;
      else shown++;
    }
  };
  yield* eachStretch(grid.height, grid.width, compare, 16);
  const isDigits = [...counts.keys(), ...onWalls.keys()].every((name) => /^[0-3]$/.test(name));
  const [wall, most = 0] = [...onWalls].sort((a, b) => b[1] - a[1])[0] ?? [];
  const areWallsShown = grid.thin ? isLattice && wall !== ' ' : 2 * most >= walls && !counts.has(wall);
  const isPicture =
    isDigits ||
    (areWallsShown && (same > 0 || most >= SURE_WALLS || (walls > 0 && counts.has('*')))) ||
    (walls <= 2 && same > 1 && !counts.has(ownWall)) ||
    (counts.size === 1 && counts.has('*'));
  return isPicture ? { symbolAt, counts, isEcho: shown === 0, isDigits } : undefined;
}
