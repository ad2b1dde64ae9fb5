import { type Cutter, packed } from './cutters';
import type { RowForm } from './form';

/** The inside of a string in JSON or source code, where a character may be written as `\u2588`. */
const escaped: Cutter = ({ text, to, at, until }, cells) => {
  for (const { 0: cell } of text.slice(at, to).matchAll(/(?:\\ud8..)?\\u....(?:\\ufe0f)?|\\?[^]/giu)) {
    if (at >= until) break;
    cells.addToken(text, at, (at += cell.length));
  }
  return at;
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
