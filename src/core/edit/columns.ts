import type { Grid, Position } from '../maze/grid';
import { BAR } from '../read/text/alphabet';
import type { Cut } from '../read/cells/layout';
import type { Drawing } from '../read/read';
import { isBoxDrawing, isWide } from '../read/text/symbols';
import type { Task } from '../task';
import { isEndpoint, setWalls } from './cells';
import type { Draft } from './change';
import { countOf, resized, runsOf, without } from './resize';
import { rowGlue } from './rows';
import { CellWriter, WALL_NAME } from './cell-writer';
import { applyEdits, insertion, type TextEdit } from './text-edit';

/** A maze with more strips than this has its edits merged, a batch at a time, as millions would fill the heap. */
const MANY_STRIPS = 2 ** 14;
const BATCH = 2 ** 11;

/** The edits that `edit` gives for each strip that has characters of its own. It may be shown only `count` cells. */
function* eachStrip(
  { layout }: Drawing,
  edit: (cut: Cut, strip: number) => TextEdit[],
  count = Infinity,
): Task<TextEdit[]> {
  const { strips } = layout;
  const edits: TextEdit[] = [];
  let pending: TextEdit[] = [];
  yield* layout.eachCut(0, strips.count, count, (cut, strip) => {
    if (layout.isHidden(strip)) return;
    for (const made of edit(cut, strip)) pending.push(made);
    if (strips.count <= MANY_STRIPS || pending.length < BATCH) return;
    edits.push(...merged(strips.text, pending));
    pending = [];
  });
  return edits.concat(pending);
}

/** Edits in order as one, unless a key's line lies among them: that may get an edit of its own. */
function merged(text: string, edits: TextEdit[]): TextEdit[] {
  const [{ from }, { to }] = [edits[0], edits[edits.length - 1]];
  return text.slice(from, to).includes(':') ? edits : [{ from, to, text: applyEdits(text, edits, from, to) }];
}

/** Stretches the maze: a copy of a column, without its marks, goes before it. Every route stays open. */
export function* insertColumn(drawing: Drawing, col: number): Task<Draft> {
  const { grid, layout, sheet } = drawing;
  const { text } = layout.strips;
  const writer = new CellWriter(drawing);
  const x = col * grid.span - 1;
  const hasWallLines = grid.thin && !sheet.lattice?.sharesLines;

  const copyOf = ({ symbols, spans }: Cut, strip: number): string => {
    const blank = writer.spell(writer.floor, strip, x);
    if (isEndpoint(drawing, symbols[x]) || (hasWallLines && symbols[x] !== BAR)) return blank;
    const raw = text.slice(spans[2 * x], spans[2 * x + 1]);
    const mayBeTrimmed = sheet.columnsAt && !isWide(raw.charCodeAt(0));
    return mayBeTrimmed ? raw.padEnd(writer.spell(' ', strip, x).length) : raw;
  };
  const jointOf = ({ spans }: Cut, strip: number, copy: string): string => {
    if (!grid.thin) return writer.glue;
    if (!hasWallLines || layout.rowOf(strip) % 2) return ' ';
    const post = text[spans[2 * x - 2]];
    return isBoxDrawing(post) || post === ' ' ? copy[0] : post;
  };

  const edits = yield* eachStrip(
    drawing,
    (cut, strip) => {
      if (x >= cut.count) return [];
      const copy = copyOf(cut, strip);
      return [insertion(cut.spans[2 * x], copy + jointOf(cut, strip, copy))];
    },
    x + 1,
  );
  return resized(drawing, edits, 0, 1, ([r, c]) => [r, c + +(c >= col)]);
}

/** In a thin-wall drawing the walls after the column go with it, or for the last column those before it. */
export function* deleteColumns(drawing: Drawing, cols: readonly number[]): Task<Draft> {
  const { grid } = drawing;
  const runs = runsOf(cols);
  const edits = yield* eachStrip(drawing, ({ count, spans }) =>
    runs.flatMap(([left, right]) => {
      const first = left * grid.span - 1 - +(grid.thin && right === grid.cols);
      const end = first + grid.span * (right - left + 1);
      if (first >= count) return [];
      if (end < count) return { from: spans[2 * first], to: spans[2 * end], text: '' };
      return { from: spans[first ? 2 * first - 1 : 0], to: spans[2 * count - 1], text: '' };
    }),
  );
  return resized(drawing, edits, 0, -countOf(runs), ([r, c]) => {
    const col = without(runs, c);
    return col === undefined ? col : [r, col];
  });
}

/** Puts a ring of wall round the maze. A thin-wall drawing has one, so its gaps are closed. */
export function* addBorder(drawing: Drawing): Task<Draft> {
  const { grid, layout, openings } = drawing;
  if (grid.thin) {
    const { edits } = yield* setWalls(drawing, [...openings], true);
    return resized(drawing, edits, 0, 0, (position) => position);
  }
  const { text, starts, ends, count } = layout.strips;
  const writer = new CellWriter(drawing);
  const { glue } = writer;
  const wall = writer.spell(WALL_NAME, 0, 0);
  const sides = yield* eachStrip(drawing, (cut, strip) => {
    const rest = writer.extend(strip, { ...cut, short: 0 }, grid.width);
    const left = insertion(cut.count ? cut.spans[0] : rest.from, ' '.repeat(cut.short) + wall + glue);
    return [left, { ...rest, text: rest.text + glue + wall }];
  });

  // The new rows have the first one's indentation, and its separator at the end if it has one.
  const before = text.slice(starts[0], layout.spanOf(0, 0).from);
  const after = text.slice(layout.spanOf(0, grid.width - 1).to, ends[0]);
  const row = before + (wall + glue).repeat(grid.width + 1) + wall + after;
  const between = rowGlue(drawing);
  const edits = [insertion(starts[0], row + between), ...sides, insertion(ends[count - 1], between + row)];
  const draft = resized(drawing, edits, 2, 2, inward);
  const exits = draft.goal === 'last-row' ? openOfLastRow(grid) : [];
  return exits.length ? { ...draft, goal: exits.map(inward) } : draft;
}

const inward = ([row, col]: Position): Position => [row + 1, col + 1];

const openOfLastRow = (grid: Grid): Position[] =>
  Array.from({ length: grid.cols }, (_, col): Position => [grid.rows, col + 1]).filter((position) =>
    grid.isOpen(grid.cellAt(position)),
  );

/** Writes out the floor that an editor has trimmed, so that every cell has a character to paint and hover. */
export function padRows(drawing: Drawing): Task<TextEdit[]> {
  const writer = new CellWriter(drawing);
  const { width } = drawing.grid;
  return eachStrip(drawing, (cut, strip) => (cut.count < width ? [writer.extend(strip, cut, width)] : []));
}
