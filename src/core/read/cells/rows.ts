import { each, type Task } from '../../task';
import { Alphabet, SPACE, TAB } from '../text/alphabet';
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
    yield* each(count, strips.weight, (y) => {
      const strip = lattice ? lattice.firstStrips[y] : y;
      cutter(text, starts[strip], ends[strip], rows.cells, strip);
      rows.close(y);
    });
    rows.sum();
    return rows;
  }

  /** With the spaces at its end. */
  written(y: number): number {
    return this.offsets[y + 1] - this.offsets[y];
  }

  private close(y: number): void {
    const { symbols, alphabet } = this;
    const offset = this.offsets[y];
    let [first, end] = [offset, (this.offsets[y + 1] = this.cells.length)];
    while (end > first && (symbols[end - 1] === SPACE || symbols[end - 1] === TAB)) symbols[--end] = SPACE;
    while (first < end && symbols[first] === SPACE) first++;
    this.indents[y] = first - offset;
    this.lengths[y] = end - offset;
    if (BANKS * alphabet.size > this.tallies.length) {
      const tallies = new Int32Array(2 * BANKS * alphabet.size);
      tallies.set(this.tallies);
      this.tallies = tallies;
    }
    tally(symbols, first, end, this.tallies);
  }

  private sum(): void {
    const { tallies, counts, alphabet } = this;
    for (let symbol = 0; symbol < alphabet.size; symbol++) {
      let count = 0;
      for (let bank = 0; bank < BANKS; bank++) count += tallies[BANKS * symbol + bank];
      counts.push(count);
    }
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
