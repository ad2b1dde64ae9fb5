import { FLOOR, WALL } from '../maze/grid';
import type { Task } from '../task';
import { NOWHERE, type Carver } from './carver';

/**
 * Digs a random walk until it is stuck, then hunts for the first undug room beside the maze and goes on from there.
 * As it begins in the first room, the first undug room is always beside the maze, so the hunt never looks back.
 */
export function* huntAndKill(carver: Carver): Task<void> {
  let hunted = 0;
  let room = carver.nthRoom(hunted);
  let stuck = false;
  carver.open(room);
  yield* carver.work(() => {
    if (stuck) {
      room = carver.nthRoom(++hunted);
      if (carver.cells[room] !== WALL) return true;
      carver.breach(room, carver.towards(room, FLOOR));
      carver.open(room);
    }
    const direction = carver.towards(room, WALL);
    stuck = direction === NOWHERE;
    if (!stuck) room = carver.advance(room, direction);
    return carver.dug < carver.size;
  });
}
