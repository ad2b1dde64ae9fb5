import { MAX_CELLS } from '../maze/grid';
import { each, type Task } from '../task';
import { BAR, SPACE } from './alphabet';
import { Layout } from './layout';
import { lineAt, Lines } from './lines';
import { type Findings, problem, refuse } from './problem';
import { Rows } from './rows';
import type { Sheet } from './sheet';
import { isMark, isVisibleFloor } from './symbols';
import { entriesOf, Table } from './table';

/** Which rows and cells of a ragged text are the maze. */
interface Shape {
  width: number;
  /** The rows to keep, if not all. */
  kept?: Int32Array;
  margin: (y: number) => number;
  padding: number;
}

/** Cuts a sheet and makes a rectangle of it: margins go, trimmed floor comes back, uneven rows are reported. */
export function* tabulate(all: Lines, sheet: Sheet, findings: Findings): Task<Table> {
  const { strips, lattice } = sheet;
  const [claimed, other = claimed] = sheet.header?.map(({ value }) => value) ?? [];
  if (sheet.header?.[1] && claimed * other > MAX_CELLS)
    refuse('too-large', sheet.header[0], claimed, other, MAX_CELLS);
  if (strips.count === 0) refuse('empty', { from: 0, to: 0 });

  const rows = yield* Rows.cut(sheet);
  const lineOf = (y: number): number => lineAt(all, strips.starts[y]).line;
  const { width, kept, margin, padding }: Shape = lattice
    ? { width: lattice.width, margin: () => 0, padding: SPACE }
    : hasSpaceFloor(rows)
      ? padded(rows, sheet, lineOf, findings)
      : exact(rows, sheet, lineOf, findings);
  const height = kept?.length ?? rows.count;
  if (width <= 0) refuse('empty', strips.span(0));
  if (height * width > MAX_CELLS) refuse('too-large', strips.span(0), height, width, MAX_CELLS);

  const perRow = new Int32Array(3 * height);
  const [margins, firsts, lengths] = [0, 1, 2].map((part) =>
    perRow.subarray(part * height, (part + 1) * height),
  );
  yield* each(height, 8, (y) => {
    const row = kept ? kept[y] : y;
    margins[y] = margin(row);
    firsts[y] = rows.offsets[row] + Math.min(margins[y], rows.written(row));
    lengths[y] = Math.max(0, Math.min(width, rows.lengths[row] - margins[y]));
    if (lattice && rows.lengths[row] > width)
      findings.report(problem('askew', strips.span(lattice.firstStrips[y])));
  });
  const shown = kept
    ? new Lines(
        strips.text,
        kept.map((y) => strips.starts[y]),
        kept.map((y) => strips.ends[y]),
      )
    : strips;
  return new Table(rows, new Layout(sheet, shown, rows.alphabet, margins, width), firsts, lengths, padding);
}

function hasSpaceFloor(rows: Rows): boolean {
  const { counts, indents, lengths } = rows;
  const names = entriesOf(rows).map(({ name }) => name);
  if (names.includes('0') && names.includes('1')) return false;
  const isDigits =
    names.every((name) => /^\d$/.test(name) || isMark(name)) && names.some((name) => !isMark(name));
  if (counts[SPACE] > 0 || !(isDigits || names.some(isVisibleFloor))) return true;
  // Spaces stand only at the ends of rows. They are floor if the rows are even with them, and not without.
  const isEven = (size: (y: number) => number): boolean =>
    lengths.every((length, y) => !length || size(y) === size(0));
  if (isEven((y) => lengths[y] - indents[y])) return false;
  return isEven((y) => rows.written(y)) || !isEven((y) => indents[y]);
}

/** Where floor is a space, editors trim it, so short rows are padded. Spaces beyond a wall are margin. */
function padded(rows: Rows, sheet: Sheet, lineOf: (y: number) => number, findings: Findings): Shape {
  const { count, indents, lengths, offsets, symbols, alphabet } = rows;
  let [left, right, written] = [Infinity, 0, 0];
  for (let y = 0; y < count; y++) {
    if (lengths[y]) left = Math.min(left, indents[y]);
    right = Math.max(right, lengths[y]);
    written = Math.max(written, rows.written(y));
  }
  const isSolid = (y: number, x: number): boolean =>
    x < lengths[y] &&
    symbols[offsets[y] + x] !== SPACE &&
    !isVisibleFloor(alphabet.name(symbols[offsets[y] + x]));
  const mostly = (size: number, test: (index: number) => boolean): boolean => {
    const step = Math.ceil(size / 1000);
    let hits = 0;
    for (let index = 0; index < size; index += step) hits += +test(index);
    return hits * step > size / 2;
  };
  const isWalled = (x: number): boolean =>
    mostly(count, (y) => isSolid(y, x)) ||
    [0, count - 1].every((y) => mostly(right - left, (along) => isSolid(y, left + along)));

  const margin = left === 0 || isWalled(left) ? left : 0;
  if (margin < left && right > 0) findings.guess('open-margin');
  const blank = lengths.indexOf(0);
  if (blank >= 0 && right > 0) findings.guess('blank-corridor', lineOf(blank));
  const claimed = claimedWidth(sheet, count);
  const open = claimed !== undefined && claimed >= right - margin ? claimed : written - margin;
  const isOpen = open > right - margin && !isWalled(right - 1);
  return { width: isOpen ? open : right - margin, margin: () => margin, padding: SPACE };
}

/** Anywhere else a short row has lost a cell, and padding it would make a hole. */
function exact(rows: Rows, sheet: Sheet, lineOf: (y: number) => number, findings: Findings): Shape {
  const { indents, lengths } = rows;
  const sizeOf = (y: number): number => lengths[y] - indents[y];
  const kept = lengths.includes(0) ? lengths.map((_, y) => y).filter(sizeOf) : undefined;
  const shape = { width: sizeOf(0), kept, margin: (y: number) => indents[y], padding: BAR };
  if (kept) refuseHalves(rows, sheet, kept.length);
  if (lengths.every((length, y) => !length || sizeOf(y) === shape.width)) return shape;

  const votes = new Map<number, number>();
  lengths.forEach((length, y) => length && votes.set(sizeOf(y), (votes.get(sizeOf(y)) ?? 0) + 1));
  const [usual, share] = [...votes].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0];
  if (votes.size > 5 && share < rows.count / 2) refuse('no-grid', sheet.strips.span(0));
  const claimed = claimedWidth(sheet, kept?.length ?? rows.count);
  const width = claimed !== undefined && votes.has(claimed) ? claimed : usual;
  for (let y = 0; y < rows.count && !findings.full; y++) {
    if (lengths[y] && sizeOf(y) !== width)
      findings.report(problem('uneven-row', sheet.strips.span(y), lineOf(y), sizeOf(y), width));
  }
  return { ...shape, width };
}

function claimedWidth({ header = [] }: Sheet, height: number): number | undefined {
  const [first, second = first] = header.map(({ value }) => value);
  return first === height ? second : second === height ? first : undefined;
}

/** Two unmarked grids of one height, with a blank line between them, are not one maze. */
function refuseHalves(rows: Rows, { strips, header = [] }: Sheet, height: number): void {
  const gap = rows.lengths.indexOf(0);
  const claimed = header.slice(0, 2).map(({ value }) => value);
  if (gap < 2 || gap * 2 !== height || rows.lengths.lastIndexOf(0) - gap + 1 !== rows.count - height) return;
  if (claimed.includes(gap) && !claimed.includes(height)) refuse('paired-matrices', strips.span(0));
  if (!claimed.length && entriesOf(rows).length <= 2) refuse('several-grids', strips.span(gap));
}
