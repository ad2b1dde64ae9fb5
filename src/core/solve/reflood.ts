import { IntList } from '../int-list';
import { type Grid, WALL } from '../maze/grid';
import { eachStretch, repeat, type Task } from '../task';

/** The distance of a room that has no way to a goal. */
export const FAR = 2 ** 30;

/** A rectangle of rooms, with its sides included. Rows and columns count from 1. */
export interface FloodedArea {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export function areaRound(grid: Grid, cell: number, radius: number): FloodedArea {
  const [row, col] = grid.position(cell);
  return {
    top: Math.max(1, row - radius),
    left: Math.max(1, col - radius),
    bottom: Math.min(grid.rows, row + radius),
    right: Math.min(grid.cols, col + radius),
  };
}

export const roomsIn = ({ top, left, bottom, right }: FloodedArea): number =>
  (bottom - top + 1) * (right - left + 1);

/**
 * Works out the distances in an area afresh: from the goals in it, which have 0, and from the rooms on its rim,
 * which keep theirs. A side that is the grid's own edge is no rim.
 */
export function* reflood(grid: Grid, distance: Int32Array, area: FloodedArea): Task<void> {
  const { cells, deltas, span, rows, cols } = grid;
  const { top, left, bottom, right } = area;
  const queue = new IntList(roomsIn(area));
  const rim: number[] = [];
  const isRim = (at: number, first: number, last: number, count: number): boolean =>
    (at === first && at > 1) || (at === last && at < count);
  yield* eachStretch(bottom - top + 1, right - left + 1, (y, from, to) => {
    const isRimRow = isRim(top + y, top, bottom, rows);
    let cell = grid.cellAt([top + y, left + from]);
    for (let col = left + from; col < left + to; col++, cell += span) {
      if (cells[cell] === WALL || distance[cell] === FAR) continue;
      if (distance[cell] === 0) queue.push(cell);
      else if (isRimRow || isRim(col, left, right, cols)) rim.push(cell);
      else distance[cell] = FAR;
    }
  });

  // Both lists are in order of distance, the rim from its end, so the nearest room is at the front of one of them.
  rim.sort((a, b) => distance[b] - distance[a]);
  let head = 0;
  const spread = (): boolean => {
    const isQueued =
      head < queue.length &&
      (rim.length === 0 || distance[queue.items[head]] <= distance[rim[rim.length - 1]]);
    const cell = isQueued ? queue.items[head++] : rim.pop();
    if (cell === undefined) return false;
    for (let direction = 0; direction < 4; direction++) {
      const next = cell + span * deltas[direction];
      if (distance[next] !== FAR || cells[cell + deltas[direction]] === WALL) continue;
      distance[next] = distance[cell] + 1;
      queue.push(next);
    }
    return true;
  };
  yield* repeat(spread, () => head / queue.items.length);
}
