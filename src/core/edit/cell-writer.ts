import { BAR } from '../read/text/alphabet';
import type { Cut } from '../read/cells/layout';
import type { Drawing } from '../read/read';
import { HORIZONTAL, isBoxDrawing, isWide } from '../read/text/symbols';
import { insertion, type TextEdit } from './text-edit';

/** Stands for a wall, however this drawing writes one at that place. */
export const WALL_NAME = '';

/** New symbols for some cells of a strip, by column. */
export type Names = readonly (string | undefined)[];

/** A symbol's spelling is looked for in this many strips, and this far into each. */
const EXAMPLES = 64;
const REACH = 1000;

/** Writes cells as the file itself does. */
export class CellWriter {
  /** What stands between two cells. */
  readonly glue: string;
  private readonly text: string;
  private readonly spellings = new Map<string, string>();
  /** The character of a thin wall that runs across, and of one that runs down. */
  private readonly strokes: string[] = [];

  constructor(private readonly drawing: Drawing) {
    const { layout, sheet } = drawing;
    this.text = layout.strips.text;
    const { count, spans } = layout.cut(0, layout.strips.starts[0] + REACH);
    const between = count > 1 ? this.text.slice(spans[1], spans[2]) : sheet.separator;
    this.glue = /[\r\n]/.test(between) ? between : between.replace(/ +/, ' ');
  }

  get floor(): string {
    return this.drawing.grid.thin ? ' ' : this.drawing.legend.floor;
  }

  get drawsBoxes(): boolean {
    return [...this.drawing.layout.strips.head(0)].some(isBoxDrawing);
  }

  /** One edit for each run of named cells. `names` begins at column `left`. Cells that were trimmed away are written out. */
  respell(strip: number, names: Names, cut: Cut, left = 0): TextEdit[] {
    const { spans } = cut;
    const end = Math.min(cut.count, left + names.length);
    const nameAt = (x: number): string | undefined => names[x - left];
    const edits: TextEdit[] = [];
    for (let x = left; x < end; x++) {
      if (nameAt(x) === undefined) continue;
      const from = spans[2 * x];
      const parts = [this.spell(nameAt(x) ?? ' ', strip, x)];
      while (x + 1 < end && nameAt(x + 1) !== undefined) {
        x++;
        parts.push(this.text.slice(spans[2 * x - 1], spans[2 * x]), this.spell(nameAt(x) ?? ' ', strip, x));
      }
      edits.push({ from, to: spans[2 * x + 1], text: parts.join('') });
    }
    const last = names.findLastIndex((name) => name !== undefined && name !== ' ');
    if (last >= 0 && left + last >= cut.count) edits.push(this.extend(strip, cut, left + last + 1, nameAt));
    return edits;
  }

  /** Lengthens a strip to `width` cells, with floor where no name is given. */
  extend(strip: number, cut: Cut, width: number, nameAt?: (x: number) => string | undefined): TextEdit {
    const { count, short, spans } = cut;
    const cells = [];
    for (let x = count - short; x < width; x++) cells.push(this.spell(nameAt?.(x) ?? ' ', strip, x));
    if (count === 0) return insertion(this.drawing.layout.strips.ends[strip], cells.join(this.glue));
    const rest = nameAt?.(count - 1) === undefined ? this.trimmedOff(strip, cut) : '';
    return insertion(spans[2 * count - 1], [rest, ...cells].join(this.glue));
  }

  spell(name: string, strip: number, x: number): string {
    if (this.drawing.grid.thin) return name === WALL_NAME ? this.line(strip, x) : this.derive(name, x);
    let spelling = this.spellings.get(name);
    if (spelling === undefined) {
      const { walls, floor } = this.drawing.legend;
      const symbol = name === WALL_NAME ? (walls[0] ?? { '0': '1', '1': '0' }[floor] ?? '#') : name;
      spelling = this.example(symbol) ?? this.derive(symbol, x);
      this.spellings.set(name, spelling);
    }
    return spelling;
  }

  /** The spaces that a strip's last cell has lost, where a cell is several columns wide. */
  private trimmedOff(strip: number, { count, spans }: Cut): string {
    const last = this.text.slice(spans[2 * count - 2], spans[2 * count - 1]);
    if (!this.drawing.sheet.columnsAt || isWide(last.charCodeAt(0))) return '';
    return ' '.repeat(Math.max(0, this.spell(' ', strip, count - 1).length - last.length));
  }

  /** A thin wall. */
  private line(strip: number, x: number): string {
    const { layout, sheet } = this.drawing;
    const parity = layout.rowOf(strip) % 2;
    return (this.strokes[parity] ??= this.stroke(parity === 1)).repeat(sheet.columnsAt?.(x) ?? 1);
  }

  private stroke(runsDown: boolean): string {
    const example = this.find(
      (symbol, raw, y, x) =>
        symbol === BAR &&
        y % 2 === +runsDown &&
        (x + y) % 2 === 1 &&
        (runsDown || HORIZONTAL.includes(raw[0])),
    );
    return example?.[0] ?? this.drawing.sheet.lattice?.strokes[+runsDown] ?? '#';
  }

  private example(name: string): string | undefined {
    const { layout, sheet } = this.drawing;
    const isWhole = (raw: string): boolean =>
      raw.length >= (sheet.columnsAt?.(0) ?? 0) || isWide(raw.charCodeAt(0));
    return this.find((symbol, raw) => layout.alphabet.name(symbol) === name && isWhole(raw));
  }

  private find(suits: (symbol: number, raw: string, y: number, x: number) => boolean): string | undefined {
    const { layout } = this.drawing;
    const { starts, ends, count: strips } = layout.strips;
    for (let strip = 0; strip < Math.min(EXAMPLES, strips); strip++) {
      const limit = starts[strip] + REACH;
      const { count, symbols, spans } = layout.cut(strip, limit);
      // The limit may fall inside the last cell.
      const whole = count - +(limit < ends[strip]);
      for (let x = 0; x < whole; x++) {
        const raw = this.text.slice(spans[2 * x], spans[2 * x + 1]);
        if (suits(symbols[x], raw, layout.rowOf(strip), x)) return raw;
      }
    }
    return undefined;
  }

  private derive(name: string, x: number): string {
    return this.drawing.sheet.spell?.(name, x) ?? name;
  }
}
