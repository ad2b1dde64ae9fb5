import { ORDERS } from '../../maze/direction';
import { each, type Task } from '../../task';
import type { Lines } from '../text/lines';
import { guess } from '../text/problem';
import type { Proposal, RoomPlaces, RowForm } from './form';
import { proposeRooms, EAST, NORTH, RoomList, SOUTH, wallsOf, WEST } from './rooms';

const SIDES = [NORTH, EAST, SOUTH, WEST];
const BITS = [1, 2, 4, 8];
/** One mistyped digit can make a room disagree with four neighbours about a wall. With more disagreements, the numbers are tile ids. */
const MOST_AT_ODDS = 4;

/** The numbers of a grid, with the base that they are written in. */
export interface Masks {
  list: RoomList;
  rows: number;
  cols: number;
  radix: 10 | 16;
}

/** Which bit stands for the north, east, south and west, and whether it is set for a wall or for an opening. */
export interface BitOrder {
  bits: number[];
  areWalls: boolean;
}

/** Rows of numbers from 0 to 15: a hex digit each, or split by spaces or commas. */
export function* masksIn(lines: Lines): Task<Masks | undefined> {
  const rows = yield* lines.filter((index) => /\w/.test(lines.head(index)));
  const { text, starts } = rows;
  const isSplit = /[\s,;]/.test(
    rows
      .head(0)
      .replace(/[\s,;]+$/, '')
      .trim(),
  );
  const radix = !isSplit || /[a-df]|e(?![-+])|(?<![.+])\b0[\dx]/i.test(rows.content) ? 16 : 10;
  const list = new RoomList(text);
  const token = isSplit ? /[^\s,;"]+/g : /\S/g;
  let cols = 0;
  const isMasks = yield* rows.every((row) => {
    let col = 0;
    for (const { 0: digits, index } of rows.line(row).matchAll(token)) {
      const value =
        radix === 10 ? Number(digits) : /^(0x)?[\da-f]+$/i.test(digits) ? parseInt(digits, 16) : NaN;
      if (value !== (value & 15)) return false;
      list.add(row, col++, value, starts[row] + index, starts[row] + index + digits.length);
    }
    return col > 0 && (cols ||= col) === col;
  });
  return isMasks ? { list, rows: rows.count, cols, radix } : undefined;
}

/** The order in which neighbours agree about their walls, the border is mostly closed, and there are ways to walk. */
function* orderOf({ list, rows, cols }: Masks): Task<BitOrder | undefined> {
  const values = list.walls.view();
  // How often each value stands left of or above each other one, and on each side of the border.
  const [beside, above] = [new Int32Array(256), new Int32Array(256)];
  const borders = SIDES.map(() => new Int32Array(16));
  yield* each(values.length, 4, (room) => {
    const [value, col] = [values[room], room % cols];
    if (col + 1 < cols) beside[value * 16 + values[room + 1]]++;
    if (room + cols < values.length) above[value * 16 + values[room + cols]]++;
    if (room < cols) borders[0][value]++;
    if (col + 1 === cols) borders[1][value]++;
    if (room + cols >= values.length) borders[2][value]++;
    if (col === 0) borders[3][value]++;
  });
  const seen = new Map<Int32Array, number[]>(
    [beside, above, ...borders].map((tally) => [tally, [...tally.keys()].filter((index) => tally[index])]),
  );
  const count = (tally: Int32Array, test: (index: number) => boolean): number =>
    (seen.get(tally) ?? []).reduce((sum, index) => (test(index) ? sum + tally[index] : sum), 0);

  const judge = ({ bits, areWalls }: BitOrder): number => {
    const isWall = (value: number, side: number): boolean => ((value & bits[side]) !== 0) === areWalls;
    const pairs = (test: (first: boolean, second: boolean) => boolean): number =>
      count(beside, (pair) => test(isWall(pair >> 4, 1), isWall(pair & 15, 3))) +
      count(above, (pair) => test(isWall(pair >> 4, 2), isWall(pair & 15, 0)));
    const [atOdds, passages] = [pairs((a, b) => a !== b), pairs((a, b) => !a && !b)];
    const gaps = borders.reduce((sum, tally, side) => sum + count(tally, (value) => !isWall(value, side)), 0);
    const fits =
      atOdds <= Math.min(MOST_AT_ODDS, passages / 8) &&
      gaps <= Math.max(2, (rows + cols) / 4) &&
      passages >= values.length / 2;
    return fits ? 2 * atOdds + gaps : Infinity;
  };
  const arrangements = ORDERS.map((order) => order.map((side) => BITS[side]));
  const judged = [true, false].flatMap((areWalls) =>
    arrangements.map((bits) => ({ bits, areWalls, flaws: judge({ bits, areWalls }) })),
  );
  const best = judged.reduce((a, b) => (b.flaws < a.flaws ? b : a));
  return best.flaws < Infinity ? best : undefined;
}

export function* proposeMasks({ list, radix }: Masks, { bits, areWalls }: BitOrder): Task<Proposal> {
  const { text, places } = list;
  const walls = Array.from({ length: 16 }, (_, value) =>
    wallsOf(SIDES, (side) => ((value & bits[side]) !== 0) === areWalls),
  );
  list.walls.items = list.walls.items.map((value) => walls[value]);
  const isLowerCase = !/[A-F]/.test(places.content) && /[a-f]/.test(places.content);
  const rewrite: RoomPlaces['rewrite'] = (room, flipped) => {
    const span = places.span(room);
    const digit = walls.indexOf(list.walls.items[room] ^ flipped).toString(radix);
    const lead = radix === 16 ? text.slice(span.from, span.to - 1) : '';
    return { ...span, text: lead + (isLowerCase ? digit : digit.toUpperCase()) };
  };
  return yield* proposeRooms(list, { isGrid: true, rewrite });
}

/** A number a room, with a bit for each of its walls, in any order: `9 5 3` or `0d 05`. */
export const bitmask: RowForm = {
  name: (t) => t('wall bits for each room'),
  *propose({ rows }, { walls, costs, pitch }) {
    if ((walls ?? costs ?? pitch) || !/^[\s"]*[\da-f]/i.test(rows.head(0))) return undefined;
    // Each corner has walls on two sides of its own, so the first and the last row have four values between them.
    const ends = `${rows.head(0)} ${rows.head(rows.count - 1)}`;
    if (
      /[^\s,;\da-fx".+]/i.test(ends) ||
      !/[4-9a-f]|\b1[0-5]\b/i.test(ends) ||
      new Set(ends.match(/\b1[0-5]\b|[\da-f]/gi)).size < 4
    )
      return undefined;
    const masks = yield* masksIn(rows);
    const order = masks && masks.rows > 1 && masks.cols > 1 && (yield* orderOf(masks));
    if (!order) return undefined;
    return { ...(yield* proposeMasks(masks, order)), guesses: [guess('bits', order.bits, order.areWalls)] };
  },
};
