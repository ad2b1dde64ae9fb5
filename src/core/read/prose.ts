import type { Lines } from './lines';
import type { Page } from './notes';
import { refuse } from './problem';
import { isRuler } from './rulers';
import { isGoal, isKnown, isMark, isStart } from './symbols';

const KEYWORD =
  /^\s*(import|from|def|class|function|return|#include|public|using|package|for|while|if|const|let|var|print\w*)\b.*[(;:{=<.]/;
const STATEMENT = /\);?\s*\{\s*$|\);\s*$|^\s*import \w+$/;
const NAME = /^\s*\W?(\p{L}+)[^\s]* ?\S*$/u;
/** A header whose grid is missing. */
const SIZE_ALONE = /^\s*([2-9]|\d{2,})[ ,x]+([2-9]|\d{2,})\s*$/;
/** Code is looked for in this many lines at each end of a text. */
const NEAR = 40;
/** More notes than this make a document, and fewer do where the picture stands in a Markdown fence. */
const MOST_NOTES = 24;
const MOST_NOTES_BY_FENCE = 3;
/** A picture in symbols that nothing here knows has at most this many kinds. */
const MOST_KINDS = 6;

/** A program may hold a maze, but which of its strings and arrays is one is for the user to say. */
export function refuseCode(lines: Lines): void {
  const ends = [lines.slice(0, NEAR), lines.slice(Math.max(NEAR, lines.count - NEAR))];
  const isCode = (line: string): boolean => KEYWORD.test(line) || STATEMENT.test(line);
  const code = ends.flatMap((part) =>
    [...part.starts.keys()].filter((index) => isCode(part.head(index))).map((index) => part.span(index)),
  );
  if (code.length > 1) refuse('source-code', code[0]);
}

/** So may a document, where it is only an illustration. Titles of other mazes do not make one. */
export function refuseDocument({ notes, sections }: Page, rows: Lines): void {
  if (notes.length <= MOST_NOTES_BY_FENCE) return;
  const { from, to } = rows.whole;
  const count = notes.filter((offset) => offset < from || offset > to).length;
  const isFenced = /^\s*```/m.test(rows.text.slice(Math.max(0, from - NEAR), to + NEAR));
  const titles = sections.filter((section) => section.count >= rows.count).length;
  if (count > (isFenced ? MOST_NOTES_BY_FENCE : MOST_NOTES + titles)) refuse('document', rows.span(0));
}

/** A line of different names over as many columns heads a table of data. */
export function refuseData(lines: Lines, rows: Lines): void {
  const above = lines.indexAt(rows.starts[0]) - 1;
  if (above < 0) return;
  const [names, cells] = [lines.head(above), rows.head(0)].map((line) => line.trim().split(/[,;\t]/));
  const stems = new Set(names.map((name) => NAME.exec(name)?.[1]));
  const areNames = stems.size === names.length && !stems.has(undefined) && !isRuler(lines.head(above), true);
  if (areNames && cells.length > 1 && names.length === cells.length) refuse('data-table', lines.span(above));
}

/**
 * Whether lines look drawn: they are of known symbols, or even and of few kinds. Among notes it takes more,
 * since any page has rules, braces and stray letters.
 */
export function isPicture(rows: Lines, amongNotes: boolean): boolean {
  const sample = rows.sample();
  // Most mazes are known by their first row, which saves small ones a third of their time.
  if (!amongNotes && sample[0]?.startsWith('###')) return true;
  if (sample.length === 1 && SIZE_ALONE.test(sample[0])) return false;
  const chars = [
    ...sample
      .join('')
      .replace(/true|false/gi, '1')
      .replace(/[\s,;"']|\ufe0f/g, ''),
  ];
  const kinds = [...new Set(chars)];
  const known = new Set(kinds.filter(isKnown));
  const share = chars.filter((char) => known.has(char)).length / chars.length;
  const isEven = areEven(sample);
  if (isEven && sample.length > 2 && kinds.length <= MOST_KINDS && chars.length > 3 * sample.length)
    return true;
  if (!amongNotes) return share >= 0.5;
  const isMarked = kinds.some(isStart) && kinds.some(isGoal) && (!kinds.every(isMark) || chars.length === 2);
  const isRegular =
    sample.length > 3 || (isEven && (sample.length > 2 || (sample.length === 2 && kinds.length === 2)));
  return share >= 0.8 && (isMarked || (kinds.length > 1 && isRegular));
}

/** Most lines are of one length. */
function areEven(sample: string[]): boolean {
  const lengths = sample.map((line) => [...line.trim()].length).sort((a, b) => a - b);
  const middle = lengths[lengths.length >> 1];
  return middle > 1 && lengths.filter((length) => length === middle).length > lengths.length / 2;
}
