import { FLOOR } from '../maze/grid';
import type { Task } from '../task';
import { OUTSIDE, type Carver } from './carver';

/** An undug room that a walk has left holds this plus the direction it was last left in. */
const LEFT_BY = 4;

/**
 * Walks at random from each undug room until it meets the maze, then digs that walk without its loops.
 * Every perfect maze is equally likely.
 */
export function* wilson(carver: Carver): Task<void> {
  const { cells, grid } = carver;
  let index = 0;
  let walker = carver.nthRoom(index);
  let digger = walker;
  carver.open(carver.randomRoom());
  yield* carver.work(() => {
    if (cells[walker] !== FLOOR) {
      const direction = carver.random(4);
      const next = grid.neighbour(walker, direction);
      if (cells[next] === OUTSIDE) return true;
      // Overwriting the way out of a room is what erases a loop through it.
      cells[walker] = LEFT_BY + direction;
      walker = next;
    } else if (digger !== walker) {
      const direction = cells[digger] - LEFT_BY;
      carver.open(digger);
      carver.breach(digger, direction);
      digger = grid.neighbour(digger, direction);
    } else walker = digger = carver.nthRoom(++index);
    return carver.dug < carver.size;
  });
}
