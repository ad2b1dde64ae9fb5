import { FLOOR, WALL } from '../maze/grid';
import type { Task } from '../task';
import { NOWHERE, type Site } from './site';

/**
 * Digs a random walk until it is stuck, then hunts for the first undug room beside the maze and goes on from there.
 * As it begins in the first room, the first undug room is always beside the maze, so the hunt never looks back.
 */
export function* huntAndKill(site: Site): Task<void> {
  let hunted = 0;
  let room = site.nthRoom(hunted);
  let stuck = false;
  site.open(room);
  yield* site.work(() => {
    if (stuck) {
      room = site.nthRoom(++hunted);
      if (site.cells[room] !== WALL) return true;
      site.breach(room, site.towards(room, FLOOR));
      site.open(room);
    }
    const direction = site.towards(room, WALL);
    stuck = direction === NOWHERE;
    if (!stuck) room = site.advance(room, direction);
    return site.dug < site.size;
  });
}
