import { each } from '../../task';
import type { Numbered, Stated } from '../locate/block';
import { isSpace, LineList } from '../text/lines';
import { numeralsIn } from '../text/span';
import { type FileForm, foundAt } from './form';
import { bySpaces } from './spaced';

/** A pattern matches this many values at a time, which keeps its stack small. */
const RUN = 2048;

/** The console program's input: height, width, that many 1s and 2s, and the endpoints, split by any white space. */
export const consoleInput: FileForm = {
  name: (t) => t("console program's input"),
  *propose(lines) {
    const { text, whole } = lines;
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
    let valid = true;
    yield* each(height, 2 * width, () => {
      while (isSpace(text.charCodeAt(at + 1))) at++;
      const from = at + 1;
      for (let left = width; left > 0 && valid; left -= RUN) {
        const values = left < RUN ? rest : run;
        values.lastIndex = at;
        valid = values.test(text);
        at = values.lastIndex;
      }
      rows.add(from, at);
    });
    if (!valid || whole.to - at > 200 || !/^(\s+-?\d+){4}\s*$/.test(text.slice(at, whole.to)))
      return undefined;
    const [startRow, startCol, goalRow, goalCol] = numeralsIn(text, { from: at, to: whole.to });
    const numbered: Numbered = { base: 1, start: [[startRow, startCol]], goal: [[goalRow, goalCol]] };
    const stated: Stated = { header, numbered, keys: { walls: '2', costs: 'no', solver: 'dfs' } };
    return foundAt(whole, { name: this.name, strips: rows.done(), cutter: bySpaces, separator: ' ', stated });
  },
};
