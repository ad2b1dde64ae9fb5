import { refuse } from './problem';
import type { Numbered, Numeral, Pair, Sheet } from './sheet';

/** The numbers that state a maze's size. One number may be both, and `step` is what a new row adds to it. */
export interface Size {
  rows: Numeral;
  cols?: Numeral;
  step: number;
}

/** Matches the numbers round a grid with the lattice that is there. Those left over may be endpoints. */
export function matchHeader(
  sheet: Sheet,
  height: number,
  width: number,
): { size?: Size; numbered?: Numbered } {
  const { header = [], trailer = [], lattice } = sheet;
  const rooms = [(height - 1) / 2, (width - 1) / 2];
  const measures = lattice
    ? [
        [...rooms, 1],
        [height, width, 2],
      ]
    : [
        [height, width, 1],
        [...rooms, 0.5],
      ];

  // A contest's file begins with the number of its cases.
  for (const [first, second, ...rest] of header.length % 2 ? [header, header.slice(1)] : [header]) {
    for (const [rows, cols, step] of measures) {
      const found = (
        size: Omit<Size, 'step'>,
        others: Numeral[],
        colFirst = false,
      ): ReturnType<typeof matchHeader> => ({
        size: { ...size, step },
        numbered: sheet.numbered ?? pairUp([...others, ...trailer], colFirst, rows === cols || !size.cols),
      });
      const odd = second !== undefined && rest.length % 2 === 1;
      if (first?.value === rows && second?.value === cols && !(odd && rows === cols && rest.length > 1)) {
        return found({ rows: first, cols: second }, rest);
      }
      if (first?.value === cols && second?.value === rows && rows !== cols)
        return found({ rows: second, cols: first }, rest, true);
      if (first?.value === rows && (second === undefined || (odd && rows === cols))) {
        return found(
          { rows: first, cols: rows === cols ? first : undefined },
          second ? [second, ...rest] : [],
        );
      }
    }
  }
  const [rows, cols] = measures[0];
  // One number that fits neither side is a title.
  if (header.length > 1 || header[0]?.value === cols || sheet.form === 'moving-ai') {
    const claimed = header.slice(0, 2);
    const at = {
      from: Math.min(...claimed.map(({ from }) => from)),
      to: Math.max(...claimed.map(({ to }) => to)),
    };
    refuse('wrong-size', at, claimed.map(({ value }) => value).join(' x '), rows, cols);
  }
  return { numbered: sheet.numbered ?? (trailer.length === 4 ? pairUp(trailer, false, true) : undefined) };
}

function pairUp(numerals: Numeral[], colFirst: boolean, unordered: boolean): Numbered | undefined {
  const pair = (index: number): Pair => [numerals[index + +colFirst], numerals[index + 1 - +colFirst]];
  if (numerals.length === 2) return { base: 0, lone: pair(0), unordered };
  return numerals.length === 4 ? { base: 0, start: pair(0), goals: [pair(2)], unordered } : undefined;
}
