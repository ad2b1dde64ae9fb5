import { isSpace } from './lines';

export const SPACE = 32;
export const TAB = 9;
/** A line of a drawing: a thin wall, a post or a frame. It is wall whatever the other symbols mean. */
export const BAR = 1;
/** A line of a drawing that has slipped off its lattice, such as a `|` inside a room. */
export const ASKEW = 2;
/** Stands for every symbol past the last that an alphabet can hold. */
const OTHER = 3;
/** Stands for every cost past the last that an alphabet can hold. A grid of measurements may have millions. */
export const SOME_NUMBER = 4;

export const ASCII = 128;
const MOST = 2 ** 16;
/** Costs may fill only half of an alphabet, so that a late `S` or `-1` still gets a symbol of its own. */
const MOST_NUMBERS = 2 ** 15;
/** NumPy saves a number in 25 characters. */
const LONGEST_NAME = 40;
const NUMBER = /^[-+]?(\d+([.,]\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const BOOLEANS: Record<string, string> = { true: '1', false: '0' };

export const isNumber = (name: string): boolean => NUMBER.test(name);

/** Numbers the symbols of one text. An ASCII character is its own code. */
export class Alphabet {
  private readonly names: string[] = [];
  private readonly known = new Map<string | number, number>();

  /** Every symbol is below this. */
  get size(): number {
    return ASCII + this.names.length;
  }

  name(symbol: number): string {
    if (symbol === SOME_NUMBER) return '1e+99';
    return symbol < ASCII ? String.fromCharCode(symbol) : this.names[symbol - ASCII];
  }

  ofCode(code: number): number {
    if (code < ASCII) return code <= SOME_NUMBER ? OTHER : code;
    // Digits typed in full width.
    if (code >= 0xff10 && code <= 0xff19) return code - 0xfee0;
    return this.known.get(code) ?? this.learn(code, isSpace(code) ? ' ' : String.fromCodePoint(code));
  }

  /** `1`, `1.0`, `1,0`, `"1"` and `true` are one symbol, and so are an empty cell and a space. */
  ofToken(token: string): number {
    return this.known.get(token) ?? this.learn(token, plainName(token));
  }

  private learn(spelling: string | number, name: string): number {
    let symbol = name.length === 1 && name < '\x80' ? name.charCodeAt(0) : this.known.get(`=${name}`);
    if (symbol === undefined && this.size >= MOST_NUMBERS && +name > 0 && !/^\d{1,4}$/.test(name))
      return SOME_NUMBER;
    if (symbol === undefined && this.size === MOST) return OTHER;
    if (symbol === undefined) this.known.set(`=${name}`, (symbol = ASCII + this.names.push(name) - 1));
    this.known.set(spelling, symbol);
    return symbol;
  }
}

export function plainName(token: string): string {
  if (token.length > LONGEST_NAME) return `${token.slice(0, LONGEST_NAME)}…`;
  const bare = /^(["']).*\1$/.test(token) ? token.slice(1, -1) : token;
  const name = bare
    .replace(/\\u([\da-f]{4})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/[\ufe0e\ufe0f]/g, '')
    .trim();
  if (isNumber(name)) return String(Number(name.replace(',', '.')));
  return Object.hasOwn(BOOLEANS, name.toLowerCase()) ? BOOLEANS[name.toLowerCase()] : name || ' ';
}
