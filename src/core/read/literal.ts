import { repeat, type Task } from '../task';
import { escaped, isQuote } from './cutters';
import type { Keys } from './keys';
import { LineList, type Lines } from './lines';
import { type Findings, refuse } from './problem';
import type { Sheet } from './sheet';
import { chooseSplit } from './split';

const NESTED = /^[^\n\r[{(#]*?(?:(?:\[\w*\])+[^\n\r[{(]*?)?(?:\w\()?([[{(])\s*(?:\/\/.*\s*)?[[{("']/dm;

/** Where an array of rows opens, as in `[[`, `{{`, `["` or `int maze[5][5] = {{`, or -1. */
export function findLiteral(lines: Lines): number {
  const { from } = lines.whole;
  const head = lines.text.slice(from, from + 2000);
  const match =
    /[[{(]\s*[[{("'/]/.test(head) &&
    NESTED.exec(head.replace(/^\s*\/\/.*$/gm, (line) => ' '.repeat(line.length)));
  const open = match ? match.indices?.[1]?.[0] : undefined;
  if (open === undefined) return -1;
  return head[open] === '(' && !/^[\s(]*(\d|["'].{1,2}["'])|^\(\s*\n/.test(head.slice(open))
    ? -1
    : from + open;
}

/** Reads the rows of an array literal: its inner arrays, or its strings. Also tells where it ends. */
export function* readLiteral(
  text: string,
  open: number,
  keys: Keys,
  findings: Findings,
): Task<[Sheet, number]> {
  const arrays = new LineList(text);
  const strings = new LineList(text);
  let [at, depth, opened] = [open, 0, -1];
  const step = (): boolean => {
    const char = text[at++];
    if (char === '[' || char === '{' || char === '(') {
      if (depth++ > 0) opened = at;
    } else if (char === ']' || char === '}' || char === ')') {
      if (opened >= 0) arrays.add(opened, at - 1);
      opened = -1;
      depth--;
    } else if (char === '"' || char === "'") {
      const from = at;
      while (at < text.length && text[at] !== char) at += text[at] === '\\' ? 2 : 1;
      if (depth === 1) strings.add(from, at);
      at++;
    } else if (char === '/' && text[at] === '/') while (at < text.length && !'\r\n'.includes(text[at])) at++;
    return depth > 0 && at < text.length;
  };
  yield* repeat(step, () => at / text.length);
  if (depth > 0) refuse('unclosed', { from: open, to: open + 1 });
  const rows = arrays.done();
  return [yield* splitRows(yield* unwrap(rows.count ? rows : strings.done()), keys, findings), at];
}

/** Takes the quotes or brackets off rows that each stand in a pair of them. */
export function* unwrap(rows: Lines): Task<Lines> {
  const { text, starts } = rows;
  const inner = (index: number): [number, number] | undefined => {
    const from = starts[index] + rows.indent(index);
    let to = starts[index] + rows.length(index) - 1;
    if (text[to] === ',' || text[to] === ';') to--;
    const close = isQuote(text.charCodeAt(from)) ? text[from] : ']})'['[{('.indexOf(text[from])];
    return close && to > from && text.indexOf(close, from + 1) === to ? [from + 1, to] : undefined;
  };
  if (!(yield* rows.every((index) => inner(index) !== undefined))) return rows;
  return yield* rows.map((index, list) => list.add(...(inner(index) as [number, number])));
}

function* splitRows(strips: Lines, keys: Keys, findings: Findings): Task<Sheet> {
  const split = yield* chooseSplit(strips, keys.pitch, findings);
  const hasEscapes = split.form === 'characters' && strips.sample().some((row) => row.includes('\\u'));
  return { ...split, form: 'array', cutter: hasEscapes ? escaped : split.cutter };
}
