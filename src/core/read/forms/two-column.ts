import { code } from '../../ascii';
import { SLICE, type Task } from '../../task';
import { SPACE } from '../text/alphabet';
import { isSpace, type Lines } from '../text/lines';
import { guess } from '../text/problem';
import { characterEnd, isMark, isWide } from '../text/symbols';
import type { Cutter } from './cutters';
import type { RowForm } from './form';

const [OPEN, CLOSE] = [code('['), code(']')];

const byPairs: Cutter = ({ text, to, at, until }, cells) => {
  for (let end; at < until; at = end) {
    const first = text.charCodeAt(at);
    const second = at + 1 < to ? text.charCodeAt(at + 1) : SPACE;
    end = isWide(first) ? characterEnd(text, at) : Math.min(at + 2, to);
    if (isWide(first) || (first !== second && second !== SPACE)) cells.addToken(text, at, end);
    else cells.add(cells.alphabet.ofCode(first), at, end);
  }
  return at;
};

const isLabel = (char: number): boolean => isMark(String.fromCharCode(char));
const isDouble = (first: number, second: number): boolean =>
  first === second ||
  (first === OPEN && second === CLOSE) ||
  (isLabel(first) && isSpace(second)) ||
  (isSpace(first) && isLabel(second));

function* allPairs(rows: Lines, fits: (first: number, second: number) => boolean): Task<boolean> {
  const { text, starts, ends, count } = rows;
  let [index, at] = [0, starts[0]];
  const holdsForSlice = (): boolean => {
    for (let left = SLICE; left > 0 && index < count; left--) {
      if (at >= ends[index]) {
        if (++index < count) at = starts[index];
        continue;
      }
      const first = text.charCodeAt(at);
      if (!isWide(first) && !fits(first, at + 1 < ends[index] ? text.charCodeAt(at + 1) : SPACE))
        return false;
      at = isWide(first) ? characterEnd(text, at) : at + 2;
    }
    return true;
  };
  while (holdsForSlice()) {
    if (index === count) return true;
    yield at / text.length;
  }
  return false;
}

/** Every second column is empty, or every cell is written twice. `S E` alone is three cells. */
function* hasTwoColumns(rows: Lines): Task<boolean> {
  const isHalfEmpty = rows.count > 1 && (yield* allPairs(rows, (_, second) => isSpace(second)));
  if (isHalfEmpty && (yield* rows.holds(/\S \S \S|[^\0-\xff] {2}/))) return true;
  if (!(yield* allPairs(rows, isDouble))) return false;
  if (yield* rows.holds(/██|▓▓|▒▒/)) return rows.count > 2;
  // A small maze of ordinary characters can be doubled by chance.
  const kinds = new Set<string>();
  let walled = 0;
  yield* rows.every((index) => {
    const head = rows.head(index);
    walled += +/^([^\s.0])\1|^\[\]/.test(head);
    if (kinds.size < 3 && !/[SE]/i.test(head)) kinds.add(head);
    return true;
  });
  return rows.count >= 5 && walled > rows.count * 0.7 && kinds.size > 2;
}

/** Two columns a cell: `██`, `S ` or a wide character. */
export const twoColumn: RowForm = {
  name: (t) => t('two-column cells'),
  *propose({ rows, isEnclosed }, { pitch }) {
    const strips = pitch === 1 ? undefined : yield* rows.dedent();
    // Between quotes, every space was meant.
    if (isEnclosed && !pitch && strips !== rows) return undefined;
    if (!strips || !(pitch ?? (yield* hasTwoColumns(strips)))) return undefined;
    return {
      strips,
      cutter: byPairs,
      separator: '',
      pitch: 2,
      columnsAt: () => 2,
      spell: (name) => (isWide(name.charCodeAt(0)) ? name : name.padEnd(2)),
      guesses: pitch ? [] : [guess('two-columns')],
    };
  },
};
