import { IntList, lastAtMost } from '../../int-list';
import { each, every, repeat, SLICE, type Task } from '../../task';
import type { Span } from './span';

/** What kind of line a line is shows in this many characters, so no pattern needs to see more. */
export const HEAD = 240;
const SAMPLE = 16;
/** Looking at a line costs about as much as this many characters. */
export const LINE_WEIGHT = 32;

/** Stretches of one text, in order: its lines, or the rows of a maze wherever they lie. */
export class Lines {
  constructor(
    readonly text: string,
    readonly starts: Int32Array,
    readonly ends: Int32Array,
  ) {}

  get count(): number {
    return this.starts.length;
  }

  /** From the first stretch to the last. */
  get whole(): Span {
    return { from: this.starts[0] ?? 0, to: this.ends[this.count - 1] ?? 0 };
  }

  /** The text from the first stretch to the last. */
  get content(): string {
    return this.text.slice(this.starts[0] ?? 0, this.ends[this.count - 1] ?? 0);
  }

  /** Where a problem of the whole is shown. */
  get first(): Span {
    return this.count ? this.span(0) : { from: 0, to: 0 };
  }

  /** What looking at one costs, for slicing a task. */
  get weight(): number {
    return (this.whole.to - this.whole.from) / (this.count || 1) + LINE_WEIGHT;
  }

  span(index: number): Span {
    return { from: this.starts[index], to: this.ends[index] };
  }

  head(index: number): string {
    const from = this.starts[index];
    return this.text.slice(from, Math.min(this.ends[index], from + HEAD));
  }

  line(index: number): string {
    return this.text.slice(this.starts[index], this.ends[index]);
  }

  /** The heads of some lines from all over, blank ones left out. */
  sample(): string[] {
    const size = Math.min(this.count, SAMPLE);
    const heads = [];
    for (let index = 0; index < size; index++) {
      const line = Math.round((index * (this.count - 1)) / Math.max(1, size - 1));
      if (!this.isBlank(line)) heads.push(this.head(line));
    }
    return heads;
  }

  indent(index: number): number {
    let at = this.starts[index];
    while (at < this.ends[index] && isSpace(this.text.charCodeAt(at))) at++;
    return at - this.starts[index];
  }

  /** Without the spaces at its end. */
  length(index: number): number {
    let at = this.ends[index];
    while (at > this.starts[index] && isSpace(this.text.charCodeAt(at - 1))) at--;
    return at - this.starts[index];
  }

  isBlank(index: number): boolean {
    return this.length(index) === 0;
  }

  /** The last stretch that starts at or before an offset, or -1. */
  indexAt(offset: number): number {
    return lastAtMost(this.starts, offset);
  }

  slice(first: number, end = this.count): Lines {
    return new Lines(this.text, this.starts.subarray(first, end), this.ends.subarray(first, end));
  }

  /** The parts of them that lie in a span. */
  within({ from, to }: Span): Lines {
    const { text, starts, ends } = this.slice(Math.max(0, this.indexAt(from)), this.indexAt(to) + 1);
    const clip = (offset: number): number => Math.min(Math.max(offset, from), to);
    return new Lines(text, starts.map(clip), ends.map(clip));
  }

  pick(indices: Int32Array): Lines {
    const { text, starts, ends } = this;
    return new Lines(
      text,
      indices.map((index) => starts[index]),
      indices.map((index) => ends[index]),
    );
  }

  /**
   * Visits each stretch, and a long one in pieces. `visit` takes the text from `at` to about `until`, and tells where
   * it stopped. A stretch is done once that is at its end.
   */
  *eachPiece(visit: (index: number, at: number, until: number) => number): Task<void> {
    const { starts, ends, count } = this;
    let [index, at] = [0, starts[0]];
    const visitSlice = (): void => {
      for (let left = SLICE; left > 0 && index < count;) {
        const until = Math.min(ends[index], at + SLICE);
        left -= until - at + LINE_WEIGHT;
        at = visit(index, at, until);
        if (at >= ends[index] && ++index < count) at = starts[index];
      }
    };
    for (visitSlice(); index < count; visitSlice()) yield index / count;
  }

  /** Makes new stretches: `visit` adds any number for each of these. */
  *map(visit: (index: number, to: LineList) => void): Task<Lines> {
    const list = new LineList(this.text, this.count);
    yield* each(this.count, this.weight, (index) => visit(index, list));
    return list.done();
  }

  filter(keep: (index: number) => boolean): Task<Lines> {
    return this.map((index, list) => keep(index) && list.add(this.starts[index], this.ends[index]));
  }

  every(test: (index: number) => boolean): Task<boolean> {
    return every(this.count, this.weight, test);
  }

  /** Whether a pattern matches anywhere in `content`. A match must be no longer than `HEAD`. */
  *holds(pattern: RegExp): Task<boolean> {
    const { content } = this;
    const lacks = (part: number): boolean =>
      !pattern.test(content.slice(part * SLICE, (part + 1) * SLICE + HEAD));
    return !(yield* every(Math.ceil(content.length / SLICE), SLICE / 8, lacks));
  }

  /** Whether more than half of those that are not blank pass a test of their heads. It stops when that is sure. */
  *mostly(test: (head: string) => boolean): Task<boolean> {
    let lead = 0;
    yield* this.every((index) => {
      if (!this.isBlank(index)) lead += test(this.head(index)) ? 1 : -1;
      return Math.abs(lead) < this.count - index;
    });
    return lead > 0;
  }

  /** Takes away the indentation that all of them have. */
  *dedent(): Task<Lines> {
    let margin = Infinity;
    const lower = (index: number): number => (margin = Math.min(margin, this.indent(index)));
    if (!(yield* this.every((index) => this.isBlank(index) || lower(index) > 0))) return this;
    const { starts, ends } = this;
    return yield* this.map((index, list) =>
      list.add(Math.min(starts[index] + margin, ends[index]), ends[index]),
    );
  }
}

export class LineList {
  private readonly starts: IntList;
  private readonly ends: IntList;

  constructor(
    private readonly text: string,
    capacity?: number,
  ) {
    this.starts = new IntList(capacity);
    this.ends = new IntList(capacity);
  }

  add(from: number, to: number): void {
    this.starts.push(from);
    this.ends.push(to);
  }

  done(): Lines {
    return new Lines(this.text, this.starts.view(), this.ends.view());
  }
}

/** White space, with the no-break and ideographic spaces that pasting brings, and DOS's end-of-file mark. */
export const isSpace = (code: number): boolean => code <= 32 || code === 0xa0 || code === 0x3000;

/** Any number of CRs and an LF end one line, and so does a CR alone. */
export function* splitLines(text: string): Task<Lines> {
  const list = new LineList(text);
  const find = (mark: string, from: number): number => (text.indexOf(mark, from) + 1 || text.length + 1) - 1;
  let from = text.startsWith('\ufeff') ? 1 : 0;
  let [cr, lf, afterCrs] = [-1, -1, -1];
  const step = (): boolean => {
    if (cr < from) cr = find('\r', from);
    if (lf < from) lf = find('\n', from);
    const to = Math.min(cr, lf);
    list.add(from, to);
    for (afterCrs = Math.max(afterCrs, to); afterCrs < lf && text[afterCrs] === '\r';) afterCrs++;
    from = (afterCrs === lf ? lf : to) + 1;
    return from <= text.length;
  };
  yield* repeat(step, () => from / text.length, SLICE / 4);
  return list.done();
}

/** The number by which a person knows the line that holds an offset. */
export type LineOf = (offset: number) => number;

/** The number of the line that holds an offset, from 1, and the offset at which it starts. */
export function lineAt(lines: Lines, offset: number): { line: number; from: number } {
  const index = Math.max(0, lines.indexAt(offset));
  return { line: index + 1, from: lines.starts[index] };
}
