import { each, type Task } from '../task';
import { LINE_WEIGHT, type Lines } from './lines';
import { refuse } from './problem';

const WORD = /\p{L}{2,}/gu;
const CODE =
  /^\s*(import|from|def|class|function|return|#include|public|using|package|for|while|if|const|let|var|print\w*)\b.*[(;:{=<.]|\);?\s*\{\s*$|\);\s*$|^\s*import \w+$/;

/** Where a line's first word begins, or -1. Rows such as `XOOSX` have letters, but few kinds or in runs. */
function firstWord(line: string): number {
  if (!/[a-z]{3}|[\xc0-\u1fff\u3040-\ud7ff]{2}/i.test(line)) return -1;
  for (const { 0: letters, index } of line.matchAll(WORD)) {
    const kinds = new Set(letters.toLowerCase().replace(/[xow]/g, '')).size;
    const isWord = kinds >= (letters > '\u3040' ? 2 : 3) || /^(the|rows?|now|how|two)$/i.test(letters);
    if (isWord && !/(.)\1\1|^(true|false)$/i.test(letters)) return index;
  }
  return -1;
}

/** An empty row of a spreadsheet is blank too, where it lies outside the grid. */
export const isEmptyRow = (lines: Lines, index: number): boolean =>
  lines.isBlank(index) || /^[\s,;]*$/.test(lines.head(index));

/** The runs of lines between the notes of a text, without blank lines at their ends. */
export function* sectionsOf(lines: Lines): Task<Lines[]> {
  const sections: Lines[] = [];
  const isRow = (index: number): boolean =>
    index >= 0 && index < lines.count && !lines.isBlank(index) && firstWord(lines.head(index)) < 0;
  let first = 0;

  const isNote = (index: number): boolean => {
    const head = lines.head(index);
    const word = firstWord(head);
    const afterNote = index === first && index > 0;
    if (word < 0) return afterNote && head.trim() === '#' && lines.head(index - 1).startsWith('#');
    // Words inside a maze or beside one of its rows must not cut that row away unseen.
    const [above, below] = [!afterNote && isRow(index - 1), isRow(index + 1)];
    const length = lines.length(index);
    if (above && below && (word > 0 || length === lines.length(index - 1))) return false;
    const beside = above ? index - 1 : index + 1;
    return !((above || below) && word >= Math.max(3, lines.length(beside)) && lines.indent(index) < word);
  };

  const close = (end: number): void => {
    let last = end;
    while (first < last && isEmptyRow(lines, first)) first++;
    while (first < last && isEmptyRow(lines, last - 1)) last--;
    if (first < last) sections.push(lines.slice(first, last));
    first = end + 1;
  };

  yield* each(lines.count, 4 * LINE_WEIGHT, (index) => isNote(index) && close(index));
  close(lines.count);
  return sections;
}

/** A program may hold a maze, but which of its strings and arrays is one is for the user to say. */
export function refuseCode(lines: Lines): void {
  const near = [lines.slice(0, 40), lines.slice(Math.max(40, lines.count - 40))];
  const code = near.flatMap((part) =>
    Array.from(part.starts.keys()).flatMap((index) =>
      CODE.test(part.head(index)) ? [part.span(index)] : [],
    ),
  );
  if (code.length > 1) refuse('source-code', code[0]);
}
