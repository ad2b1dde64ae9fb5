import { WALL } from '../maze/grid';
import type { Task } from '../task';
import { OUTSIDE, type Site } from './site';

/** One random number holds this many directions, of two bits each. */
const MOVES_PER_DRAW = 8;

/** Walks at random, and digs each time it enters a room for the first time. Every perfect maze is equally likely. */
export function* aldousBroder(site: Site): Task<void> {
  const { cells, grid, size } = site;
  let room = site.randomRoom();
  site.open(room);
  const step = (): boolean => {
    let directions = site.random(1 << (2 * MOVES_PER_DRAW));
    for (let move = 0; move < MOVES_PER_DRAW; move++, directions >>= 2) {
      const next = grid.neighbour(room, directions & 3);
      if (cells[next] === WALL) site.advance(room, directions & 3);
      if (cells[next] !== OUTSIDE) room = next;
    }
    return site.dug < size;
  };
  // The undug rooms dwindle exponentially, so it is their logarithm that keeps pace with the time.
  yield* site.work(step, () => 1 - Math.log(size - site.dug) / Math.log(size));
}
