import { code } from '../ascii';
import type { Task } from '../task';
import { isNumber, SPACE } from './alphabet';
import { characterEnd, delimited, isWide, packed, paired, spaced } from './cutters';
import type { Keys } from './keys';
import { HEAD, isSpace, type Lines } from './lines';
import type { Findings } from './problem';
import type { Sheet } from './sheet';
import { isMark, isVisibleFloor } from './symbols';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLED_FIELDS = 23;
const [OPEN, CLOSE] = [code('['), code(']')];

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

/** One cell. A run of digits such as `0110` or `1111` is a packed row. */
const isToken = (field: string): boolean =>
  characterEnd(field, 0) >= field.length ||
  /^(["']).{0,12}\1$|^(true|false)$/i.test(field) ||
  (isNumber(field) && !/^0\d|^\d{6}|^111/.test(field));

/** The first fields of a line's head, without the last if the head may end in the middle of it. */
function firstFields(head: string, fields: string[]): string[] {
  const isCut = head.length >= HEAD && fields.length > 1;
  return fields.slice(0, Math.min(SAMPLED_FIELDS, fields.length - +isCut)).map((field) => field.trim());
}

function isSeparator(mark: string, sample: string[]): boolean {
  // Tabs round a line are its margins.
  const isSplit = (line: string): boolean =>
    (mark === '\t' ? line.trim() : line).includes(mark) && firstFields(line, line.split(mark)).every(isToken);
  // Bars that touch each other are a wall.
  if (mark === '|' && sample.some((line) => line.includes('||'))) return false;
  return sample.filter(isSplit).length > sample.length / 2;
}

/** Spaces are separators where they leave rows of one length and something else is floor. */
function isSpaced(sample: string[]): boolean {
  if (!sample.slice(0, 2).every((line) => /\S\s+\S/.test(line))) return false;
  const rows = sample.map((line) => firstFields(line, line.match(/' '|" "|\S+/g) ?? []));
  const regular = rows.filter((row) => row.length > 1 && row.every(isToken));
  if (regular.length <= rows.length / 2) return false;
  const symbols = [...new Set(regular.flat())].filter((name) => !isMark(name));
  if (symbols.length > 1 && symbols.every(isNumber)) return true;
  const hasFloor = symbols.some(isVisibleFloor);
  const isEven = rows.every((row) => row.length === rows[0].length);
  return isEven ? hasFloor || symbols.length > 1 : hasFloor && !sample.some((line) => /\S {3,}\S/.test(line));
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
  const isLabel = (char: number): boolean => isMark(String.fromCharCode(char));
  const isDouble = (first: number, second: number): boolean =>
    first === second ||
    (first === OPEN && second === CLOSE) ||
    (isLabel(first) && isSpace(second)) ||
    (isSpace(first) && isLabel(second));

  if (yield* allPairs((_, second) => isSpace(second))) {
    if (strips.count > 1 && strips.sample().some((line) => /\S \S \S|[^\0-\xff] {2}/.test(line))) return true;
  }
  if (!(yield* allPairs(isDouble))) return false;
  // A small maze of ordinary characters can be doubled by chance.
  const sample = strips.sample();
  const walled = sample.filter((line) => /^([^\s.0])\1|^\[\]/.test(line)).length > sample.length * 0.7;
  const blocks = sample.some((line) => /██|▓▓|▒▒/.test(line));
  const inner = new Set(sample.filter((line) => !/[SE]/i.test(line))).size > 2;
  return blocks ? strips.count > 2 : walled && inner && strips.count >= 5;
}
