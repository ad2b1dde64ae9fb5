import type { Position } from '../maze/grid';
import { positionOf } from '../read/interpret/stated-ends';
import type { Drawing } from '../read/read';
import type { Numeral } from '../read/text/span';
import { renumber } from './cells';
import { type Draft, draftOf } from './change';
import { rulerEdits, withRowNumbers } from './rulers';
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
  const { grid, ends } = drawing;
  const [height, width] = [grid.height + rows * grid.span, grid.width + cols * grid.span];
  const numbers = [...(ends.start?.pairs ?? []), ...(ends.goal?.pairs ?? [])].flatMap((pair) => {
    const base = ends.start?.base ?? ends.goal?.base ?? 0;
    const [row, col] = positionOf(pair, base);
    // A number cannot be left out, so one whose room goes names the room that takes its place.
    const nearest: Position = [Math.min(row, grid.rows + rows), Math.min(col, grid.cols + cols)];
    return renumber(pair, shift([row, col]) ?? nearest, base);
  });
  const { start, goal, ...draft } = draftOf(drawing, [
    ...header(drawing, height, width),
    ...numbers,
    ...rulerEdits(drawing, cols),
    ...(rows ? withRowNumbers(drawing, edits) : edits),
  ]);
  const goals = goal === 'last-row' ? goal : goal?.map(shift).filter((position) => position !== undefined);
  return { ...draft, height, width, start: start && shift(start), goal: goals?.length ? goals : undefined };
}

/** Some rows or columns as runs of neighbours, each from its first to its last. */
export function runsOf(indices: readonly number[]): [first: number, last: number][] {
  const runs: [number, number][] = [];
  for (const index of [...new Set(indices)].sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.[1] === index - 1) run[1] = index;
    else runs.push([index, index]);
  }
  return runs;
}

/** Where a row or column goes when some are removed, or nothing if it is one of them. */
export function without(runs: [number, number][], index: number): number | undefined {
  if (runs.some(([first, last]) => first <= index && index <= last)) return undefined;
  return index - countOf(runs.filter(([first]) => first < index));
}

export const countOf = (runs: [number, number][]): number =>
  runs.reduce((sum, [first, last]) => sum + last - first + 1, 0);

function header({ size, grid }: Drawing, height: number, width: number): TextEdit[] {
  if (!size) return [];
  const inRooms = grid.thin ? size.step === 1 : size.step < 1 && height % 2 === 1 && width % 2 === 1;
  const [rows, cols] = [height, width].map((cells) => `${inRooms ? (cells - 1) / 2 : cells}`);
  const write = ({ from, to }: Numeral, text: string): TextEdit => ({ from, to, text });
  if (size.cols === size.rows) return [write(size.rows, rows === cols ? rows : `${rows} ${cols}`)];
  return size.cols ? [write(size.rows, rows), write(size.cols, cols)] : [write(size.rows, rows)];
}
