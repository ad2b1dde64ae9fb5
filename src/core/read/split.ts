import type { Task } from '../task';
import { isNumber, SPACE } from './alphabet';
import { characterEnd, delimited, isWide, packed, paired, spaced } from './cutters';
import type { Keys } from './keys';
import { isSpace, type Lines } from './lines';
import type { Findings } from './problem';
import type { Sheet } from './sheet';
import { isMark, isVisibleFloor } from './symbols';

const SEPARATORS = [',', ';', '\t', '|'];

type Split = Pick<Sheet, 'form' | 'strips' | 'cutter' | 'separator'>;

/** Decides how the rows of a plain grid are split into cells. */
export function* chooseSplit(strips: Lines, pitch: Keys['pitch'], findings: Findings): Task<Split> {
  const characters: Split = { form: 'characters', strips, cutter: packed, separator: '' };
  if (pitch === 1) return characters;
  const sample = strips.sample();
  const separator = SEPARATORS.find((mark) => isSeparator(mark, sample));
  if (separator) return { form: 'delimited', strips, cutter: delimited(separator), separator };
  if (isSpaced(sample)) return { form: 'spaced', strips, cutter: spaced, separator: ' ' };

  const flush = yield* strips.dedent();
  if (!pitch && !(yield* hasTwoColumns(flush))) return characters;
  if (!pitch) findings.guess('two-columns');
  return { form: 'two-column', strips: flush, cutter: paired, separator: '' };
}

const isToken = (field: string): boolean =>
  characterEnd(field, 0) >= field.length ||
  /^(["']).{0,12}\1$|^(true|false)$/i.test(field) ||
  (isNumber(field) && !/^0\d|^\d{6}|^111/.test(field));

/** A line's head may end in the middle of a cell. */
const fieldsOf = (line: string, separator: string | RegExp): string[] =>
  line.split(separator, 24).slice(0, 23);

function isSeparator(mark: string, sample: string[]): boolean {
  const split = sample.filter((line) => {
    if (!(mark === '\t' ? line.trim() : line).includes(mark)) return false;
    return fieldsOf(line.slice(0, 200 + line.slice(200).indexOf(mark) + +(line.length <= 200)), mark).every(
      (field) => isToken(field.trim()),
    );
  });
  return split.length > sample.length / 2;
}

/** Spaces are separators where they leave rows of one length and something else is floor. */
function isSpaced(sample: string[]): boolean {
  if (!sample.every((line, index) => index > 1 || /\S\s+\S/.test(line))) return false;
  const rows = sample.map((line) =>
    fieldsOf(line.length > 200 ? line.replace(/\S*$/, '').trim() : line.trim(), /\s+/),
  );
  const regular = rows.filter((row) => row.length > 1 && row.every(isToken));
  const symbols = [...new Set(regular.flat())].filter((name) => !isMark(name));
  const numbers = symbols.filter(isNumber).length;
  if (regular.length <= rows.length / 2) return false;
  if (numbers > 1 && numbers === symbols.length) return true;
  const longest = Math.max(...rows.map((row) => row.length));
  const even = rows.filter((row) => row.length === longest).length;
  return even === rows.length
    ? symbols.some(isVisibleFloor) || symbols.length > 1
    : symbols.some(isVisibleFloor) && !sample.some((line) => /\S {3,}\S/.test(line));
}

/** Every second column is empty, or every cell is written twice. */
function* hasTwoColumns(strips: Lines): Task<boolean> {
  const { text, starts, ends } = strips;
  const allPairs = (fits: (first: number, second: number) => boolean): Task<boolean> =>
    strips.every((index) => {
      for (let at = starts[index]; at < ends[index];) {
        const first = text.charCodeAt(at);
        if (!isWide(first) && !fits(first, at + 1 < ends[index] ? text.charCodeAt(at + 1) : SPACE))
          return false;
        at = isWide(first) ? characterEnd(text, at) : at + 2;
      }
      return true;
    });
  const isLabel = (code: number): boolean => code < 127 && isMark(String.fromCharCode(code));
  const isDouble = (first: number, second: number): boolean =>
    first === second || (isLabel(first) && isSpace(second)) || (isSpace(first) && isLabel(second));

  if (yield* allPairs((_, second) => isSpace(second))) {
    if (strips.count > 1 && strips.sample().some((line) => /\S \S \S|[^\0-\xff] {2}/.test(line))) return true;
  }
  if (!(yield* allPairs(isDouble))) return false;
  // A small maze of ordinary characters can be doubled by chance.
  const sample = strips.sample();
  const walled = sample.filter((line) => /^([^\s.0])\1/.test(line)).length > sample.length * 0.7;
  const blocks = sample.some((line) => /██|▓▓|▒▒/.test(line));
  const inner = new Set(sample.filter((line) => !/[SE]/i.test(line))).size > 2;
  return blocks ? strips.count > 2 : walled && inner && strips.count >= 5;
}
