import { SLICE, type Task } from '../../task';
import { Alphabet, ASCII, SPACE, TAB } from '../text/alphabet';
import { Cells } from '../forms/cutters';
import type { Sheet } from '../forms/form';

/** Each symbol has this many counters, so that in a run of it one increment need not wait for the last. */
const BANKS = 4;

/** A sheet's rows, cut into symbols, each as long as it was written. */
export class Rows {
  readonly alphabet = new Alphabet();
  readonly symbols: Uint16Array;
  /** How often each symbol occurs between the first and the last cell of a row that is not a space. */
  readonly counts: number[] = [];
  /** For each row: where it begins among the symbols, and with one more, where the last one ends. */
  readonly offsets: Int32Array;
  /** For each row: the spaces before its first other cell, and its length without the spaces after its last. */
  readonly indents: Int32Array;
  readonly lengths: Int32Array;
  private readonly cells: Cells;
  private tallies = new Int32Array(BANKS * this.alphabet.size);
  /** For each ASCII symbol, an index among the symbols before which it does not occur. */
  private readonly absentUntil: number[] = [];
  private checked = 0;

  private constructor(
    readonly count: number,
    capacity: number,
  ) {
    this.cells = new Cells(this.alphabet, capacity);
    this.symbols = this.cells.symbols;
    const perRow = new Int32Array(3 * count + 1);
    this.indents = perRow.subarray(0, count);
    this.lengths = perRow.subarray(count, 2 * count);
    this.offsets = perRow.subarray(2 * count);
  }

  static *cut({ strips, cutter, lattice }: Sheet): Task<Rows> {
    const { text, starts, ends, whole } = strips;
    const count = lattice ? lattice.firstStrips.length - 1 : strips.count;
    const rows = new Rows(count, (whole.to - whole.from + count) * (lattice?.sharesLines ? 2 : 1));
    let y = 0;
    yield* strips.eachPiece((strip, at, until) => {
      const to = ends[strip];
      // The first line of a tall room speaks for the others.
      if (lattice && strip !== lattice.firstStrips[y]) return to;
      const first = rows.cells.length;
      const end = cutter({ text, strip, from: starts[strip], to, at, until }, rows.cells);
      rows.tally(first);
      if (end >= to) rows.close(y++);
      return end;
    });
    for (let symbol = 0; symbol < rows.alphabet.size; symbol++) rows.counts.push(rows.countOf(symbol));
    return rows;
  }

  /** With the spaces at its end. */
  written(y: number): number {
    return this.offsets[y + 1] - this.offsets[y];
  }

  /** Where a search for a symbol may begin. A goal is often the last of millions of cells. */
  earliest(symbol: number): number {
    return this.absentUntil[symbol] ?? 0;
  }

  /** Counts the symbols that have been cut from `first` on. */
  private tally(first: number): void {
    const { symbols, alphabet, cells } = this;
    if (BANKS * alphabet.size > this.tallies.length) {
      const tallies = new Int32Array(2 * BANKS * alphabet.size);
      tallies.set(this.tallies);
      this.tallies = tallies;
    }
    tally(symbols, first, cells.length, this.tallies);
    if (cells.length < this.checked + SLICE) return;
    this.checked = cells.length;
    // A space or a bar may yet be written over an earlier symbol.
    for (let symbol = SPACE + 1; symbol < ASCII; symbol++)
      if (this.countOf(symbol) === 0) this.absentUntil[symbol] = cells.length;
  }

  /** Ends a row. The spaces at its ends are taken out of the count. */
  private close(y: number): void {
    const { symbols, tallies } = this;
    const offset = this.offsets[y];
    let [first, end] = [offset, (this.offsets[y + 1] = this.cells.length)];
    while (end > first && (symbols[end - 1] === SPACE || symbols[end - 1] === TAB)) {
      tallies[BANKS * symbols[--end]]--;
      symbols[end] = SPACE;
    }
    while (first < end && symbols[first] === SPACE) first++;
    tallies[BANKS * SPACE] -= first - offset;
    this.indents[y] = first - offset;
    this.lengths[y] = end - offset;
  }

  private countOf(symbol: number): number {
    let count = 0;
    for (let bank = 0; bank < BANKS; bank++) count += this.tallies[BANKS * symbol + bank];
    return count;
  }
}

function tally(symbols: Uint16Array, first: number, end: number, tallies: Int32Array): void {
  let index = first;
  for (; index + BANKS <= end; index += BANKS) {
    tallies[BANKS * symbols[index]]++;
    tallies[BANKS * symbols[index + 1] + 1]++;
    tallies[BANKS * symbols[index + 2] + 2]++;
    tallies[BANKS * symbols[index + 3] + 3]++;
  }
  while (index < end) tallies[BANKS * symbols[index++]]++;
}
