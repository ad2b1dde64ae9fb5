import { IntList } from '../int-list';
import { FLOOR, WALL } from '../maze/grid';
import type { Task } from '../task';
import type { Carver } from './carver';

/** Marks an undug room that is on the list. */
const FRONTIER = 2;

/** Joins a random room of the frontier to the maze, until there is no frontier. */
export function* prim(carver: Carver): Task<void> {
  const { cells, grid } = carver;
  const frontier = new IntList();
  const annex = (room: number): void => {
    carver.open(room);
    for (let direction = 0; direction < 4; direction++) {
      const next = grid.neighbour(room, direction);
      if (cells[next] !== WALL) continue;
      cells[next] = FRONTIER;
      frontier.push(next);
    }
  };
  annex(carver.randomRoom());
  yield* carver.work(() => {
    const room = frontier.take(carver.random(frontier.length));
    carver.breach(room, carver.towards(room, FLOOR));
    annex(room);
    return frontier.length > 0;
  });
}
