import { IntList } from '../int-list';
import { each, type Task } from '../task';
import { LINE_WEIGHT, type Lines } from './lines';
import { isKnown } from './symbols';

/** A text, taken apart at its lines of words. */
export interface Page {
  /** The runs of lines between the notes, without blank lines at their ends. */
  sections: Lines[];
  /** The offset of each note. */
  notes: Int32Array;
}

const MAY_HOLD_WORD = /[a-z]{3}|[\xc0-\u1fff\u3040-\ud7ff]{2}/i;
const LETTERS = /\p{L}{2,}/gu;
/** Words with too few kinds of letter to be known by that. */
const PLAIN_WORD = /^(the|rows?|cols?|now|how|two|walls?)$/i;
const CELLS = /(.)\1\1|^(true|false)$/i;
/** In a block of `#` comments: an empty one, or a size. */
const WORDLESS_COMMENT = /^#\s*$|^# +\d+ ?[x×] ?\d+\s*$/;
const TWO_WALLS = /[#|█│║].*[#|█│║]/;
const FIRST_IDEOGRAPH = '\u3040';

/** Rows such as `XOOSX` have letters too, but few kinds of them, or in runs. */
function isWord(letters: string): boolean {
  const kinds = new Set(letters.toLowerCase().replace(/[xow]/g, '')).size;
  return (kinds >= (letters > FIRST_IDEOGRAPH ? 2 : 3) || PLAIN_WORD.test(letters)) && !CELLS.test(letters);
}

/** Where a line's first word begins, or -1. */
function firstWord(line: string): number {
  if (!MAY_HOLD_WORD.test(line)) return -1;
  for (const { 0: letters, index } of line.matchAll(LETTERS)) if (isWord(letters)) return index;
  return -1;
}

/** An empty row of a spreadsheet is blank too, where it lies outside the grid. */
export const isEmptyRow = (lines: Lines, index: number): boolean =>
  lines.isBlank(index) || /^[\s,;]*$/.test(lines.head(index));

export function* pageOf(lines: Lines): Task<Page> {
  const sections: Lines[] = [];
  const notes = new IntList();
  let first = 0;

  const isNote = (index: number): boolean => {
    const head = lines.head(index);
    const word = firstWord(head);
    const afterNote = index === first && index > 0;
    if (word >= 0) return !isPartOfMaze(lines, index, word, afterNote);
    return afterNote && WORDLESS_COMMENT.test(head) && lines.head(index - 1).startsWith('#');
  };
  const close = (before: number): void => {
    let end = before;
    while (first < end && isEmptyRow(lines, first)) first++;
    while (first < end && isEmptyRow(lines, end - 1)) end--;
    if (first < end) sections.push(lines.slice(first, end));
    first = before + 1;
  };

  yield* each(lines.count, 4 * LINE_WEIGHT, (index) => {
    if (!isNote(index)) return;
    notes.push(lines.starts[index]);
    close(index);
  });
  close(lines.count);
  return { sections, notes: notes.view() };
}

/** It has as many fields as the row beside it, and most of them are cells. */
function isRowOfCells(line: string, row: string): boolean {
  const [own, usual] = [line, row].map((text) => text.split(/[,;\t]/));
  const cells = own.filter((field) => field.trim().length === 1);
  return own.length === usual.length && cells.length > own.length / 2;
}

/** Words inside a maze or beside one of its rows must not cut that row away unseen. */
function isPartOfMaze(lines: Lines, index: number, word: number, afterNote: boolean): boolean {
  const isRow = (other: number): boolean =>
    other >= 0 && other < lines.count && !lines.isBlank(other) && firstWord(lines.head(other)) < 0;
  const [above, below] = [!afterNote && isRow(index - 1), isRow(index + 1)];
  if (!above && !below) return false;

  const beside = above ? index - 1 : index + 1;
  const [own, row] = [lines.head(index).trim(), lines.head(beside).trim()];
  const before = lines.head(index).slice(0, word).trim();
  const isAsLong = lines.length(index) === lines.length(beside);
  if (isRowOfCells(own, row)) return true;
  if (above && below) return before !== '' || isAsLong || TWO_WALLS.test(own);
  const isWalledIn = isAsLong && before !== '' && own[0] === row[0] && own.at(-1) === row.at(-1);
  const followsRow =
    before.length >= Math.max(3, row.length) && !before.endsWith('=') && [...before].every(isKnown);
  return isWalledIn || followsRow;
}
