import { refuse } from './problem';
import { type Numbered, type Numeral, type Pair, type Sheet, spanOver } from './sheet';

/** The numbers that state a maze's size. One number may be both, and `step` is what a new row adds to it. */
export interface Size {
  rows: Numeral;
  cols?: Numeral;
  step: number;
}

/** What a header might count: the cells of the lattice, or its rooms. */
interface Measure {
  rows: number;
  cols: number;
  step: number;
}

/** A size, and the numbers after it. */
interface Match {
  size: Size;
  rest: Numeral[];
  colFirst?: boolean;
}

/** Matches the numbers round a grid with the lattice that is there. Those left over may be endpoints. */
export function matchHeader(
  sheet: Sheet,
  height: number,
  width: number,
): { size?: Size; numbered?: Numbered } {
  const { header = [], trailer = [], lattice } = sheet;
  const cells = { rows: height, cols: width, step: lattice ? 2 : 1 };
  const rooms = { rows: (height - 1) / 2, cols: (width - 1) / 2, step: cells.step / 2 };
  const measures = lattice ? [rooms, cells] : [cells, rooms];

  // A contest's file begins with the number of its cases.
  for (const numerals of header.length % 2 ? [header, header.slice(1)] : [header]) {
    for (const measure of measures) {
      const match = matchSize(numerals, measure);
      if (!match) continue;
      const { size, rest, colFirst = false } = match;
      const unordered = measure.rows === measure.cols || !size.cols;
      return { size, numbered: sheet.numbered ?? pairUp([...rest, ...trailer], colFirst, unordered) };
    }
  }
  const { rows, cols } = measures[0];
  // One number that fits neither side is a title.
  if (header.length > 1 || header[0]?.value === cols) {
    const claimed = header.slice(0, 2);
    refuse('wrong-size', spanOver(claimed), claimed.map(({ value }) => value).join(' x '), rows, cols);
  }
  return { numbered: sheet.numbered ?? (trailer.length === 4 ? pairUp(trailer, false, true) : undefined) };
}

function matchSize(numerals: Numeral[], { rows, cols, step }: Measure): Match | undefined {
  const [first, second, ...rest] = numerals;
  const isSquare = rows === cols;
  // With one number for a square's size, the pairs after it make the count odd.
  const hasOneSide = numerals.length === 1 || (isSquare && numerals.length % 2 === 1);
  const isPair = first?.value === rows && second?.value === cols;
  if (isPair && !(hasOneSide && rest.length > 1)) return { size: { rows: first, cols: second, step }, rest };
  if (first?.value === cols && second?.value === rows && !isSquare) {
    return { size: { rows: second, cols: first, step }, rest, colFirst: true };
  }
  if (first?.value !== rows || !hasOneSide) return undefined;
  return { size: { rows: first, cols: isSquare ? first : undefined, step }, rest: numerals.slice(1) };
}

function pairUp(numerals: Numeral[], colFirst: boolean, unordered: boolean): Numbered | undefined {
  const pair = (index: number): Pair => [numerals[index + +colFirst], numerals[index + 1 - +colFirst]];
  if (numerals.length === 2) return { base: 0, lone: pair(0), unordered };
  return numerals.length === 4 ? { base: 0, start: pair(0), goals: [pair(2)], unordered } : undefined;
}
