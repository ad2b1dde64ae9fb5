import { each, type Task } from '../task';
import { spaced } from './cutters';
import { isSpace, LineList, type Lines } from './lines';
import { numeralsIn, type Sheet } from './sheet';

/** The console program's input: height, width, that many 1s and 2s, and the endpoints, split by any white space. */
export function* readConsole(section: Lines): Task<Sheet | undefined> {
  const { text, whole } = section;
  const size = /^\s*\d{1,9}\s+\d{1,9}(?=\s)/.exec(
    text.slice(whole.from, Math.min(whole.to, whole.from + 200)),
  );
  if (!size) return undefined;
  let at = whole.from + size[0].length;
  const header = numeralsIn(text, { from: whole.from, to: at });
  const [height, width] = header.map(({ value }) => value);
  if (height * width === 0 || 2 * height * width > whole.to - at) return undefined;

  const rows = new LineList(text);
  let valid = true;
  yield* each(height, 2 * width, () => {
    let from = -1;
    for (let col = 0; col < width && valid; col++) {
      while (isSpace(text.charCodeAt(at))) at++;
      if (from < 0) from = at;
      const code = text.charCodeAt(at++);
      valid = (code === 49 || code === 50) && isSpace(text.charCodeAt(at));
    }
    rows.add(from, at);
  });
  if (!valid || whole.to - at > 200 || !/^(\s+-?\d+){4}\s*$/.test(text.slice(at, whole.to))) return undefined;
  const [startRow, startCol, goalRow, goalCol] = numeralsIn(text, { from: at, to: whole.to });
  return {
    form: 'console',
    strips: rows.done(),
    cutter: spaced,
    separator: ' ',
    header,
    numbered: { base: 1, start: [startRow, startCol], goals: [[goalRow, goalCol]] },
    keys: { walls: '2', solver: 'dfs' },
  };
}
