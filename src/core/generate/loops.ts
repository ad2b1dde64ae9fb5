import { IntList } from '../int-list';
import { WALL } from '../maze/grid';
import { during, type Task } from '../task';
import { NOWHERE, type Carver } from './carver';

/** Opens a fraction of the dead ends, and one more where the last wall to go stood between two. */
export function* addLoops(carver: Carver, fraction: number): Task<void> {
  const { grid } = carver;
  const isDeadEnd = (room: number): boolean => grid.exits(room) === 1;
  const deadEnds = new IntList();
  const listing = carver.scan((room) => {
    if (isDeadEnd(room)) deadEnds.push(room);
  });
  yield* during(0, 0.5, listing);

  const wanted = Math.round(fraction * deadEnds.length);
  let opened = 0;
  const step = (): boolean => {
    if (opened >= wanted || deadEnds.length === 0) return false;
    const room = deadEnds.take(carver.random(deadEnds.length));
    const direction = isDeadEnd(room) ? carver.towards(room, WALL, 1) : NOWHERE;
    if (direction === NOWHERE) return true;
    opened += isDeadEnd(grid.neighbour(room, direction)) ? 2 : 1;
    carver.breach(room, direction);
    return true;
  };
  yield* carver.work(step, () => 0.5 + 0.5 * Math.min(1, opened / wanted));
}
