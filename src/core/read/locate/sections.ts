import { each, type Task } from '../../task';
import { LINE_WEIGHT, type Lines } from '../text/lines';
import { isKnown, isMark } from '../text/symbols';

const MAY_HOLD_WORD = /[a-z]{3}|[\xc0-\u1fff\u3040-\ud7ff]{2}/i;
const FIRST_IDEOGRAPH = '\u3040';

/** Rows such as `XOOSX`, `SFHG` or `9DEAC5` have letters too, but few kinds of them, in runs, or all hex. */
function isWord(letters: string): boolean {
  const kinds = new Set(letters.toLowerCase().replace(/[xowfh]/g, '')).size;
  return kinds >= (letters > FIRST_IDEOGRAPH ? 2 : 3) && !/(.)\1\1|^(true|false|[a-f]+)$/i.test(letters);
}

export const hasWord = (line: string): boolean =>
  MAY_HOLD_WORD.test(line) && !!line.match(/\p{L}{2,}/gu)?.some(isWord);

/** Words must not cut a row away unseen: `#S key E#`, `1,#VALUE!,1` and `#####  the top` are rows. */
function continuesRow(line: string, row: string): boolean {
  const [own, other] = [line.trim(), row.trim()];
  const [fields, cells] = [own, other].map((text) => text.split(/[,;\t]/));
  if (fields.length > 2)
    return fields.length === cells.length && fields.filter(hasWord).length < fields.length / 2;
  const isWalledIn = own[0] === other[0] && own.at(-1) === other.at(-1);
  const shared = [...own].filter((char) => char !== ' ' && (other.includes(char) || isMark(char)));
  if (own.length === other.length) return isWalledIn || shared.length > own.length / 2;
  const lead = own.slice(0, other.length);
  return (
    other.length > 2 &&
    own.length > other.length &&
    !hasWord(lead) &&
    [...lead].every(isKnown) &&
    !lead.startsWith('# ')
  );
}

/** The runs of lines between the lines of words. */
export function* sectionsOf(lines: Lines): Task<Lines[]> {
  const sections: Lines[] = [];
  let first = 0;
  const isNote = (index: number): boolean => {
    const line = lines.head(index);
    // In a block of `#` comments, one may be empty or give the size.
    if (!hasWord(line))
      return (
        index === first &&
        index > 0 &&
        /^#( +\d+ ?[x×] ?\d+)?\s*$/.test(line) &&
        lines.head(index - 1).startsWith('#')
      );
    const above = index > first && !lines.isBlank(index - 1) ? lines.head(index - 1) : '';
    const next = index + 1 < lines.count ? lines.head(index + 1) : '';
    const below = hasWord(next) ? '' : next;
    const isBetweenRows = !!above && !!below.trim() && /^\s*[#|█].*[#|█]/.test(line);
    return !isBetweenRows && ![above, below].some((row) => continuesRow(line, row));
  };
  yield* each(lines.count + 1, 4 * LINE_WEIGHT, (index) => {
    if (index < lines.count && !isNote(index)) return;
    if (first < index) sections.push(lines.slice(first, index));
    first = index + 1;
  });
  return sections;
}
