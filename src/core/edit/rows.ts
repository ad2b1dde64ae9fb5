import type { Span } from '../read/text/span';
import type { Drawing } from '../read/read';
import { isEndpoint } from './cells';
import type { Draft } from './change';
import { countOf, resized, runsOf, without } from './resize';
import { CellWriter, WALL_NAME } from './cell-writer';
import { applyEdits, insertion, lineEndOf, type TextEdit } from './text-edit';

/** What stands between two rows: a line's end, and any brackets, quotes and indentation. */
export function rowGlue({ layout: { strips }, sheet }: Drawing): string {
  const { text, starts, ends } = strips;
  const glues = Array.from(starts.subarray(1, 9), (start, above) => text.slice(ends[above], start));
  // A longer one holds a comment or a blank line.
  const [shortest] = glues.filter(Boolean).sort((a, b) => a.length - b.length);
  return shortest ?? (sheet.isEnclosed ? `${text[ends[0]]}, ${text[starts[0] - 1]}` : lineEndOf(text));
}

/** A strip's text, with some of its cells given other symbols. */
function copyOf(
  drawing: Drawing,
  strip: number,
  nameOf: (x: number, symbol: number) => string | undefined,
): string {
  const { text, starts, ends } = drawing.layout.strips;
  const cut = drawing.layout.cut(strip);
  const names = Array.from({ length: drawing.grid.width }, (_, x) => nameOf(x, cut.symbols[x]));
  return applyEdits(text, new CellWriter(drawing).respell(strip, names, cut), starts[strip], ends[strip]);
}

/** Stretches the maze: a copy of a row, without its marks, goes above it. Every route stays open. */
export function insertRow(drawing: Drawing, row: number): Draft {
  const { grid, layout, sheet } = drawing;
  const { first, end } = layout.stripsOf(row * grid.span - 1);
  const { floor, drawsBoxes } = new CellWriter(drawing);
  const unmarked = (strip: number): string =>
    copyOf(drawing, strip, (x, symbol) =>
      (grid.thin && x % 2) || isEndpoint(drawing, symbol) ? floor : undefined,
    );
  const lines = Array<string>(end - first).fill(unmarked(first));
  // The posts of a box drawing show which walls meet there, and only those that run down go on.
  if (grid.thin && !sheet.lattice?.sharesLines) lines.push(unmarked(drawsBoxes ? first : end));
  const glue = rowGlue(drawing);
  const edit = insertion(layout.strips.starts[first], lines.join(glue) + glue);
  return resized(drawing, [edit], 1, 0, ([r, c]) => [r + +(r >= row), c]);
}

export function deleteRows(drawing: Drawing, rows: readonly number[]): Draft {
  const runs = runsOf(rows);
  const edits = runs.flatMap(([top, bottom]) => removal(drawing, top, bottom));
  return resized(drawing, edits, -countOf(runs), 0, ([r, c]) => {
    const row = without(runs, r);
    return row === undefined ? row : [row, c];
  });
}

/** In a thin-wall drawing the line of walls below a row goes with it, or for the last row the one above. */
function removal(drawing: Drawing, top: number, bottom: number): TextEdit[] {
  const { grid, layout, sheet } = drawing;
  const isLast = bottom === grid.rows;
  let { first } = layout.stripsOf(top * grid.span - 1);
  let { end } = layout.stripsOf(bottom * grid.span - 1);
  if (grid.thin && !sheet.lattice?.sharesLines && isLast) first--;
  else if (grid.thin) end++;
  const edits = [{ ...spanWithGlue(drawing, first, end), text: '' }];
  if (!sheet.lattice?.sharesLines || !isLast) return edits;
  const below = (x: number): string => (drawing.openings.has(grid.at(grid.height - 1, x)) ? ' ' : WALL_NAME);
  return [
    {
      ...layout.strips.span(first - 1),
      text: copyOf(drawing, first - 1, (x) => (x % 2 ? below(x) : undefined)),
    },
    ...edits,
  ];
}

/** Some strips and the glue on one side of them, but not a comment that stands there. */
function spanWithGlue(drawing: Drawing, first: number, end: number): Span {
  const { starts, ends, text, count } = drawing.layout.strips;
  const [from, to] = [starts[first], ends[end - 1]];
  if (drawing.sheet.stated.hasRowNumbers)
    return end < count ? { from, to: starts[end] } : { from: ends[first - 1], to };
  const glue = rowGlue(drawing);
  if (end < count && text.startsWith(glue, to)) return { from, to: Math.min(starts[end], to + glue.length) };
  if (first > 0 && text.endsWith(glue, from))
    return { from: Math.max(ends[first - 1], from - glue.length), to };
  // With a comment on each side, only the row's own brackets and quotes go.
  const [, close = '', open = ''] = /^(\S*)[^]*?(\S*)$/.exec(glue) ?? [];
  const closed = text.startsWith(close, to) ? close : close.replace(/[,;]$/, '');
  return { from: from - open.length, to: to + closed.length };
}
