import type { Task } from '../task';
import { type Literal, scanLiteral } from './literal';
import type { Span } from './problem';
import { type Numbered, type Numeral, numeralsIn, type Pair } from './sheet';

const START = 'start|entrance|entry|begin|source';
const GOAL = 'end|goals?|exits?|finish|target|destination';
const POINT = '(?:_?(?:pos|position|point|cell))?';

/** The named values before and after an array: the fields of its object, or assignments beside it. */
export class Fields {
  constructor(
    private readonly text: string,
    private readonly array: Literal,
  ) {}

  /** The place of the first value of this pattern that has one of these names. */
  find(names: string, value: string): Span | undefined {
    const pattern = new RegExp(String.raw`\b(?:${names})["']? {0,9}[:=]\s{0,99}(${value})`, 'di');
    const { text, array } = this;
    for (const [from, to] of [
      [0, array.from],
      [array.to, text.length],
    ]) {
      const place = pattern.exec(text.slice(from, to))?.indices?.[1];
      if (place) return { from: from + place[0], to: from + place[1] };
    }
    return undefined;
  }

  string(names: string): string {
    const span = this.find(names, '"[^"]{1,99}"');
    return span ? this.text.slice(span.from + 1, span.to - 1) : '';
  }

  number(names: string): Numeral | undefined {
    const span = this.find(names, String.raw`-?\d+`);
    return span && numeralsIn(this.text, span)[0];
  }

  *endpoints(): Task<Numbered | undefined> {
    const start = yield* this.points(START);
    const goal = yield* this.points(GOAL);
    if (!start && !goal) return undefined;
    return { base: 0, start: start?.pairs[0], goals: goal?.pairs, unordered: !(start ?? goal)?.isNamed };
  }

  /** `[1, 2]`, `{"x": 2, "y": 1}` or a list of either; or `startRow` and `startCol`. */
  private *points(names: string): Task<{ pairs: Pair[]; isNamed: boolean } | undefined> {
    const open = this.find(`(?:${names})${POINT}`, String.raw`[[{(]`);
    if (!open) {
      const [row, col] = ['row|y', 'col|column|x'].map((axis) => this.number(`(?:${names})_?(?:${axis})`));
      return row && col && { pairs: [[row, col]], isNamed: true };
    }
    const span = yield* scanLiteral(this.text, open.from);
    const numerals = numeralsIn(this.text, span);
    const axis = /^[\s[{("']*([a-z])/i.exec(this.text.slice(span.from, span.to))?.[1].toLowerCase();
    const colFirst = +(axis === 'x' || axis === 'c');
    const pairs = Array.from({ length: numerals.length >> 1 }, (_, index): Pair => [
      numerals[2 * index + colFirst],
      numerals[2 * index + 1 - colFirst],
    ]);
    return pairs.length ? { pairs, isNamed: axis !== undefined } : undefined;
  }
}
