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

/** A strip of up to this many characters is cut whole to find one cell. */
const NEAR = 4 * SLICE;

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

  /**
   * Cuts the part of a strip where some cell lies, and tells the column at which that part begins. It passes over
   * pieces while `isBefore` holds of where they end, as noting the places of millions of cells takes long.
   */
  private cutNear(
    strip: number,
    limit: number,
    isBefore: (offset: number, x: number) => boolean,
  ): Cut & { left: number } {
    const { text, starts, ends } = this.strips;
    const [from, to] = [starts[strip], Math.min(ends[strip], limit)];
    if (to - from <= NEAR) return { ...this.cut(strip, limit), left: 0 };
    const margin = this.marginOf(this.rowOf(strip));
    const cut = (at: number, length: number, cells: Cells): number =>
      this.sheet.cutter({ text, strip, from, to, at, until: Math.min(to, at + length) }, cells);
    const passed = new Cells(this.alphabet, NEAR);
    // The part begins a piece early, so that it holds the cell before a separator.
    let [begin, next] = [
      { at: from, cells: 0 },
      { at: from, cells: 0 },
    ];
    while (to - next.at > SLICE) {
      passed.clear();
      const after = { at: cut(next.at, SLICE, passed), cells: next.cells + passed.length };
      if (!isBefore(after.at, after.cells - margin) || after.cells >= margin + this.width) break;
      [begin, next] = [next, after];
    }
    const cells = new Cells(this.alphabet, NEAR + next.at - begin.at, new IntList());
    cut(begin.at, next.at - begin.at + 2 * SLICE, cells);
    return { ...this.cutOf(strip, cells, begin.cells), left: Math.max(0, begin.cells - margin) };
  }

  private cutOf(strip: number, { length, symbols, spans }: Cells, passed = 0): Cut {
    const margin = this.marginOf(this.rowOf(strip)) - passed;
    const first = Math.max(0, margin);
    const end = Math.max(first, Math.min(length, margin + this.width));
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
    const limit = this.strips.starts[strip] + 256 * (x + 1 + this.marginOf(y));
    const { count, spans, left } = this.cutNear(strip, limit, (_, column) => column <= x);
    const at = x - left;
    const end = this.strips.ends[strip];
    return at < count ? { from: spans[2 * at], to: spans[2 * at + 1] } : { from: end, to: end };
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
    const { count, spans, left } = this.cutNear(strip, offset + 64, (end) => end <= offset);
    const y = this.rowOf(strip);
    if (left + count < this.width && offset >= (spans[2 * count - 1] ?? 0) + this.sheet.separator.length)
      return { y, x: left + count };
    let x = count - 1;
    while (x >= 0 && spans[2 * x] > offset) x--;
    return x >= 0 && (x < count - 1 || offset < spans[2 * x + 1] + this.sheet.separator.length)
      ? { y, x: left + x }
      : undefined;
  }
}
