import { isNumber, SPACE } from '../text/alphabet';
import { isSpace } from '../text/lines';
import { isCell, isMark, isVisibleFloor } from '../text/symbols';
import { type Cutter, skipQuoted } from './cutters';
import { firstFields } from './delimited';
import type { RowForm } from './form';

export const bySpaces: Cutter = (text, from, to, cells) => {
  for (let at = from; at < to; at++) {
    const start = cells.addSingles(text, at, to, SPACE);
    at = skipQuoted(text, start, to);
    while (at < to && !isSpace(text.charCodeAt(at))) at++;
    if (at > start) cells.addToken(text, start, at);
  }
};

/** Cells with white space between them: `1 0 0` or `# . S`. In `#  #` and `111 111` the spaces are floor. */
export const spaced: RowForm = {
  name: (t) => t('spaced grid'),
  *propose({ rows }, { pitch }) {
    if (pitch === 1 || !/\S\s+\S/.test(rows.head(0))) return undefined;
    const symbols = new Set<string>();
    const widths = new Set<number>();
    let hasLongGaps = false;
    const isSpaced = yield* rows.mostly((head) => {
      const fields = firstFields(head, head.slice(0, 99).match(/' '|" "|\S+/g) ?? []).slice(
        0,
        head.length > 99 ? 4 : undefined,
      );
      widths.add(fields.length);
      hasLongGaps ||= /\S {3,}\S/.test(head);
      if (fields.length < 2 || !fields.every((field) => isCell(field) && !/^0\d|^111+$/.test(field)))
        return false;
      for (const field of fields) if (symbols.size < 9 && !isMark(field)) symbols.add(field);
      return true;
    }, true);
    const names = [...symbols];
    const isEven = widths.size === 1;
    const fits =
      (names.length > 1 && (isEven || names.every(isNumber))) ||
      (names.some(isVisibleFloor) && (isEven || !hasLongGaps));
    const quote = /^\s*(["'])/.exec(rows.head(0))?.[1] ?? '';
    const spell = (name: string): string => (quote + name + quote).trim();
    return isSpaced && fits ? { strips: rows, cutter: bySpaces, separator: ' ', spell } : undefined;
  },
};
