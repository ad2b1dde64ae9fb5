import type { Grid } from '../../maze/grid';
import { lastAtMost } from '../../int-list';
import { each, eachStretch, repeat, SLICE, type Task } from '../../task';
import { BAR } from '../text/alphabet';
import type { Layout } from './layout';
import type { Span } from '../text/span';
import type { Rows } from './rows';
import { isCorner, isStroke, VERTICAL } from '../text/symbols';

/** A symbol that a maze holds, and how often. */
export interface Tally {
  symbol: number;
  name: string;
  count: number;
  /** Its first few places, once they have been looked for. */
  spots?: Spot[];
}

const FEW_SPOTS = 10;

export type Spot = readonly [y: number, x: number];

export const talliesOf = ({ counts, alphabet }: Rows): Tally[] => {
  const tallies: Tally[] = [];
  for (let symbol = 0; symbol < alphabet.size; symbol++) {
    if (counts[symbol]) tallies.push({ symbol, name: alphabet.name(symbol), count: counts[symbol] });
  }
  return tallies.sort((a, b) => b.count - a.count);
};

/** A rectangle of symbols. */
export class SymbolGrid {
  readonly height: number;
  readonly width: number;
  /** Commonest first. */
  tallies: Tally[] = [];
  /** The symbols round the edge, clockwise from the top left, each cell once. */
  readonly border: Uint16Array;
  /** How often each symbol stands in the border above the last row, and in that row. */
  private readonly above: number[] = [];
  private readonly below: number[] = [];

  /** It is not ready until `count` has run. */
  constructor(
    private readonly rows: Rows,
    readonly layout: Layout,
    /** For each row: where its first cell is among the symbols, and how many it has. */
    private readonly firsts: Int32Array,
    private readonly lengths: Int32Array,
    /** What fills a short row. */
    private readonly padding: number,
  ) {
    this.height = firsts.length;
    this.width = layout.width;
    const { height, width } = this;
    this.border = new Uint16Array(height * width - Math.max(0, height - 2) * Math.max(0, width - 2));
  }

  /** Walks the border and counts the symbols. A `+-|` or box-drawing frame is wall, whatever those mean inside it. */
  *count(): Task<void> {
    const { border, rows } = this;
    const isFramed = this.isFramed();
    yield* each(border.length, isFramed ? 16 : 4, (index) => {
      const [y, x] = [this.borderY(index), this.borderX(index)];
      let symbol = this.at(y, x);
      if (isFramed && isStroke(rows.alphabet.name(symbol))) {
        rows.counts[symbol]--;
        rows.counts[BAR]++;
        symbol = rows.symbols[this.firsts[y] + x] = BAR;
      }
      border[index] = symbol;
      const counts = y < this.height - 1 ? this.above : this.below;
      counts[symbol] = (counts[symbol] ?? 0) + 1;
    });
    this.tallies = talliesOf(rows);
  }

  /** Where a problem of the whole is shown. */
  get first(): Span {
    return this.layout.first;
  }

  at(y: number, x: number): number {
    return x < this.lengths[y] ? this.rows.symbols[this.firsts[y] + x] : this.padding;
  }

  spanOf([y, x]: Spot): Span {
    return this.layout.spanOf(y, x);
  }

  /** Where a symbol first stands. One that is only in the excess of a long row has no cell. */
  firstOf(tally: Tally): Span {
    const [spot] = this.find(tally);
    return spot ? this.spanOf(spot) : this.first;
  }

  /** The row of a cell of the `border`. */
  borderY(index: number): number {
    const [bottom, right] = [this.height - 1, this.width - 1];
    return Math.max(0, Math.min(index - right, bottom, 2 * (right + bottom) - index));
  }

  borderX(index: number): number {
    const [bottom, right] = [this.height - 1, this.width - 1];
    return Math.max(0, Math.min(index, right, 2 * right + bottom - index));
  }

  /** How many cells of the border hold one of some symbols, and how many it has. `isOpenBelow` leaves the last row out. */
  onBorder(names: readonly string[], isOpenBelow = false): { count: number; all: number } {
    const { above, below, border, width, layout } = this;
    const count = names
      .map((name) => layout.alphabet.ofToken(name))
      .reduce((sum, symbol) => sum + (above[symbol] ?? 0) + (isOpenBelow ? 0 : (below[symbol] ?? 0)), 0);
    return { count, all: border.length - (isOpenBelow ? width : 0) };
  }

  /** The first few places of a symbol, in reading order. */
  find(tally: Tally): Spot[] {
    if (tally.spots) return tally.spots;
    const spots: Spot[] = (tally.spots = []);
    const step = this.seeker(tally, (y, x) => spots.push([y, x]));
    while (spots.length < FEW_SPOTS && step());
    return spots;
  }

  /** Visits every place of a symbol, in reading order. */
  eachOf(tally: Tally, visit: (y: number, x: number) => void): Task<void> {
    return repeat(this.seeker(tally, visit), () => 1, SLICE / 4);
  }

  /** Writes what each symbol stands for into the rows of a grid. */
  translate(values: Uint8Array, grid: Grid): Task<void> {
    const { firsts, lengths } = this;
    const into = grid.cells;
    return eachStretch(this.height, this.width, (y, from, to) => {
      const at = grid.at(y, 0);
      const end = Math.max(from, Math.min(to, lengths[y]));
      translateRow(this.rows.symbols, firsts[y] + from, end - from, values, into, at + from);
      if (end < to) into.fill(values[this.padding], at + end, at + to);
    });
  }

  /** Makes a step that goes to a symbol's next place, and tells whether there may be more. */
  private seeker({ symbol, count }: Tally, visit: (y: number, x: number) => void): () => boolean {
    let [index, left] = [this.rows.earliest(symbol) - 1, count];
    return () => {
      index = this.rows.symbols.indexOf(symbol, index + 1);
      if (index < 0) return false;
      const y = Math.max(0, lastAtMost(this.firsts, index));
      const x = index - this.firsts[y];
      if (x < 0 || x >= this.lengths[y]) return true;
      visit(y, x);
      return --left > 0;
    };
  }

  private isFramed(): boolean {
    const { height, width } = this;
    const nameAt = (y: number, x: number): string => this.rows.alphabet.name(this.at(y, x));
    if (height < 3 || !isCorner(nameAt(0, 0)) || !isCorner(nameAt(height - 1, width - 1))) return false;
    // In `+#++ / +#+# / ++++` a plus is floor.
    return [1, height - 2].some((y) => [0, width - 1].some((x) => VERTICAL.includes(nameAt(y, x))));
  }
}

function translateRow(
  symbols: Uint16Array,
  from: number,
  count: number,
  values: Uint8Array,
  into: Uint8Array,
  at: number,
): void {
  const end = from + count;
  // Four at a time, as the loop's own checks cost as much as a cell does.
  for (; from + 4 <= end; from += 4, at += 4) {
    into[at] = values[symbols[from]];
    into[at + 1] = values[symbols[from + 1]];
    into[at + 2] = values[symbols[from + 2]];
    into[at + 3] = values[symbols[from + 3]];
  }
  while (from < end) into[at++] = values[symbols[from++]];
}
