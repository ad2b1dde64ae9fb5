import { isNumber, SPACE } from '../text/alphabet';
import { isSpace } from '../text/lines';
import { isCell, isMark, isVisibleFloor } from '../text/symbols';
import { type Cutter, skipQuoted } from './cutters';
import { firstFields } from './delimited';
import type { RowForm } from './form';

export const bySpaces: Cutter = ({ text, to, at, until }, cells) => {
  for (; at < until; at++) {
    const start = cells.addSingles(text, at, until, SPACE);
    at = skipQuoted(text, start, to);
    while (at < to && !isSpace(text.charCodeAt(at))) at++;
    if (at > start) cells.addToken(text, start, at);
  }
  return at;
};

/** A line that begins with two cells. `0110` and `111` are packed rows. */
const TWO_CELLS = /^\s*(?!0\d|111+\s)(' '|" "|\S+)\s+\S/;

/** Spaces are separators where the rows are even without them and have a floor of their own, or hold only numbers. */
function looksSpaced(sample: string[]): boolean {
  const rows = sample.map((head) => firstFields(head, head.match(/' '|" "|\S+/g) ?? []));
  const regular = rows.filter(
    (row) => row.length > 1 && row.every((field) => isCell(field) && !/^0\d|^111+$/.test(field)),
  );
  if (regular.length <= rows.length / 2) return false;
  const names = [...new Set(regular.flat())].filter((name) => !isMark(name));
  const isEven = rows.every((row) => row.length === rows[0].length);
  const isTight = (): boolean => !sample.some((head) => /\S {3,}\S/.test(head));
  if (names.length > 1 && (isEven || names.every(isNumber))) return true;
  return names.some(isVisibleFloor)
    ? isEven || isTight()
    : isEven && /^[01]/.test(names[0] ?? '') && isTight();
}

/** Cells with white space between them: `1 0 0` or `# . S`. In `#  #` and `111 111` the spaces are floor. */
export const spaced: RowForm = {
  name: (t) => t('spaced grid'),
  *propose({ rows }, { pitch }) {
    if (pitch === 1 || !TWO_CELLS.test(rows.head(0)) || !looksSpaced(rows.sample())) return undefined;
    if (!(yield* rows.mostly((head) => TWO_CELLS.test(head)))) return undefined;
    const quote = /^\s*(["'])/.exec(rows.head(0))?.[1] ?? '';
    return { strips: rows, cutter: bySpaces, separator: ' ', spell: (name) => (quote + name + quote).trim() };
  },
};
