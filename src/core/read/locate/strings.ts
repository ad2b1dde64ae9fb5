import { LineList, type Lines } from '../text/lines';
import type { Span } from '../text/span';

/** How a string that may run over many lines opens and closes: in Python and Java, Go and JavaScript, C++, Rust and C#. */
const LONG_STRINGS: [opening: RegExp, closing: string][] = [
  [/"""/y, '"""'],
  [/'''/y, "'''"],
  [/`/y, '`'],
  [/(?<=R)"\(/y, ')"'],
  [/(?<=r#)"/y, '"#'],
  [/(?<=@)"|(?<=[=(] ?r?)"(?=\\?[\r\n])/y, '"'],
];
const COMMENT = /\/\*[^]*?\*\/|(\/\/|#).*/g;
const LONGEST_GLUE = 300;

/** The string that opens at an offset, without a `\n` at its end, and where to go on. An apostrophe may open none. */
export function stringAt(text: string, at: number): { inside?: Span; to: number } {
  const closed = (from: number, end: number, to: number): ReturnType<typeof stringAt> => ({
    inside: { from, to: text.startsWith('\\n', end - 2) ? end - 2 : end },
    to,
  });
  for (const [opening, closing] of LONG_STRINGS) {
    opening.lastIndex = at;
    if (!opening.test(text)) continue;
    const end = text.indexOf(closing, opening.lastIndex);
    return end < 0 ? { to: text.length } : closed(opening.lastIndex, end, end + closing.length);
  }
  let end = at + 1;
  for (let char; (char = text[end]) !== text[at]; end += char === '\\' ? 2 : 1) {
    if (end >= text.length || char === '\n' || char === '\r') return { to: text[at] === '"' ? end : at + 1 };
  }
  return closed(at + 1, end, end + 1);
}

/** Gathers strings that follow each other in one way: in a list, in a sum, or in a call a line. */
export class StringRuns {
  private run?: Span & { parts: LineList; count: number; glue?: string };
  private last = { outside: { from: 0, to: 0 }, inside: { from: 0, to: 0 } };

  constructor(
    private readonly text: string,
    private readonly found: (span: Span, parts: Lines) => void,
  ) {}

  /** Whether a span is the last string, and that is longer than a cell. */
  isLast({ from, to }: Span): boolean {
    return from === this.last.outside.from && to === this.last.outside.to && to - from > 3;
  }

  add(outside: Span, inside: Span): void {
    const { run, last } = this;
    const between =
      run && outside.from - run.to <= LONGEST_GLUE ? this.text.slice(run.to, outside.from) : ':';
    const glue = /^,\s*$/.test(between) ? ',' : between.replace(COMMENT, '').replace(/[\s\d]/g, '');
    if (!run || glue.includes(':') || (run.glue ?? glue) !== glue) {
      // In `f("title"); rows = ["#.", ".#"]` the second string was the first of this run, and not the last of that one.
      const isMisplaced = run?.count === 2 && run.glue !== ',' && !glue.includes(':');
      if (!isMisplaced) this.end();
      this.run = undefined;
      if (isMisplaced) this.append(last.outside, last.inside);
    }
    this.append(outside, inside, glue);
  }

  /** A run is a value only where it is assigned or stands in brackets. */
  end(): void {
    if (!this.run) return;
    const { from, to, parts, count } = this.run;
    const before = this.text
      .slice(Math.max(0, from - LONGEST_GLUE), from)
      .replace(COMMENT, '')
      .trimEnd();
    if ((count > 1 ? /[=([{]/ : /\[/).test(before.slice(-1))) this.found({ from, to }, parts.done());
  }

  private append(outside: Span, inside: Span, glue?: string): void {
    const run = (this.run ??= {
      from: outside.from,
      to: outside.to,
      parts: new LineList(this.text),
      count: 0,
    });
    run.parts.add(inside.from, inside.to);
    run.to = outside.to;
    run.glue = run.count++ ? glue : undefined;
    this.last = { outside, inside };
  }
}
