import { IntList } from '../../int-list';
import { SLICE, type Task } from '../../task';
import type { Alphabet } from '../text/alphabet';
import { Cells } from '../forms/cutters';
import type { Lines } from '../text/lines';
import type { Span } from '../text/span';
import type { Sheet } from '../forms/form';

/** The cells that one strip really has: where floor is a space, trailing ones may have been trimmed. */
export interface Cut {
  count: number;
  /** How many cells of the margin it lacks too. */
  short: number;
  symbols: Uint16Array;
  /** Where each cell begins and ends. */
  spans: Int32Array;
}

/** Room for this many more cells spares a new buffer for each strip that is a little longer. */
const SPARE = 64;

/** Where each cell of the lattice sits in the text. It keeps nothing per cell, and cuts a strip when asked. */
export class Layout {
  constructor(
    private readonly sheet: Sheet,
    readonly strips: Lines,
    readonly alphabet: Alphabet,
    /** How many of a row's cells are margin. */
    private readonly marginOf: (y: number) => number,
    readonly width: number,
  ) {}

  /** Where a problem of the whole maze is shown. */
  get first(): Span {
    return this.sheet.rooms?.spanOf(0) ?? this.strips.first;
  }

  /** A row has one strip, but for the rooms of a thin-wall drawing, which may be several lines tall. */
  stripsOf(y: number): { first: number; end: number } {
    const firsts = this.sheet.lattice?.firstStrips;
    return firsts ? { first: firsts[y], end: firsts[y + 1] } : { first: y, end: y + 1 };
  }

  rowOf(strip: number): number {
    const firsts = this.sheet.lattice?.firstStrips;
    if (!firsts) return strip;
    const period = firsts[2];
    return 2 * Math.floor(strip / period) + Math.min(1, strip % period);
  }

  /** In a drawing of underscores a wall below a room has no characters of its own. */
  isHidden(strip: number): boolean {
    return !!this.sheet.lattice?.sharesLines && strip > 0 && strip % 2 === 0;
  }

  /** Cuts a strip, as far as the offset `limit`. */
  cut(strip: number, limit = Infinity): Cut {
    const from = this.strips.starts[strip];
    const to = Math.max(from, Math.min(this.strips.ends[strip], limit));
    const cells = new Cells(this.alphabet, to - from + 1, new IntList());
    this.sheet.cutter({ text: this.strips.text, strip, from, to, at: from, until: to }, cells);
    return this.cutOf(strip, cells);
  }

  /** The symbols of the cells that a row really has. Without their places, that is many times quicker than `cut`. */
  symbolsOf(y: number): Uint16Array {
    const strip = this.stripsOf(y).first;
    const { from, to } = this.strips.span(strip);
    const cells = new Cells(this.alphabet, to - from + 1);
    this.sheet.cutter({ text: this.strips.text, strip, from, to, at: from, until: to }, cells);
    const first = this.marginOf(y);
    return cells.symbols.slice(first, Math.min(cells.length, first + this.width));
  }

  /**
   * Cuts the strips from `first` up to `end` in turn, a long one in slices and no further than it must to have
   * `count` cells. A cut is good only until the next is made.
   */
  eachCut(first: number, end: number, count: number, visit: (cut: Cut, strip: number) => void): Task<void> {
    const { text, starts, ends } = this.strips;
    let cells = new Cells(this.alphabet, 0, new IntList());
    return this.strips.slice(first, end).eachPiece((index, at, until) => {
      const strip = first + index;
      const [from, to] = [starts[strip], ends[strip]];
      const wanted = this.marginOf(this.rowOf(strip)) + count;
      const room = Math.min(to - from + 1, wanted + 2 * SLICE);
      if (cells.symbols.length < room)
        cells = new Cells(this.alphabet, room + SPARE, new IntList(2 * (room + SPARE)));
      if (at === from) cells.clear();
      const stop = this.sheet.cutter({ text, strip, from, to, at, until }, cells);
      if (stop < to && cells.length < wanted) return stop;
      visit(this.cutOf(strip, cells), strip);
      return to;
    });
  }

  private cutOf(strip: number, { length, symbols, spans }: Cells): Cut {
    const first = this.marginOf(this.rowOf(strip));
    const end = Math.max(first, Math.min(length, first + this.width));
    return {
      count: end - first,
      short: Math.max(0, first - length),
      symbols: symbols.subarray(first, end),
      spans: (spans as IntList).items.subarray(2 * first, 2 * end),
    };
  }

  /** A cell that was trimmed away is at the end of its line. A wall that a room gives is at that room. */
  spanOf(y: number, x: number): Span {
    const { rooms } = this.sheet;
    const cols = this.width >> 1;
    if (rooms) return rooms.spanOf(Math.max(0, (y - 1) >> 1) * cols + Math.max(0, (x - 1) >> 1));
    const strip = this.stripsOf(y).first;
    // No cell takes more characters than this, and a row may have millions.
    const { count, spans } = this.cut(strip, this.strips.starts[strip] + 256 * (x + 1 + this.marginOf(y)));
    const end = this.strips.ends[strip];
    return x < count ? { from: spans[2 * x], to: spans[2 * x + 1] } : { from: end, to: end };
  }

  /** The cell at an offset. A separator belongs to the cell before it. */
  cellAt(offset: number): { y: number; x: number } | undefined {
    const { rooms } = this.sheet;
    if (rooms) {
      const [room, cols] = [rooms.roomAt(offset), this.width >> 1];
      return room === undefined ? room : { y: 2 * Math.floor(room / cols) + 1, x: 2 * (room % cols) + 1 };
    }
    let strip = this.strips.indexAt(offset);
    if (this.isHidden(strip)) strip--;
    if (strip < 0 || offset > this.strips.ends[strip]) return undefined;
    const { count, spans } = this.cut(strip, offset + 64);
    const y = this.rowOf(strip);
    if (count < this.width && offset >= (spans[2 * count - 1] ?? 0) + this.sheet.separator.length)
      return { y, x: count };
    let x = count - 1;
    while (x >= 0 && spans[2 * x] > offset) x--;
    return x >= 0 && (x < count - 1 || offset < spans[2 * x + 1] + this.sheet.separator.length)
      ? { y, x }
      : undefined;
  }
}
