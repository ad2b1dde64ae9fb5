import { every } from '../../task';
import type { Numbered, Stated } from '../locate/block';
import { hasWord } from '../locate/sections';
import { isSpace, LINE_WEIGHT, LineList } from '../text/lines';
import { numeralsIn } from '../text/span';
import { type FileForm, foundAt } from './form';
import { bySpaces } from './spaced';

/** A pattern matches this many values at a time, which keeps its stack small. */
const RUN = 2048;
const MOST_TITLES = 8;

/** A grid with its size and endpoints: height, width, that many 1s and 2s, and the endpoints, split by any white space. */
export const consoleInput: FileForm = {
  name: (t) => t('1/2 grid with size and endpoints'),
  *propose(lines) {
    let first = 0;
    while (first < MOST_TITLES && first < lines.count && (lines.isBlank(first) || hasWord(lines.head(first))))
      first++;
    const { text, whole } = lines.slice(first);
    const size = /^\s*\d{1,9}\s+\d{1,9}(?=\s)/.exec(
      text.slice(whole.from, Math.min(whole.to, whole.from + 200)),
    );
    if (!size) return undefined;
    let at = whole.from + size[0].length;
    const header = numeralsIn(text, { from: whole.from, to: at });
    const [height, width] = header.map(({ value }) => value);
    if (height * width === 0 || 2 * height * width > whole.to - at) return undefined;

    const rows = new LineList(text);
    const [run, rest] = [RUN, width % RUN].map((count) => new RegExp(`(?:\\s+[12]){${count}}(?=\\s)`, 'y'));
    const parts = Math.ceil(width / RUN);
    let from = at;
    const valid = yield* every(height * parts, 2 * Math.min(width, RUN) + LINE_WEIGHT, (index) => {
      const left = width - (index % parts) * RUN;
      if (left === width) {
        while (isSpace(text.charCodeAt(at + 1))) at++;
        from = at + 1;
      }
      const values = left < RUN ? rest : run;
      values.lastIndex = at;
      if (!values.test(text)) return false;
      at = values.lastIndex;
      if (left <= RUN) rows.add(from, at);
      return true;
    });
    const ends =
      valid &&
      /^(\s+-?\d+){4}(?=\s*$|\s*[\r\n]\s*[^\s\d])/.exec(text.slice(at, Math.min(whole.to, at + 999)));
    if (!ends) return undefined;
    const to = at + ends[0].length;
    const [startRow, startCol, goalRow, goalCol] = numeralsIn(text, { from: at, to });
    const numbered: Numbered = { base: 1, start: [[startRow, startCol]], goal: [[goalRow, goalCol]] };
    const stated: Stated = { header, numbered, keys: { walls: '2', costs: 'no', solver: 'dfs' } };
    return foundAt(
      { from: whole.from, to },
      { name: this.name, strips: rows.done(), cutter: bySpaces, separator: ' ', stated },
    );
  },
};
