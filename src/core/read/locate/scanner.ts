import { repeat, SLICE, type Task } from '../../task';
import { LineList, type Lines } from '../text/lines';
import type { Span } from '../text/span';
import { stringAt, StringRuns } from './strings';

/** A value in a program or in JSON that has the shape of rows. */
export interface Literal extends Span {
  /** Arrays in an array, a run of strings, one array of numbers, or one string of many lines. */
  kind: 'arrays' | 'strings' | 'numbers' | 'text';
  /** The insides of its arrays or strings. `numbers` and `text` have only one part. */
  parts: Lines;
  isUnclosed?: boolean;
}

interface OpenBracket {
  from: number;
  /** The insides of the innermost brackets in it. */
  rows?: LineList;
  /** What it holds beside rows. Fields may wrap one row, as in `{"cells": [0, 1]}`; statements and tables never do. */
  holds?: 'fields' | 'more';
}

const PLAIN = /[^[\]{}()"'`#/;=:]*/y;
const LINE_REST = /[^\r\n]*/y;
const BLOCK_COMMENT = /\/\*[^]*?(\*\/|$)/y;
/** In `[#, ., #]` a hash is a wall, and in Rust's `r#"` it opens a string. */
const HASH_COMMENT = /(?<!\[[^[\]"'\r\n]{0,999}(?=#[^[\r\n]{0,999}\]))(?<!r(?=#"))#/y;
/** `maze[0]`, but not `vec![0]` or `int[]{0}`. */
const INDEX = /(?<=[\w\]])\[/y;
/** `= [1 0; 0 1]` in MATLAB, or `= {1, 0,` with a row a line in C. */
const NUMBER_ARRAY = /(?<=(^|[=(])\s{0,9})[[{]\s*-?\d+[ ,]+-?\d/y;
/** What follows the name of a field. */
const AFTER_NAME = / ?:/y;
const QUOTED_CELLS = /(?:(?:"[^"\\]"|'[^'\\]')[, ]*){1,1000}/y;
const DEEPEST = 200;

/** Finds the outermost literals of any language with brackets, strings and C's or Python's comments, in one pass. */
export function* literalsIn(text: string, span: Span): Task<Literal[]> {
  const scanner = new Scanner(text, span);
  yield* repeat(
    () => scanner.step(),
    () => scanner.at / text.length,
    SLICE / 16,
  );
  return scanner.finish();
}

class Scanner {
  at: number;
  private readonly open: OpenBracket[] = [];
  private readonly found: Literal[] = [];
  private readonly runs: StringRuns;

  constructor(
    private readonly text: string,
    private readonly span: Span,
  ) {
    this.at = span.from;
    this.runs = new StringRuns(text, (run, parts) => this.found.push({ kind: 'strings', ...run, parts }));
  }

  /** Goes past the next bracket, string or comment. */
  step(): boolean {
    const { text, open } = this;
    const at = Math.max(this.at, this.endOf(PLAIN, this.at));
    if (at >= this.span.to || open.length > DEEPEST) return false;
    const [char, inner] = [text[at], open.at(-1)];
    this.at = at + 1;
    if (char === '"' || char === "'" || char === '`') this.takeString(at);
    else if (char === '[' || char === '{' || char === '(') open.push({ from: at });
    else if (char === ']' || char === '}' || char === ')') this.close(at);
    else if (char === '#' ? this.endOf(HASH_COMMENT, at) > 0 : text.startsWith('//', at))
      this.at = this.endOf(LINE_REST, at);
    else if (char === '/') this.at = Math.max(at + 1, this.endOf(BLOCK_COMMENT, at));
    else if (inner && char !== '#') inner.holds = char === ':' ? (inner.holds ?? 'fields') : 'more';
    return true;
  }

  finish(): Literal[] {
    this.runs.end();
    for (const { from, rows, holds } of this.open) {
      if (rows && !holds)
        this.found.push({ kind: 'arrays', from, to: this.span.to, parts: rows.done(), isUnclosed: true });
    }
    let end = 0;
    return this.found
      .sort((a, b) => a.from - b.from || b.to - a.to)
      .filter(({ from, to }) => from >= end && (end = to) > 0);
  }

  /** Where a pattern that matches at an offset ends, or 0. */
  private endOf(pattern: RegExp, at: number): number {
    pattern.lastIndex = at;
    pattern.test(this.text);
    return pattern.lastIndex;
  }

  private whole(kind: Literal['kind'], span: Span, inside: Span): void {
    const parts = new LineList(this.text);
    parts.add(inside.from, inside.to);
    this.found.push({ kind, ...span, parts: parts.done() });
  }

  private close(at: number): void {
    const { text, open } = this;
    const bracket = open.pop();
    if (!bracket || bracket.from + 1 === at) return;
    const { from, holds } = bracket;
    const [outer, rows] = [open.at(-1), bracket.rows?.done()];
    const isTable =
      rows && !holds && (rows.count > 1 || !outer || (text[from] === '[' && text[outer.from] !== '['));
    const inside = rows ? rows.span(0) : { from: from + 1, to: at };
    if (isTable) this.found.push({ kind: 'arrays', from, to: at + 1, parts: rows });
    if (!rows && this.endOf(NUMBER_ARRAY, from)) this.whole('numbers', { from, to: at + 1 }, inside);
    // `list("#.#")` is one of a run of strings.
    if (!outer || this.runs.isLast(inside) || this.endOf(INDEX, from)) return;
    if (holds === 'more' || (holds && !rows) || (rows?.count ?? 0) > 1) outer.holds = 'more';
    else (outer.rows ??= new LineList(text)).add(inside.from, inside.to);
  }

  private takeString(at: number): void {
    const { text, open } = this;
    // Most strings of a large grid are one cell each. Only in a list of its own is such a string a row.
    const isCell = text[at + 2] === text[at] && text[at + 1] !== text[at] && text[at + 1] !== '\\';
    const isInList = text[open[open.length - 1]?.from] === '[' && text[open[open.length - 2]?.from] !== '[';
    if (isCell && !isInList) return void (this.at = Math.max(at + 3, this.endOf(QUOTED_CELLS, at)));
    const { inside, to } = stringAt(text, at);
    this.at = to;
    if (this.endOf(AFTER_NAME, to)) return;
    if (inside && /[\r\n]|\\n/.test(text.slice(inside.from, inside.to)))
      this.whole('text', { from: at, to }, inside);
    else if (inside) this.runs.add({ from: at, to }, inside);
  }
}
