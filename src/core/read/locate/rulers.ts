import type { Task } from '../../task';
import type { Lines } from '../text/lines';

const LABEL = /[^\s,;"|]+/g;
const ROW_NUMBER = /^\s*"?(\d+)"?(?:: ?|[ \t,;])/;
/** Fewer digits than this may count up by chance. */
const SHORTEST = 4;

/** Whether a line labels columns: `0123`, `1 2 3`, `A,B,C` or `col1,col2`. `rows` is some text of the grid. */
export function isRuler(line: string, rows: string): boolean {
  const fields = line.match(LABEL) ?? [];
  // The last of many fields may have been cut short with the line's head.
  const labels = (fields.length > 1 ? fields : [...fields.join('')]).slice(0, 24);
  if (labels.length < 3) return false;
  if (labels.every((label, index) => label.toUpperCase() === String.fromCharCode(65 + index))) return true;

  const stem = labels[0].replace(/\d+$/, '');
  const first = Number(labels[0].slice(stem.length) || NaN);
  const countsUp = labels.every((label, index) =>
    [first + index, (first + index) % 10].some((number) => label === stem + number),
  );
  return countsUp && first <= 1 && (labels.length >= SHORTEST || !/\d/.test(rows) || stem !== '');
}

/** Takes away row numbers that run down the left side. */
export function* dropRowNumbers(rows: Lines): Task<Lines> {
  const label = (index: number): RegExpExecArray | null => ROW_NUMBER.exec(rows.head(index));
  const first = Number(label(0)?.[1]);
  if (rows.count < SHORTEST || !(first <= 1)) return rows;
  if (!(yield* rows.every((index) => Number(label(index)?.[1]) === first + index))) return rows;

  const width = (index: number): number => label(index)?.[0].length ?? 0;
  const widest = width(rows.count - 1);
  const isAligned = (index: number): boolean => /^\s*\d+\s*$/.test(rows.head(index).slice(0, widest));
  const skip = (index: number): number => (isAligned(index) ? widest : width(index));
  return yield* rows.map((index, list) => list.add(rows.starts[index] + skip(index), rows.ends[index]));
}
