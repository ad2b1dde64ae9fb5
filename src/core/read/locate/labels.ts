import type { Task } from '../../task';
import { isSpace, type Lines } from '../text/lines';
import type { Role } from '../text/problem';
import { isCorner, isWall } from '../text/symbols';
import type { Stated } from './block';

/** What may stand outside a frame: a letter, a word, an arrow, or one of each. */
const LABEL = /^[-=<>v^←-↓\s]*([SAEGFB]|start|entrance|entry|in|end|exit|goal|finish|out)?[-=<>v^←-↓\s]*$/i;
const START = /^(s|a|entr|in)/i;
const LONGEST_LABEL = 16;
const NARROWEST = 5;

/** The lines and columns that a maze's outer wall takes. */
interface OuterWall {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/** Copying often misses the first line's indentation. Takes it off the others too. */
export function* alignFirstRow(rows: Lines): Task<Lines> {
  const last = rows.count - 1;
  const [margin, width] = [rows.indent(last), rows.length(0)];
  if (last < 2 || margin < 2 || rows.indent(0) > 0 || rows.length(last) !== margin + width) return rows;
  if (!isOuterWall(rows, 0) || !isOuterWall(rows, last)) return rows;
  const isShifted = (index: number): boolean => index === 0 || rows.indent(index) >= margin;
  if (!(yield* rows.every(isShifted))) return rows;
  return yield* rows.map((index, list) => list.add(rows.starts[index] + (index && margin), rows.ends[index]));
}

/** Takes off the labels outside a frame, and tells the gaps that they point at. The space there is no floor. */
export function* liftLabels(rows: Lines): Task<{ rows: Lines; pointers?: Stated['pointers'] }> {
  const isRectangle = yield* rows.every(
    (index) => rows.length(index) === rows.length(0) && rows.indent(index) === rows.indent(0),
  );
  const frame = isRectangle ? undefined : frameOf(rows);
  if (!frame) return { rows };
  const { text, starts, ends } = rows;
  const { top, bottom, left, right } = frame;
  const pointers: Stated['pointers'] = {};
  let labels = 0;

  /** Whether a stretch is empty, or a label with a gap at this offset. */
  const take = (from: number, to: number, gap: number): boolean => {
    const label = text.slice(from, to).trim();
    if (!label) return true;
    const match = label.length <= LONGEST_LABEL && isSpace(text.charCodeAt(gap)) && LABEL.exec(label);
    if (!match) return false;
    const role: Role | undefined = match[1] ? (START.test(match[1]) ? 'start' : 'goal') : undefined;
    if (role && pointers[role] !== undefined) return false;
    if (role) pointers[role] = gap;
    return ++labels > 0;
  };
  const isClear = (index: number): boolean => {
    const [from, to] = [starts[index], ends[index]];
    if (index < top || index > bottom) {
      const col = rows.indent(index);
      return col > left && col < right && take(from, to, starts[index < top ? top : bottom] + col);
    }
    return (
      (left === 0 || take(from, Math.min(from + left, to), from + left)) &&
      (to <= from + right || take(from + right, to, from + right - 1))
    );
  };
  if (!(yield* rows.every(isClear)) || labels === 0) return { rows };

  const framed = rows.slice(top, bottom + 1);
  const clip = (index: number, col: number): number =>
    Math.min(framed.starts[index] + col, framed.ends[index]);
  return {
    rows: yield* framed.map((index, list) => list.add(clip(index, left), clip(index, right))),
    pointers,
  };
}

function frameOf(rows: Lines): OuterWall | undefined {
  const top = [0, 1, 2].find((index) => index < rows.count && isOuterWall(rows, index));
  if (top === undefined) return undefined;
  const bottom = [1, 2, 3]
    .map((back) => rows.count - back)
    .find((index) => index > top + 1 && isOuterWall(rows, index));
  if (bottom === undefined) return undefined;
  const [left, right] = [rows.indent(top), rows.length(top)];
  return left === rows.indent(bottom) && right === rows.length(bottom)
    ? { top, bottom, left, right }
    : undefined;
}

/** A line of wall from end to end, with at most two gaps. */
function isOuterWall(rows: Lines, index: number): boolean {
  const line = rows.head(index).trim();
  const isEnd = (char: string): boolean => isWall(char) || isCorner(char);
  return line.length >= NARROWEST && isEnd(line[0]) && !/[.\d]/.test(line) && line.split(/ +/, 4).length <= 3;
}
