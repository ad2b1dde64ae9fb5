import { BAR } from '../read/alphabet';
import type { Cut } from '../read/layout';
import type { Drawing } from '../read/read';
import { isBoxDrawing } from '../read/symbols';
import { each, type Task } from '../task';
import { setWalls } from './cells';
import type { Draft } from './change';
import { resized } from './resize';
import { isEndpoint, rowGlue } from './rows';
import { Speller, WALL_NAME } from './speller';
import { insertion, type TextEdit } from './text-edit';

/** The edits that `edit` gives for each strip that has characters of its own, cut as far as it needs. */
export function* eachStrip(
  { layout }: Drawing,
  edit: (cut: Cut, strip: number) => TextEdit[],
): Task<TextEdit[]> {
  const edits: TextEdit[] = [];
  yield* each(layout.strips.count, 4 * layout.strips.weight, (strip) => {
    if (!layout.isHidden(strip)) edits.push(...edit(layout.cut(strip), strip));
  });
  return edits;
}

/** Stretches the maze: a copy of a column, without its marks, goes before it. Every route stays open. */
export function* insertColumn(drawing: Drawing, col: number): Task<Draft> {
  const { grid, layout, sheet } = drawing;
  const { text } = layout.strips;
  const speller = new Speller(drawing);
  const x = col * grid.span - 1;
  const edits = yield* eachStrip(drawing, ({ count, symbols, spans }, strip) => {
    if (x >= count) return [];
    const raw = text.slice(spans[2 * x], spans[2 * x + 1]);
    const blank = speller.spell(speller.floor, strip, x);
    const isLabel = isEndpoint(drawing, symbols[x]) || (sheet.form === 'thin' && symbols[x] !== BAR);
    const copy = isLabel
      ? blank
      : grid.thin || sheet.form === 'two-column'
        ? raw.padEnd(raw > '\u2b00' ? 0 : blank.length)
        : raw;
    const post = text[spans[2 * x - 2]];
    const onWalls = sheet.form === 'thin' && layout.rowOf(strip) % 2 === 0;
    const joint = !onWalls ? ' ' : isBoxDrawing(post) || post === ' ' ? copy[0] : post;
    return [insertion(spans[2 * x], copy + (grid.thin ? joint : speller.glue))];
  });
  return resized(drawing, edits, 0, 1, ([r, c]) => [r, c + +(c >= col)]);
}

/** In a thin-wall drawing the walls after the column go with it, or for the last column those before it. */
export function* deleteColumn(drawing: Drawing, col: number): Task<Draft> {
  const { grid } = drawing;
  const first = col * grid.span - 1 - +(grid.thin && col === grid.cols);
  const edits = yield* eachStrip(drawing, ({ count, spans }) => {
    const end = first + grid.span;
    if (first >= count) return [];
    if (end < count) return [{ from: spans[2 * first], to: spans[2 * end], text: '' }];
    return [{ from: spans[first ? 2 * first - 1 : 0], to: spans[2 * count - 1], text: '' }];
  });
  return resized(drawing, edits, 0, -1, ([r, c]) => (c === col ? undefined : [r, c - +(c > col)]));
}

/** Puts a ring of wall round the maze. A thin-wall drawing has one, so its gaps are closed. */
export function* addBorder(drawing: Drawing): Task<Draft> {
  const { grid, layout } = drawing;
  if (grid.thin) return yield* setWalls(drawing, [...drawing.openings], true);
  const { text, starts, ends, count } = layout.strips;
  const speller = new Speller(drawing);
  const wall = speller.spell(WALL_NAME, 0, 0);
  const sides = yield* eachStrip(drawing, (cut, strip) => {
    const rest = speller.extend(strip, cut, grid.width);
    const left = cut.count ? cut.spans[0] : rest.from;
    return [insertion(left, wall + speller.glue), { ...rest, text: rest.text + speller.glue + wall }];
  });
  const indent = text.slice(starts[0], layout.spanOf(0, 0).from);
  const row =
    indent +
    Array<string>(grid.width + 2)
      .fill(wall)
      .join(speller.glue);
  const glue = rowGlue(drawing);
  const edits = [insertion(starts[0], row + glue), ...sides, insertion(ends[count - 1], glue + row)];
  const draft = resized(drawing, edits, 2, 2, ([r, c]) => [r + 1, c + 1]);
  if (draft.goal !== 'last-row') return draft;
  const exits = Array.from({ length: grid.cols }, (_, col) => col + 1).filter((col) =>
    grid.isOpen(grid.cellAt([grid.rows, col])),
  );
  return { ...draft, goal: exits.length ? exits.map((col) => [grid.rows + 1, col + 1]) : 'last-row' };
}

/** Writes out the floor that an editor has trimmed, so that every cell has a character to paint and hover. */
export function padRows(drawing: Drawing): Task<TextEdit[]> {
  const speller = new Speller(drawing);
  const { width } = drawing.grid;
  return eachStrip(drawing, (cut, strip) => (cut.count < width ? [speller.extend(strip, cut, width)] : []));
}
