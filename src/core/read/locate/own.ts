import { HEAD, type Lines } from '../text/lines';
import type { Block } from './block';

const FOREIGN_SYMBOL = /[^# .SE1-9\r\n]/;

/**
 * Rows in our own format that make a rectangle, with wall in the first and the last, are all rows. They need no
 * search for notes, sizes or labels. Looking at every character of long rows would cost more than that search.
 */
export function ownRectangle(lines: Lines): Block | undefined {
  const { starts, ends } = lines;
  let count = lines.count;
  while (count > 0 && starts[count - 1] === ends[count - 1]) count--;
  const width = ends[0] - starts[0];
  if (count === 0 || width > HEAD || !lines.head(0).startsWith('#') || !lines.head(count - 1).startsWith('#'))
    return undefined;
  for (let index = 1; index < count; index++) {
    if (ends[index] - starts[index] !== width || lines.isBlank(index)) return undefined;
  }
  const rows = lines.slice(0, count);
  return FOREIGN_SYMBOL.test(rows.content) ? undefined : { rows, span: rows.whole, stated: {} };
}
