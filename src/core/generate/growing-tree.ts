import { IntList } from '../int-list';
import { WALL } from '../maze/grid';
import type { Task } from '../task';
import { NOWHERE, type Carver } from './carver';

/** Always digs on from the newest room, which makes the list a stack. */
export const backtracker = (carver: Carver): Task<void> => grow(carver, (count) => count - 1);

/** Digs on from the newest room three times in four, and otherwise branches from any. */
export const growingTree = (carver: Carver): Task<void> =>
  grow(carver, (count) => (carver.random(4) === 0 ? carver.random(count) : count - 1));

/** Keeps a list of the rooms that may still have an undug neighbour, and digs from the one chosen. */
function* grow(carver: Carver, choose: (count: number) => number): Task<void> {
  const active = new IntList();
  const first = carver.randomRoom();
  carver.open(first);
  active.push(first);
  yield* carver.work(() => {
    const index = choose(active.length);
    const room = active.items[index];
    const direction = carver.towards(room, WALL);
    if (direction === NOWHERE) active.take(index);
    else active.push(carver.advance(room, direction));
    return carver.dug < carver.size;
  });
}
