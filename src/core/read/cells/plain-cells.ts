import { code } from '../../ascii';
import { FLOOR, GOAL, Grid, MAX_CELLS } from '../../maze/grid';
import { eachStretch, SLICE, type Task } from '../../task';
import { SPACE } from '../text/alphabet';
import type { Lines } from '../text/lines';

const [START_MARK, GOAL_MARK] = [code('S'), code('E')];

const ENCODER = new TextEncoder();
/** The lowest bit of each of a word's four bytes. */
const ONES = 0x01010101;
/** A narrower row is quicker to read a character at a time than to encode. */
const WIDE = 100;

/**
 * Of space (0x20), `#` (0x23) and `.` (0x2e), only `#` has bit 0 set and only `.` bit 3. This gives the character that
 * those two bits stand for, so one that differs from it is none of the three. With `ONES` it does four at once.
 */
const spelling = (wall: number, dot: number, ones: number): number => 0x20 * ones + 3 * wall + 14 * dot;

/** Reads rows that hold only `#`, space, `.`, one `S` and one `E` straight into a grid, and counts them. */
export class PlainCells {
  readonly grid: Grid;
  walls = 0;
  dots = 0;
  /** 0, which is no cell, until they are met. */
  start = 0;
  goal = 0;
  /** For wide rows: a stretch of text as bytes, and views by which to read those and write the grid four at a time. */
  private readonly wide?: { bytes: Uint8Array; from: DataView; into: DataView };

  private constructor(
    private readonly text: string,
    height: number,
    width: number,
  ) {
    this.grid = new Grid(height, width);
    if (width < WIDE) return;
    const bytes = new Uint8Array(Math.min(width, SLICE));
    this.wide = { bytes, from: new DataView(bytes.buffer), into: new DataView(this.grid.cells.buffer) };
  }

  /** Gives nothing unless the rows are all plain and of one length, and none begins or ends with a space. */
  static *read({ text, starts, ends, count }: Lines): Task<PlainCells | undefined> {
    if (!text.includes('S', starts[0]) || !text.includes('E', starts[0])) return undefined;
    const width = ends[0] - starts[0];
    // One long row among short ones must not claim a grid that the text could never fill.
    if (count * width > Math.min(MAX_CELLS, text.length) || !'#.SE'.includes(text[starts[0]]))
      return undefined;
    const cells = new PlainCells(text, count, width);
    let isPlain = true;
    yield* eachStretch(count, width, (y, from, to) => {
      const first = starts[y];
      isPlain &&=
        ends[y] - first === width &&
        text.charCodeAt(first) !== SPACE &&
        text.charCodeAt(first + width - 1) !== SPACE &&
        cells.take(first + from, to - from, cells.grid.at(y, from));
    });
    return isPlain && cells.start && cells.goal ? cells : undefined;
  }

  /** Reads `count` characters from an offset into the cells from `cell` on, and tells whether they were plain. */
  private take(offset: number, count: number, cell: number): boolean {
    const { wide, text } = this;
    if (!wide) return this.takeEach(offset, count, cell);
    const { read, written } = ENCODER.encodeInto(text.slice(offset, offset + count), wide.bytes);
    if (read !== count || written !== count) return false;
    for (let done = 0; done < count; done += 4) {
      done = this.takeWords(wide.from, wide.into, done, count, cell);
      if (!this.takeEach(offset + done, Math.min(4, count - done), cell + done)) return false;
    }
    return true;
  }

  /** Takes four bytes at a time from `index` on while they hold only wall and floor, and tells where it stopped. */
  private takeWords(from: DataView, into: DataView, index: number, count: number, cell: number): number {
    let walls = 0;
    let dots = 0;
    for (; index + 4 <= count; index += 4) {
      const word = from.getInt32(index, true);
      const wall = word & ONES;
      const dot = (word >> 3) & ONES;
      if (word !== spelling(wall, dot, ONES)) break;
      into.setInt32(cell + index, wall ^ ONES, true);
      // The product's top byte is the sum of the four.
      walls += Math.imul(wall, ONES) >> 24;
      dots += Math.imul(dot, ONES) >> 24;
    }
    this.walls += walls;
    this.dots += dots;
    return index;
  }

  private takeEach(offset: number, count: number, cell: number): boolean {
    const { text } = this;
    const { cells } = this.grid;
    let walls = 0;
    let dots = 0;
    for (let index = 0; index < count; index++) {
      const char = text.charCodeAt(offset + index);
      const wall = char & 1;
      const dot = (char >> 3) & 1;
      if (char === spelling(wall, dot, 1)) {
        cells[cell + index] = wall ^ FLOOR;
        walls += wall;
        dots += dot;
      } else if (char === START_MARK && !this.start) cells[(this.start = cell + index)] = FLOOR;
      else if (char === GOAL_MARK && !this.goal) cells[(this.goal = cell + index)] = FLOOR | GOAL;
      else return false;
    }
    this.walls += walls;
    this.dots += dots;
    return true;
  }
}
