import type { Task } from '../task';
import { packed } from './cutters';
import type { Lines } from './lines';
import { numeralsIn, type Sheet } from './sheet';

const HEADER = /^\s*type\s+\w+\s+((?:height|width)\s+\d+\s+(?:height|width)\s+\d+)\s+map\b/dim;

/** A benchmark map. Its letters are terrain, so none is a mark. */
export function* readMovingAi(lines: Lines): Task<Sheet | undefined> {
  const { text } = lines;
  const match = HEADER.exec(text.slice(0, 2000));
  if (!match?.indices?.[1]) return undefined;
  const [from, to] = match.indices[1];
  const below = lines.slice(lines.indexAt(match.index + match[0].length - 1) + 1);
  const filled = yield* below.filter((index) => !below.isBlank(index));
  let end = filled.count;
  while (end > 0 && /[^\s.@OTWGS]/i.test(filled.head(end - 1))) end--;
  const header = numeralsIn(text, { from, to });
  if (/^w/i.test(match[1])) header.reverse();
  const strips = filled.slice(0, end);
  return { form: 'moving-ai', strips, cutter: packed, separator: '', header, keys: { walls: '@,O,T,W' } };
}
