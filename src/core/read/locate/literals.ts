import type { Task } from '../../task';
import { LineList, type Lines } from '../text/lines';
import { refuse } from '../text/problem';
import type { Span } from '../text/span';
import { isCell } from '../text/symbols';
import { assignedEndpoints } from './assignments';
import type { Block } from './block';
import { drawingsIn, looksDrawn } from './drawings';
import { fieldsOf } from './edges';
import { type Literal, literalsIn } from './scanner';
import { hasWord } from './sections';

/** NumPy prints a large array with dots for its middle. */
const ELLIPSIS = /\d\.?,? \.\.\.,? +\d/;
/** A maze has few kinds of cell, and a table of data many. */
const MOST_KINDS = 8;

/** A line that is more than an assignment, a title or a comment. A literal with none round it needs no more proof. */
const CODE = /^[^#\r\n]*?(\w\([^[{]|\)\s*[:{]|\b(import|include|return|def|class|func|fn)\b)/m;

/** The mazes that are written as values of a program, each with the endpoints that are assigned beside it. */
export function* mazesInCode(lines: Lines): Task<Block[]> {
  const { text, whole, content } = lines;
  if (![...'[{("\'`'].some((opener) => content.includes(opener))) return [];
  const literals = yield* literalsIn(text, whole);
  const tables: Block[] = [];
  for (const literal of literals) {
    const isAlone =
      literals.length === 1 && literal.kind !== 'text' && !CODE.test(outside(text, whole, literal));
    tables.push(...(yield* blocksOf(literal, isAlone)));
  }
  const plain = (tables.length > 1 ? tables : []).filter(
    ({ rows }) =>
      new Set(
        rows
          .sample()
          .join('')
          .replace(/[\s,"']/g, ''),
      ).size <= MOST_KINDS,
  );
  const blocks = plain.length ? plain : tables;
  for (const [index, { span, stated }] of blocks.entries()) {
    const before = { from: blocks[index - 1]?.span.to ?? whole.from, to: span.from };
    const after = { from: span.to, to: blocks[index + 1]?.span.from ?? whole.to };
    // Assignments between two mazes belong to the one above, unless the first maze has its own above it too.
    const isAbove =
      index > 0 && (blocks[0].stated.numbered?.start?.[0][0].from ?? Infinity) < blocks[0].span.from;
    stated.numbered = assignedEndpoints(text, index === 0 ? [before, after] : [isAbove ? before : after]);
  }
  return blocks;
}

const outside = (text: string, whole: Span, { from, to }: Span): string =>
  text.slice(Math.max(whole.from, from - 2000), from) + '\n' + text.slice(to, Math.min(whole.to, to + 2000));

/** The maze that a literal holds, if it looks like one or `isSure`. A string of many lines may hold several. */
export function* blocksOf(literal: Literal, isSure: boolean): Task<Block[]> {
  const { kind, parts, from, to, isUnclosed } = literal;
  const span = { from, to };
  if (kind === 'text') {
    const blocks = yield* drawingsIn(
      yield* splitAt(parts, /\\?\r*\n|\r|(?:\\r)?\\n(?:\\\r?\n)?/g),
      isSure,
      !isSure,
    );
    return blocks.length === 1 ? [{ ...blocks[0], span }] : blocks;
  }
  const split = kind === 'numbers' ? yield* splitAt(parts, /\s*;\s*|\s*[\r\n]\s*/g) : parts;
  // A title may be printed in the same way as the rows below it.
  const isTitle = (index: number): boolean =>
    kind === 'strings' &&
    (index === 0 || index === split.count - 1) &&
    hasWord(split.head(index)) &&
    !isSure &&
    !hasWord(split.head(split.count >> 1)) &&
    split.head(index)[0] !== split.head(split.count >> 1)[0];
  const rows =
    kind === 'arrays'
      ? split
      : yield* split.filter((index) => !isTitle(index) && (kind === 'strings' || !split.isBlank(index)));
  if (rows.sample().some((row) => ELLIPSIS.test(row))) refuse('abridged', rows.first);
  if (isSure ? !looksDrawn(rows, false) : !isMaze(rows, kind)) return [];
  if (isUnclosed) refuse('unclosed', { from, to: from + 1 });
  return [{ rows, span, stated: {}, isEnclosed: true }];
}

/** A table of directions, such as `[(0, 1), (-1, 0)]`, and a list of positions are no mazes. */
function isMaze(rows: Lines, kind: Literal['kind']): boolean {
  if (rows.count < 2) return false;
  const sample = rows.sample();
  if (kind === 'strings')
    return (
      looksDrawn(rows, true) &&
      sample.every((row) => row.length > 2) &&
      sample.filter(hasWord).length < sample.length / 2
    );
  const cells = sample.map((row) => fieldsOf(row.replace(/(["'])\W\1/g, 'x')).slice(0, 20));
  const isNarrow = cells[0].length <= 3 || rows.count === 2;
  const isRegular = cells.every(
    (row) => row.length > 2 && row.every((cell) => isCell(cell) || /^0x[\da-f]{1,2}$/i.test(cell)),
  );
  return (
    isRegular &&
    new Set(sample.join('').replace(/[\s,]/g, '')).size > 1 &&
    !(isNarrow && /-\d/.test(sample.join()) && !/[2-9]/.test(sample.join()))
  );
}

function* splitAt(part: Lines, breaks: RegExp): Task<Lines> {
  const { from, to } = part.whole;
  const list = new LineList(part.text);
  let start = from;
  let count = 0;
  for (const { 0: mark, index } of part.content.matchAll(breaks)) {
    list.add(start, from + index);
    start = from + index + mark.length;
    if (++count % 1024 === 0) yield index / (to - from);
  }
  list.add(start, to);
  return list.done();
}
