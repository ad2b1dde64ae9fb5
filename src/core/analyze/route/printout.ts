import { IntList } from '../../int-list';
import { isSvg, ROUTE_FIELD } from './output';

/** What a program has printed. */
export interface Printout {
  text: string;
  /** The numbers of pairs that were taken out of the text, from the front of its JSON `path`. */
  leading?: IntList;
}

const LIST = /"(goals|path)":\s*\[/;
/** A list's last pair stays in the text, and shows there what kind of list it is. */
const PAIRS = /(?:\s*\[\d{1,9},\s*\d{1,9}\],(?=\s*\[\d{1,9},\s*\d{1,9}\])){1,1000}/y;
/** A name or a pair that the end of a piece has cut in two lies within this many characters of it. */
const OVERLAP = 64;

/**
 * Gathers a printout from its pieces. The JSON and the SVG of a large maze are longer than any string, so it keeps
 * the route of one as numbers, and only the title of the other.
 */
export class PrintoutReader {
  private text = '';
  private pending = '';
  private readonly leading = new IntList();
  private place: 'opening' | 'fields' | 'goals' | 'path' | 'svg' | 'drawing' | 'text' = 'opening';

  /** How many characters and numbers it holds. */
  get size(): number {
    return this.text.length + this.pending.length + this.leading.length;
  }

  add(piece: string): void {
    this.pending += piece;
    while (this.pending.length > OVERLAP) this.advance();
  }

  end(): Printout {
    return { text: this.text + this.pending, leading: this.leading.length ? this.leading : undefined };
  }

  private advance(): void {
    const { pending, place } = this;
    if (place === 'opening')
      this.place = isSvg(pending) ? 'svg' : pending.startsWith('{"') ? 'fields' : 'text';
    else if (place === 'fields') this.findList();
    else if (place === 'goals' || place === 'path') this.takePairs();
    else if (place === 'svg') this.findTitle();
    else if (place === 'drawing') this.pending = '';
    else this.keep(pending.length);
  }

  private findTitle(): void {
    const end = this.pending.indexOf('</title>');
    this.keep(end < 0 ? this.pending.length - OVERLAP : end + 1);
    if (end >= 0) this.place = 'drawing';
  }

  private keep(count: number): void {
    this.text += this.pending.slice(0, count);
    this.pending = this.pending.slice(count);
  }

  private findList(): void {
    const list = LIST.exec(this.pending);
    if (!list) return this.keep(this.pending.length - OVERLAP);
    this.keep(list.index);
    // Of several fields that could be the route, the first is.
    this.place = list[1] === 'goals' ? 'goals' : ROUTE_FIELD.test(this.text) ? 'text' : 'path';
    this.keep(list[0].length);
  }

  private takePairs(): void {
    PAIRS.lastIndex = 0;
    const pairs = PAIRS.exec(this.pending)?.[0];
    if (!pairs) return void (this.place = this.place === 'goals' ? 'fields' : 'text');
    if (this.place === 'path') pushNumbers(pairs, this.leading);
    this.pending = this.pending.slice(pairs.length);
  }
}

/** The text must not end in a digit. */
function pushNumbers(text: string, list: IntList): void {
  let number = -1;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9) number = Math.max(number, 0) * 10 + digit;
    else if (number >= 0) {
      list.push(number);
      number = -1;
    }
  }
}
