import type { Drawing } from '../read/read';
import { isBoxDrawing } from '../read/symbols';
import type { Draft } from './change';
import { resized } from './resize';
import { Speller } from './speller';
import { applyEdits, insertion, lineEndOf } from './text-edit';

/** What stands between two rows: a line's end, and any brackets, quotes and indentation. */
export function rowGlue({ layout: { strips }, sheet }: Drawing): string {
  const { text, starts, ends } = strips;
  const glues = Array.from(starts.subarray(1, 9), (start, strip) => text.slice(ends[strip], start)).filter(
    Boolean,
  );
  const [shortest] = glues.sort((a, b) => a.length - b.length);
  const isLiteral = sheet.form === 'array' || sheet.form === 'json';
  return shortest ?? (isLiteral ? `${text[ends[0]]}, ${text[starts[0] - 1]}` : lineEndOf(text));
}

/** A strip's text, with some of its cells given other symbols. */
export function copyOf(
  drawing: Drawing,
  strip: number,
  nameOf: (x: number, symbol: number) => string | undefined,
): string {
  const { strips } = drawing.layout;
  const cut = drawing.layout.cut(strip);
  const names = new Map<number, string>();
  for (let x = 0; x < drawing.grid.width; x++) {
    const name = nameOf(x, cut.symbols[x]);
    if (name !== undefined) names.set(x, name);
  }
  return applyEdits(
    strips.text,
    new Speller(drawing).respell(strip, names, cut),
    strips.starts[strip],
    strips.ends[strip],
  );
}

export const isEndpoint = ({ legend }: Drawing, symbol: number): boolean =>
  [...legend.start, ...legend.goal].some((entry) => entry.symbol === symbol);

/** Stretches the maze: a copy of a row, without its marks, goes above it. Every route stays open. */
export function insertRow(drawing: Drawing, row: number): Draft {
  const { grid, layout, sheet } = drawing;
  const y = row * grid.span - 1;
  const { first, end } = layout.stripsOf(y);
  const { floor } = new Speller(drawing);
  const emptied = (strip: number): string => copyOf(drawing, strip, (x) => (x % 2 ? ' ' : undefined));
  const lines = grid.thin
    ? Array.from({ length: end - first }, () => emptied(first))
    : [copyOf(drawing, first, (_, symbol) => (isEndpoint(drawing, symbol) ? floor : undefined))];
  if (sheet.form === 'thin') lines.push(emptied([...layout.strips.head(0)].some(isBoxDrawing) ? first : end));
  const glue = rowGlue(drawing);
  const edit = insertion(layout.strips.starts[first], lines.join(glue) + glue);
  return resized(drawing, [edit], 1, 0, ([r, c]) => [r + +(r >= row), c]);
}

/** In a thin-wall drawing the line of walls below the row goes with it, or for the last row the one above. */
export function deleteRow(drawing: Drawing, row: number): Draft {
  const { grid, layout, sheet } = drawing;
  const { starts, ends, text } = layout.strips;
  const isLast = row === grid.rows;
  let { first, end } = layout.stripsOf(row * grid.span - 1);
  if (sheet.form === 'thin' && isLast) first--;
  else if (grid.thin) end++;
  // The glue on one side goes too, but not a comment that stands there.
  const [before, after] = [ends[first - 1], starts[end]];
  const glue = rowGlue(drawing);
  const takesAfter = after !== undefined && (before === undefined || text.startsWith(glue, ends[end - 1]));
  const span = takesAfter
    ? { from: starts[first], to: Math.min(after, ends[end - 1] + glue.length) }
    : { from: Math.max(before, starts[first] - glue.length), to: ends[end - 1] };
  const edits = [{ ...span, text: '' }];
  if (sheet.form === 'underscore' && isLast) {
    const bottom = copyOf(drawing, first - 1, (x) => (x % 2 ? '' : undefined));
    edits.unshift({ from: starts[first - 1], to: ends[first - 1], text: bottom });
  }
  return resized(drawing, edits, -1, 0, ([r, c]) => (r === row ? undefined : [r - +(r > row), c]));
}
