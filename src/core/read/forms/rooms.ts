import { asciiText, code } from '../../ascii';
import { IntList } from '../../int-list';
import { DOWN, LEFT, RIGHT, UP } from '../../maze/direction';
import { MAX_CELLS } from '../../maze/grid';
import { each, type Task } from '../../task';
import { BAR, SPACE } from '../text/alphabet';
import { Lines, splitLines } from '../text/lines';
import { Unreadable, problem, refuse } from '../text/problem';
import type { Span } from '../text/span';
import type { Cutter } from './cutters';
import type { Proposal, RoomPlaces } from './form';
import { onLattice } from './lattice';

/** The walls of a room, a bit for each side. */
export const [NORTH, EAST, SOUTH, WEST] = [UP, RIGHT, DOWN, LEFT].map((direction) => 1 << direction);

/** Rooms as a file gives them, in its own order. */
export class RoomList {
  readonly walls = new IntList();
  readonly rows = new IntList();
  readonly cols = new IntList();
  private readonly starts = new IntList();
  private readonly ends = new IntList();

  constructor(readonly text: string) {}

  /** `row` and `col` count from 0. */
  add(row: number, col: number, walls: number, from: number, to: number): void {
    this.rows.push(row);
    this.cols.push(col);
    this.walls.push(walls);
    this.starts.push(from);
    this.ends.push(to);
  }

  get places(): Lines {
    return new Lines(this.text, this.starts.view(), this.ends.view());
  }
}

/** The bits of some sides, from flags in that order. */
export const wallsOf = (sides: number[], isWall: (index: number) => boolean): number =>
  sides.reduce((walls, side, index) => (isWall(index) ? walls | side : walls), 0);

const byCharacter: Cutter = ({ text, at, until }, cells) => {
  for (; at < until; at++) cells.add(text.charCodeAt(at) === SPACE ? SPACE : BAR, at, at + 1);
  return at;
};

/** Draws rooms on a lattice. Each must be there once, and agree with its neighbours about the walls between them. */
export function* proposeRooms(list: RoomList, how: Pick<RoomPlaces, 'isGrid' | 'rewrite'>): Task<Proposal> {
  const { places } = list;
  const [rows, cols] = [list.rows, list.cols].map(
    (indices) => indices.view().reduce((a, b) => Math.max(a, b), 0) + 1,
  );
  const [height, width] = [2 * rows + 1, 2 * cols + 1];
  if (height * width > MAX_CELLS) refuse('too-large', places.first, height, width, MAX_CELLS);

  const roomOf = (entry: number): number => list.rows.items[entry] * cols + list.cols.items[entry];
  const entries = new Int32Array(rows * cols).fill(-1);
  yield* each(places.count, 1, (entry) => (entries[roomOf(entry)] = entry));
  const positionOf = (room: number): [number, number] => [Math.floor(room / cols) + 1, (room % cols) + 1];
  if (entries.includes(-1))
    refuse('missing-room', places.span(places.count - 1), positionOf(entries.indexOf(-1)));

  const spanOf = (room: number): Span => places.span(entries[room]);
  const has = (room: number, side: number): boolean => (list.walls.items[entries[room]] & side) !== 0;
  const agree = (room: number, side: number, next: number, facing: number): void => {
    if (has(room, side) === has(next, facing)) return;
    throw new Unreadable({
      ...problem('rooms-disagree', spanOf(next), positionOf(room), positionOf(next)),
      also: spanOf(room),
    });
  };
  yield* each(rows * cols, 4, (room) => {
    if ((room + 1) % cols !== 0) agree(room, EAST, room + 1, WEST);
    if (room + cols < rows * cols) agree(room, SOUTH, room + cols, NORTH);
  });

  const [post, across, down] = [...'+-|'].map(code);
  const drawn = yield* asciiText(height, width, '', '\n', (y, x) => {
    if (y % 2 === x % 2) return y % 2 ? SPACE : post;
    const room = Math.min(y >> 1, rows - 1) * cols + Math.min(x >> 1, cols - 1);
    const side = y % 2 ? (x < width - 1 ? WEST : EAST) : y < height - 1 ? NORTH : SOUTH;
    return has(room, side) ? (y % 2 ? down : across) : SPACE;
  });
  const roomAt = (offset: number): number | undefined => {
    const entry = places.indexAt(offset);
    return entry >= 0 &&
      offset <
        Math.max(
          places.ends[entry],
          Math.min(places.starts[entry + 1] ?? 0, places.ends[entry] + +!/[\r\n]/.test(list.text[offset])),
        )
      ? roomOf(entry)
      : undefined;
  };
  const lattice = { firstStrips: new Int32Array(height + 1).map((_, row) => row), strokes: '-|' };
  const drawing = onLattice(
    yield* splitLines(drawn),
    byCharacter,
    { across: 2, down: 2, width: width - 1 },
    lattice,
  );
  return { ...drawing, rooms: { ...how, spanOf, roomAt } };
}
