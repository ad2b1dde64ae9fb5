import type { Sheet } from '../forms/form';
import type { Numbered, Pair } from '../locate/block';
import { refuse } from '../text/problem';
import { type Numeral, spanOver } from '../text/span';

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
  const { header = [], trailer = [], extent = [], numbered } = sheet.stated;
  if (header.length + trailer.length + extent.length === 0) return { numbered };
  const cells = { rows: height, cols: width, step: sheet.lattice ? 2 : 1 };
  const rooms = { rows: (height - 1) / 2, cols: (width - 1) / 2, step: cells.step / 2 };
  const measures = sheet.lattice ? [rooms, cells] : [cells, rooms];

  // A judge's input begins with the number of its cases, and some files with their endpoints.
  const orders = [
    header.length ? header : extent,
    header.length % 2 ? header.slice(1) : [],
    [...header.slice(4), ...header.slice(0, header.length === 6 ? 4 : 0)],
  ];
  for (const numerals of orders) {
    for (const measure of measures) {
      const match = matchSize(numerals, measure);
      if (!match) continue;
      const { size, colFirst = false } = match;
      // A line `9 9` above a line `9x9` gives the size twice.
      const rest =
        match.rest.length === 2 && match.rest.every(({ value }, index) => value === numerals[index].value)
          ? []
          : match.rest;
      return {
        size,
        numbered:
          pairUp([...rest, ...trailer], colFirst, measure.rows !== measure.cols && !!size.cols) ?? numbered,
      };
    }
  }
  const { rows, cols } = measures[0];
  // A line `0 0` above a line `2 3` is a start and a goal. One number that fits neither side is a title.
  const areEnds = header.length === 4 || (header.length === 2 && header.some(({ value }) => value === 0));
  if (!areEnds && (header.length > 1 || header[0]?.value === cols)) {
    const claimed = header.slice(0, 2);
    refuse('wrong-size', spanOver(claimed), claimed.map(({ value }) => value).join(' x '), rows, cols);
  }
  return { numbered: pairUp(areEnds ? [...header, ...trailer] : trailer, false, false) ?? numbered };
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

function pairUp(numerals: Numeral[], colFirst: boolean, isOrdered: boolean): Numbered | undefined {
  const pair = (index: number): Pair => [numerals[index + +colFirst], numerals[index + 1 - +colFirst]];
  if (numerals.length === 2) return { lone: pair(0), isOrdered };
  return numerals.length === 4 ? { start: [pair(0)], goal: [pair(2)], isOrdered } : undefined;
}
