import type { Task } from '../../task';
import { LineList, type Lines } from '../text/lines';
import { guess } from '../text/problem';
import { isGoal, isKnown, isMark, isQuote, isStart } from '../text/symbols';
import type { Block } from './block';
import { casesIn } from './cases';
import { fieldsOf } from './edges';
import { alignFirstRow, liftLabels } from './labels';
import { dropRowNumbers } from './rulers';
import { sectionsOf } from './sections';

/** A grid in symbols that nothing here knows has at most this many kinds. */
const MOST_KINDS = 6;
/** The line under the first row of a Markdown table. */
const TABLE_RULE = /^\s*\|( ?:?--+:? ?\|)+\s*$/;
/** A row in brackets or quotes of its own: `[0, 1, 0],` or `"#S E#\n" +`. */
const ENCLOSED =
  /^\s*(?:[-+] +)?(?:\[([^[\]]*)\]|\{([^{}]*)\}|\(([^()]*)\)|"([^"]*?)(?:\\n)?"|'([^']*?)(?:\\n)?')\s*(?:[,;+]\s*)?$/d;

/** The grids that are drawn in some lines. `isSure` if the user has said that they hold a maze. */
export function* drawingsIn(lines: Lines, isSure: boolean, isAmongWords = false): Task<Block[]> {
  const sections = yield* sectionsOf(lines);
  const hasWords = isAmongWords || sections[0]?.count !== lines.count;
  const blocks: Block[] = [];
  for (const section of sections) {
    const isSpread = yield* isDoubleSpaced(section);
    const isTable = section.count > 3 && TABLE_RULE.test(section.head(1)) && /^\s*\|/.test(section.head(3));
    const kept =
      isSpread || isTable
        ? yield* section.filter((index) => (isTable ? index !== 1 : section.head(index) !== ''))
        : section;
    for (const block of yield* casesIn(kept)) {
      yield* takeMargins(block);
      if (isSpread) block.guesses = [guess('double-spaced')];
      blocks.push(block);
    }
  }
  const isSized = ({ stated }: Block): boolean => (stated.header?.length ?? 0) > 1;
  const drawn = blocks.filter((block) => looksDrawn(block.rows, hasWords && !isSized(block)));
  const found = drawn.length === 0 && isSure ? blocks : drawn;
  // A legend may show a scrap of maze, which is no maze of its own.
  const largest = found.reduce((most, { rows }) => Math.max(most, rows.content.length), 0);
  return found.filter(
    (block) =>
      block.stated.header?.length || block.rows.count > 2 || block.rows.content.length >= largest / 2,
  );
}

/** An editor shows a file whose lines end in CR CR LF with an empty line after each. A line of spaces is a corridor. */
function* isDoubleSpaced(lines: Lines): Task<boolean> {
  let [last, filled] = [-1, 0];
  const isApart = (index: number): boolean => {
    if (lines.starts[index] === lines.ends[index]) return true;
    const step = index - last;
    last = index;
    return filled++ === 0 || step === 2;
  };
  return (yield* lines.every(isApart)) && filled > 2;
}

/** Takes the row numbers, brackets, quotes and labels off the sides of a block's rows. */
function* takeMargins(block: Block): Task<void> {
  const { text, starts } = block.rows;
  const numbered = yield* dropRowNumbers(block.rows);
  const inside = new LineList(text);
  const isEnclosed = (index: number): boolean => {
    const place = ENCLOSED.exec(numbered.line(index))?.indices?.slice(1).find(Boolean);
    if (place) inside.add(numbered.starts[index] + place[0], numbered.starts[index] + place[1]);
    return !!place;
  };
  const opener = text.charCodeAt(starts[0] + block.rows.indent(0));
  const mayBeEnclosed =
    numbered !== block.rows || isQuote(opener) || '[{(-+'.includes(String.fromCharCode(opener));
  block.stated.hasRowNumbers = numbered !== block.rows;
  block.isEnclosed = mayBeEnclosed && (yield* numbered.every(isEnclosed));
  const { rows, pointers } = block.isEnclosed
    ? { rows: inside.done() }
    : yield* liftLabels(yield* alignFirstRow(numbered));
  block.rows = rows;
  block.stated.pointers = pointers;
}

/**
 * Whether lines are of known symbols, or even and of few kinds. Among words it takes more, since any page has
 * rules, braces and stray letters.
 */
export function looksDrawn(rows: Lines, isAmongWords: boolean): boolean {
  if (!isAmongWords && /^(###|\+--|[01]([ ,]*[01]){3}|(["'])#\3)/.test(rows.head(0))) return true;
  const sample = rows.sample();
  // `9 9` is a header whose grid is missing.
  if (sample.length === 1 && /^\s*([2-9]|\d{2,})[ ,x]+([2-9]|\d{2,})\s*$/.test(sample[0])) return false;
  const chars = [
    ...sample
      .join('')
      .replace(/true|false/gi, '1')
      .replace(/[\s,;"']|\ufe0f/g, ''),
  ];
  const kinds = [...new Set(chars)];
  const known = new Set(kinds.filter((char) => isKnown(char) || /[\dA-F]/i.test(char)));
  const share = chars.filter((char) => known.has(char)).length / chars.length;
  const lengths = sample
    .map(
      (line) =>
        (/^[\d\s,;.-]+$/.test(line) && fieldsOf(line).length > 2 ? fieldsOf(line) : [...line.trim()]).length,
    )
    .sort((a, b) => a - b);
  const middle = lengths[lengths.length >> 1];
  const isEven = middle > 1 && lengths.filter((length) => length === middle).length > lengths.length / 2;
  if (isEven && sample.length > 2 && kinds.length <= MOST_KINDS && chars.length > 3 * sample.length)
    return true;
  if (!isAmongWords) return share >= 0.5;
  const isMarked = kinds.some(isStart) && kinds.some(isGoal) && (!kinds.every(isMark) || chars.length === 2);
  const isRegular =
    sample.length > 3 || (isEven && (sample.length > 2 || (sample.length === 2 && kinds.length === 2)));
  return share >= 0.8 && (isMarked || (kinds.length > 1 && isRegular));
}
