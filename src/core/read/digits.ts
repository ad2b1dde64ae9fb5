import { each, type Task } from '../task';
import type { Entry, Spot, Table } from './table';

const BORDER_SHARE = 0.85;
/** The narrowest maze with a frame and two corridors. */
const FRAMED = 5;

/**
 * Which of a grid's two digits is wall. Both conventions are common; `one` is the digit that usually is.
 * `marks` are the cells that hold neither, and `start` is where the start is said to be.
 */
export function* wallDigit(
  table: Table,
  zero: number,
  one: number,
  marks: Spot[],
  start?: Spot,
): Task<number> {
  const framing = borderDigit(table, zero, one);
  if (framing === undefined) {
    const isOpenOne = table.at(0, 0) === one && (!start || table.at(...start) === one);
    return marks.length === 0 && isOpenOne ? zero : one;
  }
  const other = framing === one ? zero : one;
  const count = table.entries.find(({ symbol }: Entry) => symbol === other)?.count ?? 0;
  if (other === one && (count === 0 || areAdrift(table, marks, one))) return one;
  if (count === 0) return marks.length ? one : zero;
  // In so small a grid, a border of zeros is no sign of a frame.
  if (other === one && marks.length === 0 && Math.min(table.height, table.width) < FRAMED) return one;
  // It takes more to believe that the walls are the zeros: a small maze is mostly its own frame.
  const { height, width } = table;
  const [area, fewest] = other === one ? [height * width, 2] : [(height - 2) * (width - 2), 4];
  return count < area / 3 && (yield* pieces(table, other)) >= fewest ? other : framing;
}

function borderDigit(table: Table, zero: number, one: number): number | undefined {
  const border = { all: 0, zeros: 0, ones: 0, upper: 0, upperOnes: 0 };
  table.eachOnBorder((y, x) => {
    const symbol = table.at(y, x);
    border.all++;
    border.zeros += +(symbol === zero);
    border.ones += +(symbol === one);
    if (y === table.height - 1) return;
    border.upper++;
    border.upperOnes += +(symbol === one);
  });
  if (Math.min(table.height, table.width) < 3) return undefined;
  const fills = (count: number): boolean => count >= border.all * BORDER_SHARE || count >= border.all - 2;
  if (fills(border.zeros)) return zero;
  return fills(border.ones) || border.upperOnes >= border.upper * BORDER_SHARE ? one : undefined;
}

/** The endpoints are not where a frame of zeros would have them: none is beside a 1, or one is in a corner. */
function areAdrift(table: Table, marks: Spot[], one: number): boolean {
  const { height, width } = table;
  const holdsOne = (y: number, x: number): boolean =>
    y >= 0 && y < height && x >= 0 && x < width && table.at(y, x) === one;
  const isAlone = ([y, x]: Spot): boolean =>
    !(holdsOne(y - 1, x) || holdsOne(y + 1, x) || holdsOne(y, x - 1) || holdsOne(y, x + 1));
  const isCorner = ([y, x]: Spot): boolean => y % (height - 1) === 0 && x % (width - 1) === 0;
  return marks.length > 0 && (marks.every(isAlone) || marks.some(isCorner));
}

/** The pieces that a symbol's cells make, less the holes in them: cells, less joins, plus squares of four. */
function* pieces(table: Table, symbol: number): Task<number> {
  let total = 0;
  yield* each(table.height, 4 * table.width, (y) => {
    for (let x = 0; x < table.width; x++) {
      if (table.at(y, x) !== symbol) continue;
      const left = x > 0 && table.at(y, x - 1) === symbol;
      const above = y > 0 && table.at(y - 1, x) === symbol;
      total += 1 - +left - +above + +(left && above && table.at(y - 1, x - 1) === symbol);
    }
  });
  return total;
}
