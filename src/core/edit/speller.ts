import { BAR, isNumber } from '../read/alphabet';
import { isWide } from '../read/cutters';
import type { Cut } from '../read/layout';
import type { Drawing } from '../read/read';
import { HORIZONTAL, isBoxDrawing } from '../read/symbols';
import { insertion, type TextEdit } from './text-edit';

/** Stands for a wall, however this drawing writes one at that place. */
export const WALL_NAME = '';

/** A symbol's spelling is looked for in this many strips. */
const EXAMPLES = 64;

/** Writes cells as the file itself does. */
export class Speller {
  /** What stands between two cells. */
  readonly glue: string;
  private readonly text: string;
  private readonly spellings = new Map<string, string>();
  /** How wide a room of a thin-wall drawing is, in columns. */
  private readonly roomWidth: number;

  constructor(private readonly drawing: Drawing) {
    const { layout, sheet } = drawing;
    this.text = layout.strips.text;
    const { count, spans } = layout.cut(0, layout.strips.starts[0] + 200);
    const between = count > 1 ? this.text.slice(spans[1], spans[2]) : sheet.separator;
    this.glue = /[\r\n]/.test(between) ? ' ' : between.replace(/ +/, ' ');
    this.roomWidth = sheet.lattice ? sheet.lattice.pitch - 1 : 0;
  }

  get floor(): string {
    return this.drawing.grid.thin ? ' ' : this.drawing.legend.floor;
  }

  /** The edits that give some cells of a strip new symbols. Cells that were trimmed away are written out. */
  respell(
    strip: number,
    names: ReadonlyMap<number, string>,
    cut = this.drawing.layout.cut(strip),
  ): TextEdit[] {
    const { count, spans } = cut;
    const edits: TextEdit[] = [];
    let last = -1;
    for (const [x, name] of names) {
      if (x < count)
        edits.push({ from: spans[2 * x], to: spans[2 * x + 1], text: this.spell(name, strip, x) });
      else if (name !== ' ') last = Math.max(last, x);
    }
    if (last >= 0) edits.push(this.extend(strip, cut, last + 1, names));
    return edits;
  }

  /** Lengthens a strip to `width` cells, with floor where no name is given. */
  extend(
    strip: number,
    { count, short, spans }: Cut,
    width: number,
    names?: ReadonlyMap<number, string>,
  ): TextEdit {
    const { layout, grid, sheet } = this.drawing;
    const end = count ? spans[2 * count - 1] : layout.strips.ends[strip];
    const full = sheet.form === 'two-column' || grid.thin ? this.spell(' ', strip, count - 1).length : 0;
    const isNarrow = count > 0 && !isWide(this.text.charCodeAt(spans[2 * count - 2]));
    const cells = [];
    for (let x = count - short; x < width; x++) cells.push(this.spell(names?.get(x) ?? ' ', strip, x));
    const rest =
      isNarrow && !names?.has(count - 1) ? ' '.repeat(Math.max(0, full - (end - spans[2 * count - 2]))) : '';
    return insertion(end, rest + (count && cells.length ? this.glue : '') + cells.join(this.glue));
  }

  spell(name: string, strip: number, x: number): string {
    if (this.drawing.grid.thin) return this.spellThin(name, this.drawing.layout.rowOf(strip), x);
    const { walls, floor } = this.drawing.legend;
    const symbol = name === WALL_NAME ? (walls[0] ?? { '0': '1', '1': '0' }[floor] ?? '#') : name;
    const spelling = this.spellings.get(symbol) ?? this.example(symbol) ?? this.derive(symbol);
    this.spellings.set(symbol, spelling);
    return spelling;
  }

  private spellThin(name: string, y: number, x: number): string {
    const width = x % 2 ? this.roomWidth : 1;
    if (name !== WALL_NAME) return name.padStart(Math.ceil(width / 2)).padEnd(width);
    const { layout, sheet } = this.drawing;
    const key = y % 2 ? '|' : '-';
    const isStroke = (char: string): boolean => (y % 2 ? true : HORIZONTAL.includes(char));
    const usual =
      sheet.form === 'underscore' ? '_' : [...layout.strips.head(0)].some(isBoxDrawing) ? '─' : '-';
    const stroke =
      this.spellings.get(key) ??
      this.find(
        (cut, at, row) => cut.symbols[at] === BAR && row % 2 === y % 2 && at % 2 !== y % 2,
        isStroke,
      ) ??
      (y % 2 ? '|' : usual);
    this.spellings.set(key, stroke);
    return stroke[0].repeat(width);
  }

  private example(name: string): string | undefined {
    const { layout, sheet } = this.drawing;
    const isWhole = (raw: string): boolean =>
      sheet.form !== 'two-column' || raw.length > 1 || isWide(raw.charCodeAt(0));
    return this.find((cut, x) => layout.alphabet.name(cut.symbols[x]) === name, isWhole);
  }

  private find(
    wanted: (cut: Cut, x: number, y: number) => boolean,
    suits: (raw: string) => boolean,
  ): string | undefined {
    const { layout } = this.drawing;
    for (let strip = 0; strip < Math.min(EXAMPLES, layout.strips.count); strip++) {
      const cut = layout.cut(strip, layout.strips.starts[strip] + 1000);
      for (let x = 0; x < cut.count && cut.spans[2 * x] < layout.strips.starts[strip] + 900; x++) {
        const raw =
          wanted(cut, x, layout.rowOf(strip)) && this.text.slice(cut.spans[2 * x], cut.spans[2 * x + 1]);
        if (raw !== false && suits(this.drawing.grid.thin ? raw[0] : raw)) return raw;
      }
    }
    return undefined;
  }

  /** A symbol that the file does not have yet is written like its first cell. */
  private derive(name: string): string {
    const { layout, sheet } = this.drawing;
    if (sheet.form === 'two-column') return isWide(name.charCodeAt(0)) ? name : name.padEnd(2);
    if (!sheet.separator) return name;
    const { from } = layout.spanOf(0, 0);
    const isLiteral = (sheet.form === 'json' || sheet.form === 'array') && !isNumber(name);
    const quote = /["']/.exec(this.text[from])?.[0] ?? (isLiteral ? '"' : '');
    return quote + (quote ? name : name.trim()) + quote;
  }
}
