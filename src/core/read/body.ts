import type { Task } from '../task';
import type { Lines } from './lines';
import { isEmptyRow } from './notes';
import type { Findings } from './problem';
import { dropGutter, isRuler } from './rulers';
import { type Numeral, numeralsIn } from './sheet';
import { isMark } from './symbols';

/** A section without the lines round its grid. */
export interface Body {
  rows: Lines;
  header: Numeral[];
  trailer: Numeral[];
}

/** Two endpoints. */
const MOST_BELOW = 4;
/** Those, a size, and perhaps a count before them. */
const MOST_ABOVE = MOST_BELOW + 3;
const NUMBERS = /^[\s"([]*\d+([\s,;x×*"()[\]]+\d+){0,6}[\s,;")\]]*$/i;
const RULE = /^\s*([-=~`_*])\1{2,}\s*$/;
/** `#1`, `Q2` or `P1`. */
const TAG = /^\s*(#|[a-z])\d{1,3}[.:)]?\s*$/i;
/** What is left of the code round a maze, such as `};`. */
const CLOSER = /^\s*[\])}]+[;,]?\s*$/;
/** The line under the first row of a Markdown table. */
const TABLE_RULE = /^\s*\|( ?:?--+:? ?\|)+\s*$/;

const numbersOf = (line: string): string[] => line.match(/\d+/g) ?? [];
const widthOf = (line: string): number => [...line.trimEnd().replaceAll('\ufe0f', '')].length;
const hasDigits = (line: string): boolean => /\d/.test(line);

/** Whether a line holds a few numbers and nothing else. */
export const isNumbers = (lines: Lines, index: number): boolean =>
  NUMBERS.test(lines.head(index)) && lines.length(index) <= lines.head(index).length;

/** Peels size headers, rulers, underlines and short titles off a section. */
export function* peel(section: Lines, findings: Findings): Task<Body> {
  const lines = yield* dropFillers(section, findings);
  const model = modelRow(lines);
  const header: Numeral[] = [];
  const trailer: Numeral[] = [];
  let [first, end] = [0, lines.count];

  const numerals = (index: number, room: number): Numeral[] | undefined => {
    if (!isNumbers(lines, index) || isRuler(lines.head(index), hasDigits(model))) return undefined;
    const found = numeralsIn(lines.text, lines.span(index));
    return found.length <= room ? found : undefined;
  };
  const isAbove = (line: string): boolean =>
    !isLike(line, model, header.length === 0) ||
    (header.length === 0 && isOwnSize(numbersOf(line), model, end - first - 1)) ||
    isSpare(numbersOf(line), header, end - first);
  const isBelow = (line: string): boolean =>
    ((!hasDigits(model) || lines.isBlank(end - 2)) && !isLike(line, model, true)) ||
    isSpare(numbersOf(line), header, end - first);
  const isTrim = (index: number): boolean =>
    isEmptyRow(lines, index) ||
    isDressing(lines.head(index), model, () =>
      lines.slice(first + +(index === first), end - +(index > first)),
    );

  for (; end - first > 1; first++) {
    const found = numerals(first, MOST_ABOVE - header.length);
    if (found && isAbove(lines.head(first))) header.push(...found);
    else if (!isTrim(first)) break;
  }
  for (; end - first > 1; end--) {
    const found = numerals(end - 1, MOST_BELOW - trailer.length);
    if (found && isBelow(lines.head(end - 1))) trailer.unshift(...found);
    else if (!isTrim(end - 1)) break;
  }
  return { rows: yield* dropGutter(lines.slice(first, end)), header, trailer };
}

/** Drops a table's rule, or every second line: an editor shows a file whose lines end in CR CR LF with a blank line after each. */
function* dropFillers(lines: Lines, findings: Findings): Task<Lines> {
  const isTable =
    lines.count > 3 &&
    TABLE_RULE.test(lines.head(1)) &&
    [0, 3].every((index) => /^\s*\|/.test(lines.head(index)));
  if (isTable) return yield* lines.filter((index) => index !== 1);
  // A line of spaces is a corridor.
  const isFiller = (index: number): boolean => lines.head(index) === '';
  if (lines.count < 5 || !(yield* lines.every((index) => index % 2 === 0 || isFiller(index)))) return lines;
  findings.guess('double-spaced');
  return yield* lines.filter((index) => index % 2 === 0);
}

/** A line that is surely a row: of those that are sampled, the longer ones' median. */
function modelRow(lines: Lines): string {
  const sample = lines.sample().sort((a, b) => a.trim().length - b.trim().length);
  const isOdd = (line: string): boolean =>
    NUMBERS.test(line) || [RULE, TAG, CLOSER].some((kind) => kind.test(line)) || isRuler(line, false);
  const drawn = sample.filter((line) => !isOdd(line));
  const rows = drawn.length ? drawn : sample;
  return rows[Math.floor(rows.length * 0.6)] ?? '';
}

/** Whether a line of numbers could be a row of this grid, perhaps with a cell dropped. */
function isLike(line: string, model: string, opening: boolean): boolean {
  if (/\b00\d|^\s*[01]{5,}\s*$/.test(line)) return true;
  if (!hasDigits(model)) {
    const isAllMarks = [...model.replace(/[\s,;]/g, '')].every(isMark);
    return (isAllMarks ? /^[\s,;01]+$/ : /^\s*[01]{3,}\s*$/).test(line) && widthOf(line) === widthOf(model);
  }
  const [own, usual] = [line, model].map((row) => row.match(/[^\s,;"]+/g) ?? []);
  const binary = own.every((token) => (usual.length > 1 ? /^[01]$/ : /^[01]+$/).test(token));
  if (usual.length > 1) return own.length === usual.length || (opening && binary && own.join('').length > 2);
  const length = line.trim().length;
  return own.length === 1 && (length === model.trim().length || (binary && length > 3));
}

/** `3 2` over three rows of two cells. */
function isOwnSize(numbers: string[], model: string, rows: number): boolean {
  const cols = Math.max(numbersOf(model).length, model.replace(/[\s,;]/g, '').length);
  return rows > 2 && numbers.length <= 2 && +numbers[0] === rows && +(numbers[1] ?? cols) === cols;
}

/** The header leaves this line over, and it could hold endpoints. */
function isSpare(numbers: string[], header: Numeral[], lines: number): boolean {
  const spare = header.slice(0, 2).map(({ value }) => lines - value);
  const isPlausible = numbers.length <= 2 || numbers.some((number) => +number > 1);
  const fits = (count: number): boolean => count > 0 && count * numbers.length <= MOST_BELOW;
  return isPlausible && !spare.includes(0) && spare.some(fits);
}

/** A line at the edge of a grid that has no words, and yet is no row. */
function isDressing(line: string, model: string, others: () => Lines): boolean {
  if (CLOSER.test(line) || isRuler(line, hasDigits(model))) return true;
  // Dashes as long as a row are a row, unless the maze has another floor.
  const isUnderline =
    RULE.test(line) &&
    (/[=~`]/.test(line) ||
      others()
        .sample()
        .some((row) => /\S[ .0O]/.test(row.trim())));
  if (widthOf(line) === widthOf(model) && !isUnderline) return false;
  // Among packed digits, `S01` is a row that is being typed.
  if (TAG.test(line) && !/\d\d/.test(model) && line.trim().length < model.trim().length - 1) return true;
  return isAlien(line, model, others());
}

/** It shares no symbol with the grid. */
function isAlien(line: string, model: string, others: Lines): boolean {
  const symbols = [...new Set(line.replace(/[\s,;]/g, ''))].filter((symbol) => !isMark(symbol));
  if (symbols.length === 0 || /^\s*([#█+┌┏╔]|[\s_.]+$)/.test(line)) return false;
  // Dashes are floor or a frame in some mazes, but not in one of `#` with a floor of its own.
  const underline = /#.*[ .].*#/.test(model) ? /^\s*([=~`-])\1{2,}\s*$/ : /^\s*([=~`])\1/;
  const grid = others.sample().filter((other) => !underline.test(other) && !isRuler(other, hasDigits(model)));
  return !symbols.some((symbol) => grid.some((row) => row.includes(symbol)));
}
