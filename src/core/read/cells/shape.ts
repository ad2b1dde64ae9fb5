import { IntList } from '../../int-list';
import { MAX_CELLS } from '../../maze/grid';
import { each, every, type Task } from '../../task';
import type { Sheet } from '../forms/form';
import { BAR, SPACE } from '../text/alphabet';
import type { LineOf } from '../text/lines';
import { type Guess, guess, MOST_PROBLEMS, type Problem, problem, refuse } from '../text/problem';
import { isKnown, isMark, isVisibleFloor } from '../text/symbols';
import { Layout } from './layout';
import { Rows } from './rows';
import { SymbolGrid, talliesOf } from './symbol-grid';

/** Which rows and cells of a ragged text are the maze. */
interface Shape {
  width: number;
  /** The rows to keep, if not all. */
  kept?: Int32Array;
  margin: (y: number) => number;
  padding: number;
  /** Whether it has an outer wall, in which a short row makes a hole. */
  isWalled?: boolean;
  problems?: Problem[];
  guesses?: Guess[];
}

/** A sheet's cells, with what was wrong with their rows and what was assumed of them. */
export interface Rectangle {
  symbols: SymbolGrid;
  problems: Problem[];
  guesses: Guess[];
}

/** A side is judged by this many of its cells. */
const SAMPLE = 1000;
/** Rows of more lengths than this, with none the usual one, are no grid. */
const MOST_LENGTHS = 5;

/** Cuts a sheet and makes a rectangle of it: margins go, trimmed floor comes back, uneven rows are reported. */
export function* rectangleOf(sheet: Sheet, lineOf: LineOf): Task<Rectangle> {
  const { strips, lattice } = sheet;
  refuseClaim(sheet);
  const rows = yield* Rows.cut(sheet);
  if (yield* every(rows.count, 1, (y) => !rows.lengths[y])) refuse('empty', strips.first);

  const shape = lattice
    ? { width: lattice.width, margin: () => 0, padding: SPACE, isWalled: true }
    : yield* ((yield* hasSpaceFloor(rows)) ? padded : exact)(rows, sheet, lineOf);
  const { width, kept, margin, padding, isWalled, problems = [], guesses = [] }: Shape = shape;
  const height = kept?.length ?? rows.count;
  if (height * width > MAX_CELLS) refuse('too-large', strips.first, height, width, MAX_CELLS);

  const perRow = new Int32Array(3 * height);
  const [margins, firsts, lengths] = [0, 1, 2].map((part) =>
    perRow.subarray(part * height, (part + 1) * height),
  );
  const stripOf = (y: number): number => lattice?.firstStrips[y] ?? y;
  let short: [line: number, count: number] | undefined;
  yield* each(height, 8, (y) => {
    const row = kept ? kept[y] : y;
    margins[y] = margin(row);
    firsts[y] = rows.offsets[row] + Math.min(margins[y], rows.written(row));
    lengths[y] = Math.max(0, Math.min(width, rows.lengths[row] - margins[y]));
    if (lattice && rows.lengths[row] > width && problems.length < MOST_PROBLEMS)
      problems.push(problem('askew', strips.span(stripOf(y))));
    // In a drawing of underscores, the top line stops short of the corner.
    const isShort = lengths[y] > 0 && rows.written(row) - margins[y] < width && !(lattice && y % 2 === 0);
    if (isWalled && isShort) (short ??= [lineOf(strips.starts[stripOf(y)]), 0])[1]++;
  });
  const layout = new Layout(
    sheet,
    kept ? strips.pick(kept) : strips,
    rows.alphabet,
    (y) => margins[y],
    width,
  );
  if (short) guesses.push(guess('padded', ...short));
  const symbols = new SymbolGrid(rows, layout, firsts, lengths, padding);
  yield* symbols.count();
  return { symbols, problems, guesses };
}

/** A header may claim any size, so that is checked before anything is allocated. */
function refuseClaim({ stated: { header = [] } }: Sheet): void {
  const [rows, cols] = header;
  if (cols && rows.value * cols.value > MAX_CELLS)
    refuse('too-large', rows, rows.value, cols.value, MAX_CELLS);
}

function* hasSpaceFloor(rows: Rows): Task<boolean> {
  const { counts, indents, lengths } = rows;
  const names = talliesOf(rows).map(({ name }) => name);
  if (names.includes('0') && names.includes('1')) return false;
  if (counts[SPACE] > 0) return true;
  const terrain = names.filter((name) => !isMark(name));
  const isDigits = terrain.length > 0 && terrain.every((name) => /^\d$/.test(name));
  if (!isDigits && !terrain.some(isVisibleFloor)) return true;
  // Spaces stand only at the ends of rows. They are floor if the rows are even with them, and not without.
  const isEven = (size: (y: number) => number): Task<boolean> =>
    every(rows.count, 2, (y) => !lengths[y] || size(y) === size(0));
  if (yield* isEven((y) => lengths[y] - indents[y])) return false;
  return (yield* isEven((y) => rows.written(y))) || !(yield* isEven((y) => indents[y]));
}

function mostly(size: number, test: (index: number) => boolean): boolean {
  const step = Math.ceil(size / SAMPLE);
  let hits = 0;
  for (let index = 0; index < size; index += step) hits += +test(index);
  return hits * step > size / 2;
}

/** Where floor is a space, editors trim it, so short rows are padded. Spaces beyond a wall are margin. */
function* padded(rows: Rows, sheet: Sheet, lineOf: LineOf): Task<Shape> {
  const { count, indents, lengths, offsets, symbols, alphabet } = rows;
  let [left, right, shortest, written] = [Infinity, 0, Infinity, 0];
  yield* each(count, 4, (y) => {
    if (lengths[y]) left = Math.min(left, indents[y]);
    right = Math.max(right, lengths[y]);
    written = Math.max(written, rows.written(y));
    shortest = Math.min(shortest, lengths[y]);
  });
  // Between quotes, every space was meant.
  if (sheet.isEnclosed) return { width: written, margin: () => 0, padding: SPACE, isWalled: true };

  const isSolid = (y: number, x: number): boolean =>
    x < lengths[y] &&
    symbols[offsets[y] + x] !== SPACE &&
    !isVisibleFloor(alphabet.name(symbols[offsets[y] + x]));
  const isSolidRow = (y: number): boolean => mostly(right - left, (along) => isSolid(y, left + along));
  const isWalled = (x: number): boolean =>
    mostly(count, (y) => isSolid(y, x)) || (isSolidRow(0) && isSolidRow(count - 1));

  const margin = left === 0 || isWalled(left) ? left : 0;
  const guesses = margin < left ? [guess('open-margin')] : [];
  if (shortest === 0) guesses.push(guess('blank-corridor', lineOf(sheet.strips.starts[lengths.indexOf(0)])));

  const drawn = right - margin;
  const claimed = claimedWidth(sheet, count);
  const open = claimed !== undefined && claimed >= drawn ? claimed : written - margin;
  const isRagged = shortest < right;
  const width = open > drawn && !isWalled(right - 1) ? open : drawn;
  return { width, margin: () => margin, padding: SPACE, isWalled: isRagged && isWalled(right - 1), guesses };
}

/** Anywhere else a short row has lost a cell, and padding it would make a hole. */
function* exact(rows: Rows, sheet: Sheet, lineOf: LineOf): Task<Shape> {
  const { indents, lengths } = rows;
  const sizeOf = (y: number): number => lengths[y] - indents[y];
  const kept = lengths.includes(0) ? yield* filledRows(rows) : undefined;
  const shape = { width: sizeOf(kept?.[0] ?? 0), kept, margin: (y: number) => indents[y], padding: BAR };
  if (yield* every(rows.count, 2, (y) => !lengths[y] || sizeOf(y) === shape.width)) return shape;

  const votes = new Map<number, number>();
  yield* each(rows.count, 16, (y) => lengths[y] && votes.set(sizeOf(y), (votes.get(sizeOf(y)) ?? 0) + 1));
  const [usual, share] = [...votes].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0];
  if (votes.size > MOST_LENGTHS && share < rows.count / 2) refuse('no-grid', sheet.strips.first);
  const claimed = claimedWidth(sheet, kept?.length ?? rows.count);
  const width = claimed !== undefined && votes.has(claimed) ? claimed : usual;
  // `OOOZ` under rows of the stated three cells ends in a mark for the end of the data.
  const last = kept?.at(-1) ?? rows.count - 1;
  const extra = rows.symbols[rows.offsets[last] + lengths[last] - 1];
  if (
    claimed === width &&
    sizeOf(last) === width + 1 &&
    rows.counts[extra] === 1 &&
    !isKnown(rows.alphabet.name(extra))
  ) {
    rows.counts[extra]--;
    lengths[last]--;
  }
  const problems: Problem[] = [];
  yield* every(rows.count, 2, (y) => {
    if (!lengths[y] || sizeOf(y) === width) return true;
    const at = sheet.strips.span(y);
    return problems.push(problem('uneven-row', at, lineOf(at.from), sizeOf(y), width)) < MOST_PROBLEMS;
  });
  return { ...shape, width, problems };
}

function* filledRows({ count, lengths }: Rows): Task<Int32Array> {
  const filled = new IntList(count);
  yield* each(count, 2, (y) => lengths[y] && filled.push(y));
  return filled.view();
}

function claimedWidth({ stated: { header = [] } }: Sheet, height: number): number | undefined {
  const [first, second = first] = header.map(({ value }) => value);
  return first === height ? second : second === height ? first : undefined;
}
