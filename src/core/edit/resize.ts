import type { Position } from '../maze/grid';
import type { Drawing } from '../read/read';
import type { Pair } from '../read/sheet';
import { renumber } from './cells';
import { type Draft, draftOf } from './change';
import type { TextEdit } from './text-edit';

/**
 * Completes the edits that add or remove rooms: the size header and numbered endpoints follow.
 * `shift` says where a room goes, or nothing if it is removed.
 */
export function resized(
  drawing: Drawing,
  edits: TextEdit[],
  rows: number,
  cols: number,
  shift: (position: Position) => Position | undefined,
): Draft {
  const { grid, pairs, base } = drawing;
  const before = draftOf(drawing, edits);
  const [height, width] = [grid.height + rows * grid.span, grid.width + cols * grid.span];
  const follow = (own: Pair[] = []): TextEdit[] =>
    own.flatMap((pair) => {
      const position: Position = [pair[0].value + 1 - base, pair[1].value + 1 - base];
      return renumber(pair, shift(position) ?? position, base);
    });
  const goal = Array.isArray(before.goal)
    ? (before.goal as Position[]).flatMap((position) => [shift(position) ?? []].filter((p) => p.length))
    : before.goal;
  return {
    edits: [
      ...header(drawing, height, width),
      ...follow(pairs.start),
      ...follow(pairs.goal),
      ...edits,
    ].filter(({ from, to, text }) => to - from > 20 || drawing.layout.strips.text.slice(from, to) !== text),
    height,
    width,
    start: before.start && shift(before.start),
    goal: goal?.length ? (goal as Draft['goal']) : undefined,
  };
}

function header({ size, grid }: Drawing, height: number, width: number): TextEdit[] {
  if (!size) return [];
  const inRooms = grid.thin ? size.step === 1 : size.step < 1 && height % 2 === 1 && width % 2 === 1;
  const [rows, cols] = [height, width].map((cells) => (inRooms ? (cells - 1) / 2 : cells));
  if (size.cols === size.rows) return [{ ...size.rows, text: rows === cols ? `${rows}` : `${rows} ${cols}` }];
  return [{ ...size.rows, text: `${rows}` }, ...(size.cols ? [{ ...size.cols, text: `${cols}` }] : [])];
}
