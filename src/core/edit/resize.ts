import type { Position } from '../maze/grid';
import { positionOf } from '../read/endpoints';
import type { Drawing } from '../read/read';
import type { Numeral } from '../read/sheet';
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
  const [height, width] = [grid.height + rows * grid.span, grid.width + cols * grid.span];
  const numbers = [...(pairs.start ?? []), ...(pairs.goal ?? [])].flatMap((pair) => {
    const [row, col] = positionOf(pair, base);
    // A number cannot be left out, so one whose room goes names the room that takes its place.
    const nearest: Position = [Math.min(row, grid.rows + rows), Math.min(col, grid.cols + cols)];
    return renumber(pair, shift([row, col]) ?? nearest, base);
  });
  const { start, goal, ...draft } = draftOf(drawing, [
    ...header(drawing, height, width),
    ...numbers,
    ...edits,
  ]);
  const goals = goal === 'last-row' ? goal : goal?.map(shift).filter((position) => position !== undefined);
  return { ...draft, height, width, start: start && shift(start), goal: goals?.length ? goals : undefined };
}

function header({ size, grid }: Drawing, height: number, width: number): TextEdit[] {
  if (!size) return [];
  const inRooms = grid.thin ? size.step === 1 : size.step < 1 && height % 2 === 1 && width % 2 === 1;
  const [rows, cols] = [height, width].map((cells) => `${inRooms ? (cells - 1) / 2 : cells}`);
  const write = ({ from, to }: Numeral, text: string): TextEdit => ({ from, to, text });
  if (size.cols === size.rows) return [write(size.rows, rows === cols ? rows : `${rows} ${cols}`)];
  return size.cols ? [write(size.rows, rows), write(size.cols, cols)] : [write(size.rows, rows)];
}
