/**
 * Our own PNGs list the cells that their colours do not tell: `S`, `E`, a cost from 2 to 9, or `#` for a wall that is
 * not drawn dark. Each is a letter, after the count of the cells that are passed over: `12SbE` is a start, a 2 and a goal.
 */
export const STATED_KEYWORD = 'Maze cells';

const SYMBOLS = 'SE#23456789';
const LETTERS = 'SE#bcdefghi';

export const statedCell = (passed: number, symbol: string): string =>
  `${passed || ''}${LETTERS[SYMBOLS.indexOf(symbol)]}`;

export function* statedCells(text: string): Generator<[index: number, symbol: string]> {
  let index = -1;
  for (const [, passed, letter] of text.matchAll(/(\d{0,9})([SE#b-i])/g))
    yield [(index += +passed + 1), SYMBOLS[LETTERS.indexOf(letter)]];
}
