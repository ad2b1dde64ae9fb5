import { IntList } from '../../int-list';
import { splitLines } from '../../read/text/lines';
import { each, type Task } from '../../task';
import { parseLine } from '../route/line';
import { withoutColours } from '../route/output';
import { notationsFor, type Pairs } from '../route/positions';

/** The positions of a log, one to a line. */
export interface Log extends Pairs {
  /** For each position, its line from 1, which is negative if the line speaks of going back. */
  lines: Int32Array;
  /** Its last lines say that the goal was found. */
  saysFound: boolean;
}

/** The likeliest way first: in brackets, by name, with a comma, or two bare numbers. */
const POSITIONS = [
  /[([{][^()[\]{}\d]{0,12}?(-?\d{1,9})[^()[\]{}\d]{1,16}?(-?\d{1,9})(?![\d.])/,
  /(?<![a-z])(?:row|col|column|[rcxyij]) ?[:=]? ?(-?\d{1,9})\W{0,3}?(?:row|col|column|[rcxyij]) ?[:=]? ?(-?\d{1,9})/i,
  /(?<![\d.])(-?\d{1,9}), ?(-?\d{1,9})(?![\d.]\d)/,
  /(?<![\d.]|step )(-?\d{1,9})[ \t]{1,9}(-?\d{1,9})(?![\d.]?\d|[ \t]{1,9}-?\d)/i,
];
/** A clock or a count at the head of a line: `[12:00:01]`, `Step 3:` or `17.`. */
const PREFIX =
  /^\s*(?:\[?[\dT :.,-]{0,24}\d:\d\d:\d\d[\d.,]*\]?|\[\w{1,8}\]|(?:step ?)?#?\d+[.:)](?!\d))\s*/i;
/** `Goal: (4, 4)` and `Path: (0, 0) (0, 1)` are no steps. */
const HEADING =
  /^\W*(?:\w+ ){0,2}(?:(?:start|goal|end|exit|target)(?: \w+)? ?[:=]|(?:size|dimensions?|path|route|solution)\b)/i;
/** Beside the cells that it expands, a program may tell of those that it only looks at or sets aside. */
const ASIDE =
  /push|enqueue|queued|\badd|neighbou?r|\bcheck|\btry|\bconsider|\bskip|already|\bblocked|invalid|\bis a wall|out of bounds/i;
const BACK = /back|dead.?end|leav|undo|retreat|return/i;
const FOUND = /found|solved|success|reached|done/i;

export function* parseLog(text: string): Task<Log | undefined> {
  const lines = yield* splitLines(withoutColours(text));
  const [main, aside] = [0, 1].map(() => ({ numbers: new IntList(), lines: new IntList(), example: '' }));
  yield* each(lines.count, 256, (index) => {
    const line = lines.head(index).replace(PREFIX, '');
    const match = !HEADING.test(line) && POSITIONS.map((pattern) => pattern.exec(line)).find(Boolean);
    if (!match) return;
    const isAside =
      ASIDE.test(line.slice(0, match.index)) || /wall|already|skip/i.test(line.slice(match.index));
    const list = isAside ? aside : main;
    list.example ||= match[0];
    list.numbers.push(+match[1]);
    list.numbers.push(+match[2]);
    list.lines.push(BACK.test(line) ? -index - 1 : index + 1);
  });
  const found = main.lines.length > 1 || aside.lines.length === 0 ? main : aside;
  if (found.lines.length === 0) return undefined;
  const numbers = found.numbers.view();
  const tail = lines.slice(Math.abs(found.lines.items[found.lines.length - 1]) - 1).sample();
  const saysFound = tail.some((line) => FOUND.test(line) && parseLine(line).kind !== 'none');
  return { numbers, lines: found.lines.view(), notations: notationsFor(found.example, numbers), saysFound };
}
