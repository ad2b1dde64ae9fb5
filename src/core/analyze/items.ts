import type { Maze } from '../maze/maze';
import { distances, UNREACHED } from '../solve/distances';
import type { Task } from '../task';

/** The items that the start cannot reach. A caller that has the distances from the start spares a search. */
export function* lostItems(maze: Maze, known?: Int32Array): Task<number[]> {
  if (!maze.items?.length) return [];
  const fromStart = known ?? (yield* distances(maze));
  return maze.items.filter((item) => fromStart[item] === UNREACHED);
}
