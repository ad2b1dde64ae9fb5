import { repeat, SLICE, type Task } from '../task';
import { escaped, isQuote } from './cutters';
import type { Keys } from './keys';
import { LineList, type Lines } from './lines';
import { type Findings, refuse, type Span } from './problem';
import type { Sheet } from './sheet';
import { chooseSplit } from './split';

/** An array in brackets, from its first to just after its last. */
export interface Literal extends Span {
  /** The insides of its inner arrays, or else its strings, or else its parts between semicolons. */
  rows: Lines;
  isClosed: boolean;
}

/** An array must open within this many characters. */
export const OPENING = 2000;

const COMMENTS = String.raw`(?:\s|(?:\/\/|#).*\n|\/\*[^*]*\*\/)*`;
/** What a language writes before an inner array, such as `list`, `vec!` or `new int[] `. */
const MAKER = String.raw`(?:new \w+\[\] ?|\w+!?)?`;
const FIRST_ROW = new RegExp(String.raw`${COMMENTS}(?:${MAKER}[[{(]|"(?!.")|'(?!.'))|\d+[ ,][\d ,]+;`, 'y');
/** What may stand before an array on its line: nothing, a name or an assignment. */
const DECLARATION = /^\s*([\w."']+\s*[(:]\s*)?$|^[^#/=]*=[^=]*$|^\s*\{[\w\s]+:\s*$/;
/** NumPy prints a large array with dots for its middle. */
const ELLIPSIS = /\d\.?,? \.\.\.,? +\d/;

/** Where the first array of rows after an offset opens, as in `[[`, `["` or `int maze[5][5] = {{`. */
export function findLiteral(text: string, from: number): number | undefined {
  const head = text.slice(from, from + OPENING);
  if (!/[[{(]/.test(head)) return undefined;
  const plain = head.replaceAll('\r', '\n');
  for (const { index } of plain.matchAll(/[[{]|(?<!\w)\(/g)) {
    FIRST_ROW.lastIndex = index + 1;
    const before = plain.slice(plain.lastIndexOf('\n', index) + 1, index);
    if (DECLARATION.test(before) && FIRST_ROW.test(plain)) return from + index;
  }
  return undefined;
}

/** Follows the brackets that open at an offset. */
export function* scanLiteral(text: string, open: number): Task<Literal> {
  const [arrays, strings, parts] = [new LineList(text), new LineList(text), new LineList(text)];
  let [at, depth, inner, part] = [open, 0, -1, open + 1];

  const skipTo = (stops: string): void => {
    while (at < text.length && !stops.includes(text[at])) at += text[at] === '\\' ? 2 : 1;
  };
  const step = (): void => {
    const char = text[at++];
    if (char === '[' || char === '{' || char === '(') {
      if (depth++ > 0) inner = at;
    } else if (char === ']' || char === '}' || char === ')') {
      if (inner >= 0 && inner < at - 1) arrays.add(inner, at - 1);
      if (--depth === 0 && part > open + 1) parts.add(part, at - 1);
      inner = -1;
    } else if (char === '"' || char === "'") {
      const from = at;
      skipTo(char);
      if (depth === 1) strings.add(from, Math.min(at, text.length));
      at++;
    } else if (char === ';' && depth === 1) {
      parts.add(part, at - 1);
      while (text[at] <= ' ') at++;
      part = at;
    } else if (char === '/' && text[at] === '*') {
      const end = text.indexOf('*/', at);
      at = end < 0 ? text.length : end + 2;
    } else if ((char === '/' && text[at] === '/') || (char === '#' && depth === 1)) {
      // Only between rows does `#` begin a comment: inside one it is a wall.
      skipTo('\r\n');
    }
  };
  const slice = (): boolean => {
    const limit = Math.min(text.length, at + SLICE);
    do step();
    while (depth > 0 && at < limit);
    return depth > 0 && at < text.length;
  };
  yield* repeat(slice, () => at / text.length, 1);

  const rows = [arrays.done(), strings.done()].find(({ count }) => count > 0) ?? parts.done();
  return { from: open, to: Math.min(at, text.length), rows, isClosed: depth === 0 };
}

export function* readLiteral({ rows, from, isClosed }: Literal, keys: Keys, findings: Findings): Task<Sheet> {
  if (!isClosed) refuse('unclosed', { from, to: from + 1 });
  const strips = yield* unwrap(rows);
  const sample = strips.sample();
  if (sample.some((row) => ELLIPSIS.test(row))) refuse('abridged', strips.span(0));
  const split = yield* chooseSplit(strips, keys.pitch, findings);
  const hasEscapes = split.form === 'characters' && sample.some((row) => row.includes('\\u'));
  return { ...split, form: 'array', cutter: hasEscapes ? escaped : split.cutter };
}

const CLOSERS: Record<string, string | undefined> = { '[': ']', '{': '}', '(': ')', '"': '"', "'": "'" };
/** What leads into a row of a list or of a sum of strings. */
const LEAD = /^\s*([-+] +(?=["'[]))?/;
const TAIL = /^\s*[,;+]?\s*$/;

/** Takes the quotes or brackets off rows that each stand in a pair of them. */
export function* unwrap(rows: Lines): Task<Lines> {
  const { text, starts, ends } = rows;
  const inside = new LineList(text);
  const isWrapped = (index: number): boolean => {
    const open = starts[index] + (LEAD.exec(rows.head(index))?.[0].length ?? 0);
    const closer = CLOSERS[text[open]];
    const close = closer ? text.indexOf(closer, open + 1) : -1;
    if (close < 0 || close >= ends[index] || !TAIL.test(text.slice(close + 1, ends[index]).trim()))
      return false;
    const endsInBreak = isQuote(text.charCodeAt(open)) && text.startsWith('\\n', close - 2);
    inside.add(open + 1, endsInBreak ? close - 2 : close);
    return true;
  };
  return (yield* rows.every(isWrapped)) ? inside.done() : rows;
}
