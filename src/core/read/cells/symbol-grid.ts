import type { Grid } from '../../maze/grid';
import { each, repeat, SLICE, type Task } from '../../task';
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
  readonly tallies: Tally[];
  private border?: Int32Array[];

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
    this.takeFrame();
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

  /** The cells round the edge, clockwise from the top left, each once. */
  eachOnBorder(visit: (y: number, x: number) => void): void {
    const [bottom, right] = [this.height - 1, this.width - 1];
    for (let x = 0; x <= right; x++) visit(0, x);
    for (let y = 1; y <= bottom; y++) visit(y, right);
    for (let x = right - 1; x >= 0 && bottom > 0; x--) visit(bottom, x);
    for (let y = bottom - 1; y > 0 && right > 0; y--) visit(y, 0);
  }

  /** How many cells of the border hold one of some symbols, and how many it has. `isOpenBelow` leaves the last row out. */
  onBorder(names: readonly string[], isOpenBelow = false): { count: number; all: number } {
    const { height, width, layout } = this;
    const [above, below] = (this.border ??= this.tallyBorder());
    const count = names
      .map((name) => layout.alphabet.ofToken(name))
      .reduce((sum, symbol) => sum + (above[symbol] ?? 0) + (isOpenBelow ? 0 : (below[symbol] ?? 0)), 0);
    return {
      count,
      all: height * width - Math.max(0, height - 2) * Math.max(0, width - 2) - (isOpenBelow ? width : 0),
    };
  }

  /** How often each symbol stands in the border above the last row, and in that row. */
  private tallyBorder(): Int32Array[] {
    const [above, below] = [0, 1].map(() => new Int32Array(this.layout.alphabet.size));
    this.eachOnBorder((y, x) => (y < this.height - 1 ? above : below)[this.at(y, x)]++);
    return [above, below];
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
  *translate(values: Uint8Array, grid: Grid): Task<void> {
    const { width, firsts, lengths } = this;
    const into = grid.cells;
    yield* each(this.height, width + 8, (y) => {
      const at = grid.at(y, 0);
      translateRow(this.rows.symbols, firsts[y], lengths[y], values, into, at);
      if (lengths[y] < width) into.fill(values[this.padding], at + lengths[y], at + width);
    });
  }

  /** Makes a step that goes to a symbol's next place, and tells whether there may be more. */
  private seeker({ symbol, count }: Tally, visit: (y: number, x: number) => void): () => boolean {
    let [y, index, left] = [0, -1, count];
    return () => {
      index = this.rows.symbols.indexOf(symbol, index + 1);
      if (index < 0) return false;
      while (y + 1 < this.height && this.firsts[y + 1] <= index) y++;
      const x = index - this.firsts[y];
      if (x < 0 || x >= this.lengths[y]) return true;
      visit(y, x);
      return --left > 0;
    };
  }

  /** A `+-|` or box-drawing frame is wall, whatever those symbols mean inside it. */
  private takeFrame(): void {
    const { symbols, counts, alphabet } = this.rows;
    const corners = [this.at(0, 0), this.at(this.height - 1, this.width - 1)];
    if (this.height < 3 || !corners.every((symbol) => isCorner(alphabet.name(symbol)))) return;
    // In `+#++ / +#+# / ++++` a plus is floor.
    if (
      ![1, this.height - 2].some((y) =>
        [0, this.width - 1].some((x) => VERTICAL.includes(alphabet.name(this.at(y, x)))),
      )
    )
      return;
    this.eachOnBorder((y, x) => {
      const symbol = this.at(y, x);
      if (!isStroke(alphabet.name(symbol))) return;
      symbols[this.firsts[y] + x] = BAR;
      counts[symbol]--;
      counts[BAR]++;
    });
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
