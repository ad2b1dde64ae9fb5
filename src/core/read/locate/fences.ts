import { parser } from '@lezer/markdown';
import type { Task } from '../../task';
import type { Lines } from '../text/lines';
import type { Span } from '../text/span';

/** A fenced block of Markdown. */
export interface Fence {
  /** Its lines, without the indentation and the `>` that a list or a quote puts before them. */
  lines: Lines;
  span: Span;
  /** What stands before each of its lines. */
  prefix: string;
  isMaze: boolean;
}

/** A row of tildes alone may be water. */
const hasFence = (text: string): boolean =>
  text.includes('```') || (text.includes('~~~') && /~~~ *[a-z]{2}/i.test(text));

export function* fencesIn(lines: Lines): Task<Fence[]> {
  const { text, starts, ends } = lines;
  if (!hasFence(text)) return [];
  // The parser knows only LF. This keeps every offset.
  const parse = parser.startParse(text.replace(/^\ufeff|\r(?=\r{0,2}\n)/g, ' ').replaceAll('\r', '\n'));
  let tree;
  while (!(tree = parse.advance())) yield parse.parsedPos / text.length;

  const fences: Fence[] = [];
  for (const cursor = tree.cursor(); cursor.next();) {
    if (cursor.name !== 'FencedCode') continue;
    const { node, from, to } = cursor;
    const [open, last] = [lines.indexAt(from), lines.indexAt(to)];
    const end = node.getChildren('CodeMark').length > 1 ? last : last + 1;
    const prefix = text
      .slice(starts[open], from)
      .replace('\ufeff', '')
      .replace(/[^>\t]/g, ' ');
    const inside = yield* lines.slice(open + 1, end).map((index, list) => {
      const line = open + 1 + index;
      const margin = /^[ \t>]*/.exec(text.substring(starts[line], starts[line] + prefix.length))?.[0] ?? '';
      list.add(starts[line] + margin.length, ends[line]);
    });
    const info = node.getChild('CodeInfo');
    const isMaze = !!info && /^maze(\s|$)/i.test(text.slice(info.from, info.to));
    fences.push({ lines: inside, span: { from: starts[open], to: ends[last] }, prefix, isMaze });
  }
  return fences;
}
