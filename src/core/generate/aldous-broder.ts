import { WALL } from '../maze/grid';
import type { Task } from '../task';
import { OUTSIDE, type Carver } from './carver';

/** One random number holds this many directions, of two bits each. */
const MOVES_PER_DRAW = 8;

/** Walks at random, and digs each time it enters a room for the first time. Every perfect maze is equally likely. */
export function* aldousBroder(carver: Carver): Task<void> {
  const { cells, grid, size } = carver;
  let room = carver.randomRoom();
  carver.open(room);
  const step = (): boolean => {
    let directions = carver.random(1 << (2 * MOVES_PER_DRAW));
    for (let move = 0; move < MOVES_PER_DRAW; move++, directions >>= 2) {
      const next = grid.neighbour(room, directions & 3);
      if (cells[next] === WALL) carver.advance(room, directions & 3);
      if (cells[next] !== OUTSIDE) room = next;
    }
    return carver.dug < size;
  };
  // The undug rooms dwindle exponentially, so it is their logarithm that keeps pace with the time.
  yield* carver.work(step, () => 1 - Math.log(size - carver.dug) / Math.log(size));
}
