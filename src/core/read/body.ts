import type { Task } from '../task';
import type { Lines } from './lines';
import { isEmptyRow } from './notes';
import { type Numeral, numeralsIn } from './sheet';
import { isMark } from './symbols';

/** A section without the lines round its grid. */
export interface Body {
  rows: Lines;
  header: Numeral[];
  trailer: Numeral[];
}

/** A size and two endpoints, and perhaps a count before them. */
const MOST_NUMBERS = 7;
const NUMBERS = /^[\s"([]*\d+([\s,;x×*"()[\]]+\d+){0,6}[\s,;")\]]*$/i;
const RULE = /^\s*([-=~`_*])\1{2,}\s*$/;

const numbersOf = (line: string): string[] => line.match(/\d+/g) ?? [];

/** Peels size headers, rulers, underlines and short titles off a section. */
export function* peel(section: Lines): Task<Body> {
  const lines = yield* undoDoubleSpacing(section);
  const model = modelRow(lines);
  const header: Numeral[] = [];
  const trailer: Numeral[] = [];
  let [first, end] = [0, lines.count];

  const isTrim = (index: number, others: () => Lines): boolean =>
    isEmptyRow(lines, index) ||
    isRuler(lines.head(index), model) ||
    isAlien(lines.head(index), model, others);

  for (; end - first > 1; first++) {
    const line = lines.head(first);
    const numbers = numbersOf(line);
    const fits =
      header.length + numbers.length <= MOST_NUMBERS && NUMBERS.test(line) && !isRuler(line, model);
    const isSize = header.length === 0 && isOwnSize(numbers, model, end - first - 1);
    const isRow =
      isLike(line, model, header.length === 0) && !isSize && !isSpare(numbers, header, end - first);
    if (fits && !isRow) header.push(...numeralsIn(lines.text, lines.span(first)));
    else if (!isTrim(first, () => lines.slice(first + 1, end))) break;
  }
  for (; end - first > 1; end--) {
    const line = lines.head(end - 1);
    const fits = NUMBERS.test(line) && trailer.length + numbersOf(line).length <= 4 && !isRuler(line, model);
    const apart = lines.isBlank(end - 2) && !isLike(line, model, true);
    const spare = !/\d/.test(model) || apart || isSpare(numbersOf(line), header, end - first);
    if (fits && spare) trailer.unshift(...numeralsIn(lines.text, lines.span(end - 1)));
    else if (!isTrim(end - 1, () => lines.slice(first, end - 1))) break;
  }
  return { rows: yield* dropGutter(lines.slice(first, end)), header, trailer };
}

/** An editor shows a file whose lines end in CR CR LF with a blank line after each. */
function* undoDoubleSpacing(lines: Lines): Task<Lines> {
  const doubled =
    lines.count >= 5 && (yield* lines.every((index) => index % 2 === 0 || lines.isBlank(index)));
  return doubled ? yield* lines.filter((index) => index % 2 === 0) : lines;
}

/** A line that is surely a row: of those that are sampled, the longer ones' median. */
function modelRow(lines: Lines): string {
  const sample = lines.sample().sort((a, b) => a.trim().length - b.trim().length);
  const drawn = sample.filter((line) => !NUMBERS.test(line) && !isRuler(line, '') && !RULE.test(line));
  const rows = drawn.length ? drawn : sample;
  return rows[Math.floor(rows.length * 0.6)] ?? '';
}

/** Whether a line of numbers could be a row of this grid, perhaps with a cell dropped. */
function isLike(line: string, model: string, opening: boolean): boolean {
  if (/\b00\d|^\s*[01]{5,}\s*$/.test(line)) return true;
  if (!/\d/.test(model)) return false;
  const [own, usual] = [line, model].map((row) => row.match(/[^\s,;"]+/g) ?? []);
  const binary = own.every((token) => (usual.length > 1 ? /^[01]$/ : /^[01]+$/).test(token));
  if (usual.length > 1) return own.length === usual.length || (opening && binary && own.join('').length > 2);
  const length = line.trim().length;
  return own.length === 1 && (length === model.trim().length || (binary && length > 3));
}

/** `3 2` over three rows of two cells. */
function isOwnSize(numbers: string[], model: string, rows: number): boolean {
  const cols = Math.max(numbersOf(model).length, model.replace(/[\s,;]/g, '').length);
  return (
    rows > 1 && numbers.length <= 2 && +numbers[0] === rows && +(numbers[1] ?? cols) === cols && rows > 2
  );
}

/** The header leaves this line over, and it could hold endpoints. */
function isSpare(numbers: string[], header: Numeral[], lines: number): boolean {
  const spare = header.slice(0, 2).map(({ value }) => lines - value);
  const isPlausible = numbers.length <= 2 || numbers.some((number) => +number > 1);
  return isPlausible && !spare.includes(0) && spare.some((count) => count > 0 && count * numbers.length <= 4);
}

function isRuler(line: string, model: string): boolean {
  const numbers = /\d[\s,;]+\d/.test(line) ? numbersOf(line) : [...line.trim()];
  const counts = numbers.slice(0, 40).every((number, index) => {
    const expected = +numbers[0] + index;
    return number === `${expected}` || number === `${expected % 10}`;
  });
  return (
    counts && +numbers[0] <= 1 && numbers.length >= (/\d/.test(model) ? 4 : 3) && !/[^\d\s,;"]/.test(line)
  );
}

/** It shares no symbol with the grid, and is an underline or not as long as a row. */
function isAlien(line: string, model: string, others: () => Lines): boolean {
  if (line.trimEnd().length === model.trimEnd().length && !RULE.test(line)) return false;
  const symbols = [...new Set(line.replace(/[\s,;]/g, ''))].filter((symbol) => !isMark(symbol));
  if (symbols.length === 0 || /^\s*([#█+┌┏╔]|[\s_.]+$)/.test(line)) return false;
  const grid = others()
    .sample()
    .filter((other) => !/^\s*([=~`])\1/.test(other) && !isRuler(other, model))
    .join('');
  return !symbols.some((symbol) => grid.includes(symbol));
}

/** Takes away row numbers that run down the left side. */
function* dropGutter(rows: Lines): Task<Lines> {
  const label = (index: number): RegExpExecArray | null => /^\s*(\d+)(?:: ?|[ \t,;])/.exec(rows.head(index));
  const base = Number(label(0)?.[1]);
  const numbered =
    rows.count >= 4 &&
    base <= 1 &&
    (yield* rows.every((index) => Number(label(index)?.[1]) === base + index));
  if (!numbered) return rows;
  const width = (index: number): number => label(index)?.[0].length ?? 0;
  const widest = width(rows.count - 1);
  const skip = (index: number): number =>
    /^[\d\s]*$/.test(rows.head(index).slice(0, widest)) ? widest : width(index);
  return yield* rows.map((index, list) => list.add(rows.starts[index] + skip(index), rows.ends[index]));
}
