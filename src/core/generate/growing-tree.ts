import { IntList } from '../int-list';
import { WALL } from '../maze/grid';
import type { Task } from '../task';
import { NOWHERE, type Site } from './site';

/** Always digs on from the newest room, which makes the list a stack. */
export const backtracker = (site: Site): Task<void> => grow(site, (count) => count - 1);

/** Digs on from the newest room three times in four, and otherwise branches from any. */
export const growingTree = (site: Site): Task<void> =>
  grow(site, (count) => (site.random(4) === 0 ? site.random(count) : count - 1));

/** Keeps a list of the rooms that may still have an undug neighbour, and digs from the one chosen. */
function* grow(site: Site, choose: (count: number) => number): Task<void> {
  const active = new IntList();
  const first = site.randomRoom();
  site.open(first);
  active.push(first);
  yield* site.work(() => {
    const index = choose(active.length);
    const room = active.items[index];
    const direction = site.towards(room, WALL);
    if (direction === NOWHERE) active.take(index);
    else active.push(site.advance(room, direction));
    return site.dug < site.size;
  });
}
