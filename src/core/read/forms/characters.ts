import { type Cutter, packed } from './cutters';
import type { RowForm } from './form';

/** The inside of a string in JSON or source code, where a character may be written as `\u2588`. */
const escaped: Cutter = (text, from, to, cells) => {
  for (const { 0: cell, index } of text
    .slice(from, to)
    .matchAll(/(?:\\ud8..)?\\u....(?:\\ufe0f)?|\\?[^]/giu)) {
    cells.addToken(text, from + index, from + index + cell.length);
  }
};

/** A character a cell: `#S.#`. Any rows can be read so. */
export const characters: RowForm = {
  name: (t) => t('character grid'),
  propose: ({ rows, isEnclosed }) => ({
    strips: rows,
    cutter: isEnclosed && rows.content.includes('\\u') ? escaped : packed,
    separator: '',
    pitch: 1,
  }),
};
