import { isNumber } from '../text/alphabet';
import { HEAD, isSpace } from '../text/lines';
import { isCell } from '../text/symbols';
import { type Cutter, skipQuoted } from './cutters';
import type { RowForm } from './form';

/** In `0,5;1,5` the commas are decimal points, so they come after the others. */
const SEPARATORS = [';', '\t', ',', '|'];

/** The first fields of a line's head, without the last if the head may end in the middle of it. */
export const firstFields = (head: string, fields: string[]): string[] =>
  fields.slice(0, Math.min(23, fields.length - +(head.length >= HEAD && fields.length > 1)));

function delimitedBy(separator: string): Cutter {
  const mark = separator.charCodeAt(0);
  const isPadding = (code: number): boolean => code !== mark && isSpace(code);
  return ({ text, to, at, until }, cells) => {
    for (; at < until; at++) {
      at = cells.addSingles(text, at, until, mark);
      while (at < to && isPadding(text.charCodeAt(at))) at++;
      const start = at;
      at = skipQuoted(text, at, to);
      while (at < to && text.charCodeAt(at) !== mark) at++;
      let end = at;
      while (end > start && isPadding(text.charCodeAt(end - 1))) end--;
      // A separator at the end of a row is followed by no cell.
      if (start < end || at < to) cells.addToken(text, start, end);
    }
    return at;
  };
}

/** Whether a separator splits a line into cells. In `0110,` or `|111|` it only ends a packed row. */
function splits(head: string, mark: string): boolean {
  const fields = firstFields(head, (mark === '\t' ? head.trim() : head).split(mark, 24)).map((field) =>
    field.trim(),
  );
  const [first, second] = fields.filter(Boolean);
  const isPacked = second === undefined && /^[01]{3}|,/.test(first);
  return fields.length > 1 && !isPacked && fields.every((field) => isCell(field) && !/^0\d/.test(field));
}

/** Cells with a comma, semicolon, tab or pipe between them, which may be quoted or empty: `1,0,"S"`. */
export const delimited: RowForm = {
  name: (t) => t('separated values'),
  *propose({ rows, isEnclosed }, { pitch }) {
    const { content } = rows;
    // Pipes that touch are a wall.
    const marks = SEPARATORS.filter(
      (mark) => content.includes(mark) && !(mark === '|' && content.includes('||')),
    );
    // The rows of an array may have one cell each: `['#']` or `[1.]`.
    const isColumn = isEnclosed && /^\s*('.'|"."|\d\.\d*)\s*$/.test(rows.head(0));
    for (const separator of pitch === 1 ? [] : isColumn ? [','] : marks) {
      if (!isColumn && !(yield* rows.mostly((head) => splits(head, separator)))) continue;
      const quote = /^\s*(["'])/.exec(rows.head(0))?.[1];
      const spell = (name: string): string =>
        (quote ?? (isEnclosed && !isNumber(name))) ? `${quote ?? '"'}${name}${quote ?? '"'}` : name.trim();
      return { strips: rows, cutter: delimitedBy(separator), separator, spell };
    }
    return undefined;
  },
};
