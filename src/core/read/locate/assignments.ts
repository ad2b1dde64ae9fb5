import type { Role } from '../text/problem';
import { type Numeral, numeralsIn, type Span } from '../text/span';
import type { Numbered, Pair } from './block';

/** What people call the endpoints. */
export const NAMES: Record<Role, string> = {
  start: '(?:start(?:ing)?|entrance|entry|begin|source|src|origin)',
  goal: '(?:end(?:ing)?|goals?|exits?|finish|target|dest|destination|dst)',
};
export const POINT = '(?:[_ ]?(?:pos|position|point|cell|node|coords?|location))?';
export const AXES = ['[_.]?(?:row|r|y|i)', '[_.]?(?:col|column|c|x|j)'];

const EQUALS = String.raw`["']?(?: ?: ?[\w()[\], ]{1,24}(?==))? {0,9}(?::=|[:=])?\s{0,9}`;
/** `0, 3`, `(0, 3)`, `new Point(0, 3)` or `{ x: 3, y: 0 }`, and not the first two of three numbers. */
const PAIR = String.raw`(?:(?:new )?[\w.:]{0,16}(?:\[\])? ?[[({])?\s{0,9}(?:["']?(\w{1,6})["']? ?[:=] ?)?(-?\d+(?:, ?| )\s{0,9}(?:["']?[a-z]{1,6}["']? ?[:=] ?)?-?\d+)(?![\d.]|,? ?-?\d| ?[-+*/])`;

const ANY_POINT = String.raw`[\w.]{0,16}[[({][^\])}]{3,30}[\])}]`;

/** Patterns for an endpoint that is assigned whole, as in `start = (0, 3)`, then for its row alone and its column alone. */
const patternsOf = (role: Role): RegExp[][] => {
  const name = NAMES[role];
  return [
    [
      // `start, end = (0, 0), (4, 4)`
      String.raw`(?<=[\w.], ?)${name}${POINT} ?:?= ?${ANY_POINT}, ?${PAIR}`,
      String.raw`${name}${POINT}, ?[\w.]{1,24} ?:?= ?(?=${ANY_POINT},)${PAIR}`,
      // `start_x, start_y = 3, 0`
      String.raw`${name}[_.]?(row|col|[rcxyij]), ?${name}\w{1,7} ?:?= ?[[(]?(\d+, ?\d+)(?![\d.,]| ?[-+*/])`,
      String.raw`(?<!(?:${NAMES.start}|${NAMES.goal})${POINT}, ?)${name}${POINT}(?![a-z])${EQUALS}${PAIR}`,
    ],
    AXES.map((axis) => String.raw`${name}${axis}["']? {0,9}(?::?=|:) {0,9}(\d+)(?![\d.]| ?[-+*/])`),
  ].map((patterns) => patterns.map((pattern) => new RegExp(`(?<![a-z])${pattern}`, 'di')));
};
const PATTERNS = { start: patternsOf('start'), goal: patternsOf('goal') };

/** Endpoints that a program or a note gives by name: `start = (0, 0)`, `End: 4 4` or `startRow = 0`. */
export function assignedEndpoints(text: string, spans: Span[]): Numbered | undefined {
  const find = (pattern: RegExp): { axis?: string; numerals: Numeral[] } | undefined => {
    for (const { from, to } of spans) {
      const match = pattern.exec(text.slice(from, to));
      const place = match?.indices?.at(-1);
      if (place)
        return {
          axis: match?.at(-2),
          numerals: numeralsIn(text, { from: from + place[0], to: from + place[1] }),
        };
    }
    return undefined;
  };
  let isOrdered = false;
  const pairOf = ([wholes, axes]: RegExp[][]): Pair[] | undefined => {
    const { axis, numerals: [first, second] = [] } = wholes.map(find).find(Boolean) ?? {};
    isOrdered ||= !!axis;
    if (second) return [/^[xc]/i.test(axis ?? '') ? [second, first] : [first, second]];
    const [row, col] = axes.map((pattern) => find(pattern)?.numerals[0]);
    isOrdered ||= !!(row && col);
    return row && col && [[row, col]];
  };
  const [start, goal] = [pairOf(PATTERNS.start), pairOf(PATTERNS.goal)];
  return (start ?? goal) && { start, goal, isOrdered };
}
