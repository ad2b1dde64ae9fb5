import { DOWN, RIGHT } from '../maze/direction';
import type { Maze } from '../maze/maze';
import { distances, UNREACHED } from '../solve/distances';
import type { Task } from '../task';

export const TRAITS = [
  'no-border',
  'no-route',
  'loops',
  'open-room',
  'not-square',
  'one-row-or-column',
  'start-beside-goal',
  'up-or-left',
  'large',
] as const;

export type Trait = (typeof TRAITS)[number];

/** A maze with more rooms than this is large. */
const SMALL = 2500;

/** What a maze has that programs trip over. They are found in the maze, whatever it was made to have. */
export function* traitsOf(maze: Maze): Task<Trait[]> {
  const { grid, start, goals } = maze;
  const reach = yield* distances(maze);
  const ahead = new Uint8Array(grid.cells.length);
  let [rooms, exits, isOpenEdge, hasRoom] = [0, 0, false, false];
  ahead[start] = 1;
  yield* grid.eachRoom((cell) => {
    if (!grid.isOpen(cell)) return;
    isOpenEdge ||= grid.isOnEdge(cell) && cell !== start && !grid.isGoal(cell);
    if (reach[cell] === UNREACHED) return;
    rooms++;
    exits += grid.exits(cell);
    const ways = [RIGHT, DOWN].filter((way) => grid.canMove(cell, way));
    for (const way of ways) ahead[grid.neighbour(cell, way)] ||= ahead[cell];
    hasRoom ||=
      ways.length === 2 && ways.every((way) => grid.canMove(grid.neighbour(cell, way), RIGHT + DOWN - way));
  });
  const isSolvable = goals.some((goal) => reach[goal] !== UNREACHED);
  const has: Record<Trait, boolean> = {
    'no-border': isOpenEdge,
    'no-route': !isSolvable,
    loops: exits >= 2 * rooms,
    'open-room': hasRoom,
    'not-square': grid.rows !== grid.cols,
    'one-row-or-column': grid.rows === 1 || grid.cols === 1,
    'start-beside-goal': goals.some((goal) => reach[goal] === 1),
    'up-or-left': isSolvable && !goals.some((goal) => ahead[goal]),
    large: grid.rows * grid.cols > SMALL,
  };
  return TRAITS.filter((trait) => has[trait]);
}
