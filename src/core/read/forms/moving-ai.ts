import { numeralsIn } from '../text/span';
import { packed } from './cutters';
import { type FileForm, foundAt } from './form';

const HEADER = /^\s*type\s+\w+\s+((?:height|width)\s+\d+\s+(?:height|width)\s+\d+)\s+map\b/dim;

/** A map of the Moving AI benchmarks: `type octile`, its size, `map` and the rows. */
export const movingAi: FileForm = {
  name: (t) => t('Moving AI map'),
  *propose(lines) {
    const { text, whole } = lines;
    const match = HEADER.exec(lines.content.slice(0, 2000));
    if (!match?.indices?.[1]) return undefined;
    const [from, to] = match.indices[1].map((offset) => whole.from + offset);
    const below = lines.slice(lines.indexAt(whole.from + match.index + match[0].length - 1) + 1);
    const filled = yield* below.filter((index) => !below.isBlank(index));
    let end = filled.count;
    while (end > 0 && /[^\s.@OTWGS]/i.test(filled.head(end - 1))) end--;
    const header = numeralsIn(text, { from, to });
    if (/^w/i.test(match[1])) header.reverse();
    const strips = filled.slice(0, end);
    const stated = { header, keys: { walls: '@,O,T,W' } };
    const span = { from: whole.from + match.index, to: Math.max(to, strips.whole.to) };
    return foundAt(span, { name: this.name, strips, cutter: packed, separator: '', isTerrain: true, stated });
  },
};
