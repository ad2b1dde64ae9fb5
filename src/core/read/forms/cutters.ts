import type { IntList } from '../../int-list';
import { type Alphabet, SPACE, TAB } from '../text/alphabet';
import { characterEnd, isQuote } from '../text/symbols';

const ENCODER = new TextEncoder();
const NO_BYTES = new Uint8Array();
/** Characters that are not their own symbols: a tab may be margin, and codes 1, 2 and 4 are `BAR`, `ASKEW` and `SOME_NUMBER`. */
const NOT_CELLS = [...'\t\x01\x02\x04'];
/** A shorter row is quicker to copy in a loop. */
const LONG_ROW = 200;

/** Takes the cells of rows as they are cut: their symbols and, if asked, where each begins and ends. */
export class Cells {
  readonly symbols: Uint16Array;
  length = 0;
  private bytes = NO_BYTES;

  constructor(
    readonly alphabet: Alphabet,
    capacity: number,
    readonly spans?: IntList,
  ) {
    this.symbols = new Uint16Array(capacity);
  }

  clear(): void {
    this.length = 0;
    if (this.spans) this.spans.length = 0;
  }

  add(symbol: number, from: number, to: number): void {
    this.symbols[this.length++] = symbol;
    if (this.spans !== undefined) {
      this.spans.push(from);
      this.spans.push(to);
    }
  }

  /** Adds ASCII characters as a cell each, and tells where they end. */
  addRun(text: string, from: number, to: number): number {
    const { symbols, spans } = this;
    const shift = this.length - from;
    let at = from;
    for (let code; at < to && isPrintable((code = text.charCodeAt(at))); at++) symbols[at + shift] = code;
    this.length = at + shift;
    if (spans) for (let cell = 0; cell < 2 * (at - from); cell++) spans.push(from + ((cell + 1) >> 1));
    return at;
  }

  /** Adds one-character cells for as long as one separator follows each, and tells where the rest begins. */
  addSingles(text: string, from: number, to: number, separator: number): number {
    const { symbols, spans } = this;
    let { length } = this;
    let at = from;
    for (; at + 1 < to && text.charCodeAt(at + 1) === separator; at += 2) {
      const code = text.charCodeAt(at);
      if (code <= SPACE || code > 126 || isQuote(code) || code === separator) break;
      symbols[length++] = code;
    }
    this.length = length;
    if (spans) for (let edge = from; edge < at; edge++) spans.push(edge);
    return at;
  }

  /** Adds a long row at once if it is all ASCII, which the engine copies in half the time of a loop. */
  addAscii(row: string): boolean {
    if (this.spans || NOT_CELLS.some((char) => row.includes(char))) return false;
    if (this.bytes.length < row.length) this.bytes = new Uint8Array(2 * row.length);
    const { read, written } = ENCODER.encodeInto(row, this.bytes);
    if (read !== row.length || written !== read) return false;
    this.symbols.set(this.bytes.subarray(0, row.length), this.length);
    this.length += row.length;
    return true;
  }

  /** Adds a cell that is written as a word, a number, a quoted string or one character. */
  addToken(text: string, from: number, to: number): void {
    const { alphabet } = this;
    const quoted = to - from === 3 && isQuote(text.charCodeAt(from)) && text[from] === text[to - 1];
    if (to - from === 1 || quoted) this.add(alphabet.ofCode(text.charCodeAt(from + +quoted)), from, to);
    else this.add(from === to ? SPACE : alphabet.ofToken(text.slice(from, to)), from, to);
  }
}

/** A part of one strip of text. A strip may have millions of cells, so it can be cut a piece at a time. */
export interface Piece {
  text: string;
  /** The strip's number, and where it begins and ends. */
  strip: number;
  from: number;
  to: number;
  /** The piece has the cells that begin from `at`, where the last piece ended, up to `until`. */
  at: number;
  until: number;
}

/** Cuts a piece into cells, and tells where it ended. The same cut reads a maze and finds a cell's place in the text. */
export type Cutter = (piece: Piece, cells: Cells) => number;

const isPrintable = (code: number): boolean => code >= 32 && code < 127;

const EMOJI_STYLE = 0xfe0f;

/** A character a cell. Tabs before the first one are margin. */
export const packed: Cutter = ({ text, from, to, at, until }, cells) => {
  if (until - at >= LONG_ROW && cells.addAscii(text.slice(at, until))) return until;
  if (at === from) while (at < to && text.charCodeAt(at) === TAB) at++;
  while (at < until) {
    const code = text.charCodeAt(at);
    if (isPrintable(code)) at = cells.addRun(text, at, until);
    else if (code === EMOJI_STYLE) at++;
    else {
      const end = characterEnd(text, at);
      if (end === at + 1) cells.add(cells.alphabet.ofCode(code), at, end);
      else cells.addToken(text, at, end);
      at = end;
    }
  }
  return at;
};

/** A character in quotes may be a separator. */
export const skipQuoted = (text: string, at: number, to: number): number =>
  isQuote(text.charCodeAt(at)) && at + 2 < to && text[at] === text[at + 2] ? at + 3 : at;
