import { IntList } from '../int-list';
import { FLOOR, WALL } from '../maze/grid';
import type { Task } from '../task';
import type { Site } from './site';

/** Marks an undug room that is on the list. */
const FRONTIER = 2;

/** Joins a random room of the frontier to the maze, until there is no frontier. */
export function* prim(site: Site): Task<void> {
  const { cells, grid } = site;
  const frontier = new IntList();
  const annex = (room: number): void => {
    site.open(room);
    for (let direction = 0; direction < 4; direction++) {
      const next = grid.neighbour(room, direction);
      if (cells[next] !== WALL) continue;
      cells[next] = FRONTIER;
      frontier.push(next);
    }
  };
  annex(site.randomRoom());
  yield* site.work(() => {
    const room = frontier.take(site.random(frontier.length));
    site.breach(room, site.towards(room, FLOOR));
    annex(room);
    return frontier.length > 0;
  });
}
