import type { Lines } from '../text/lines';
import { isCorner, isFloor, isKnown, isMark, isStroke, isVisibleFloor, isWall } from '../text/symbols';
import { isRuler } from './rulers';

/** What a line at the top or the bottom of a grid is. */
export type Edge = 'row' | 'numbers' | 'note';

/** Up to a count, a size and two endpoints: `5 5`, `10x10` or `(0, 3)`. `0110` is a row. */
const NUMBERS = /^(?!.*\b0\d)[\s"([]*\d{1,9}([\s,;x×*"()[\]]+\d{1,9}){0,6}[\s,;")\]]*$/i;

export const isNumbers = (line: string): boolean => NUMBERS.test(line);
export const fieldsOf = (line: string): string[] => line.match(/[^\s,;"]+/g) ?? [];
const symbolsOf = (line: string): string[] => [...line.replace(/[\s,;"]|\ufe0f/g, '')];
const widthOf = (line: string): number => [...line.replaceAll('\ufe0f', '').trimEnd()].length;

/** Up to 12 lines inward of an edge, as examples of rows. Lines such as `5 5` are used only if there are no others. */
export function rowsNear(lines: Lines, edge: number, step: 1 | -1): string[] {
  const near = [];
  for (let at = edge + step; at >= 0 && at < lines.count && near.length < 12; at += step) {
    if (!lines.isBlank(at)) near.push(lines.head(at));
  }
  const rows = near.filter(
    (line) => !/^\s*(0|[1-9]\d{0,3})(\D{1,3}\d{1,5})?[\s,;]*$/.test(line) && !/^\s*([-=])\1+\s*$/.test(line),
  );
  const drawn = rows.filter((line) => !isNumbers(line));
  return [drawn.length > rows.length / 2 ? drawn : rows, near].find(({ length }) => length) ?? [];
}

/** A line as wide as the grid, and made of its symbols or of costs, is a row. */
export function edgeOf(line: string, others: string[]): Edge {
  const [own, held, fields] = [symbolsOf(line), others.map((row) => row.trim()).join('\n'), fieldsOf(line)];
  const isSeparated = (row: string): boolean =>
    fields.length > 1 && fieldsOf(row).length === fields.length && /^[^a-z#]*$/i.test(row);
  const isAsWide = others.some((row) => widthOf(row) === widthOf(line) || isSeparated(row));
  const isAllHeld = own.every((symbol) => held.includes(symbol));
  if (isRuler(line, held) && !(isAsWide && !/0/.test(line + held) && /^[\d\s,;]+$/.test(line))) return 'note';
  if (isNumbers(line)) {
    const fitsIn = [...line.trim()].every((char) => held.includes(char) || /\d/.test(char));
    // `1 1 0` above rows of four cells has lost one.
    const hasLostCell = isAllHeld && (fields.length > 2 || (fields.length === 1 && own.length > 3));
    const isLongNumbers =
      fields.length > 1 &&
      fields.every((field) => field.length > 1 && !held.includes(field)) &&
      !/\d\d/.test(held);
    return (isAsWide && fitsIn && !isLongNumbers) || hasLostCell ? 'row' : 'numbers';
  }
  // `acc6` over `9623` is a row of rooms.
  if (isAsWide && own.length > 0 && /^[\da-f\s,]+$/i.test(line + held)) return 'row';
  // An empty row of a spreadsheet, `};`, `#1` or `=====`. Dashes are a row only where nothing else is floor.
  if (/^\s*[-=]+\s*$/.test(line) && isCorner(others[0].trim()[0])) return 'note';
  const isNearlyAsWide =
    own.length > 2 && !/\d/.test(line) && others.some((row) => Math.abs(widthOf(row) - widthOf(line)) === 1);
  const hasFloor = others.some((row) => [...row.trim()].some(isFloor));
  const fits = (symbol: string): boolean =>
    held.includes(symbol) ||
    (isStroke(symbol) && /[|_]/.test(held)) ||
    isMark(symbol) ||
    (isAsWide || isNearlyAsWide ? isKnown(symbol) && !(/[-=]/.test(symbol) && hasFloor) : symbol === '#');
  const share = own.filter(fits).length / own.length;
  return share > 0.5 || (isAsWide && share > 0 && !/^\s*[a-z]{2}/i.test(line)) ? 'row' : 'note';
}

/** A line of spaces as wide as the grid is a row of floor, unless the maze has another floor or ends in wall. */
export function isRowOfSpaces(line: string, beside: string, others: string[]): boolean {
  const solid = [...beside].filter((symbol) => isWall(symbol) || !(isFloor(symbol) || isMark(symbol)));
  const hasOtherFloor = [...others.join('')].some((symbol) => isVisibleFloor(symbol) || /[,;+]/.test(symbol));
  return (
    /^ +$/.test(line) && line.length === beside.length && solid.length <= beside.length / 2 && !hasOtherFloor
  );
}
