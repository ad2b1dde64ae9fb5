import { directionOf } from '../../maze/direction';
import { hasCosts, type Maze } from '../../maze/maze';
import { distances } from '../../solve/distances';
import { SHORTEST, solve } from '../../solve/solve';
import { each, type Task } from '../../task';

/** What is true of a maze's routes. */
export interface Best {
  /** The cheapest route where cells have costs, and otherwise the shortest. Empty if there is none. */
  path: Int32Array;
  shortest: number | null;
  cheapest: number | null;
  /** Routes are ranked by their cost, and not by their moves. */
  isByCost: boolean;
}

export function* bestOf(maze: Maze): Task<Best> {
  const shortest = yield* solve(maze, SHORTEST);
  const cheapest = hasCosts(maze) ? yield* solve(maze, { ...SHORTEST, solver: 'astar' }) : shortest;
  const isByCost = maze.grid.hasCosts;
  return {
    path: (isByCost ? cheapest : shortest).path,
    shortest: shortest.moves,
    cheapest: cheapest.cost,
    isByCost,
  };
}

/** With diagonals and no costs, people mean either the fewest moves or the least distance. */
export const isBest = (
  { shortest, cheapest, isByCost }: Best,
  moves: number,
  cost: number,
  slack = 0,
): boolean =>
  (!isByCost && moves === shortest) ||
  (cheapest !== null && Math.abs(cost - cheapest) <= slack + cheapest * 1e-9);

export function* costOf(maze: Maze, cells: ArrayLike<number>): Task<number> {
  const { grid } = maze;
  if (!hasCosts(maze)) return cells.length - 1;
  let cost = 0;
  yield* each(cells.length - 1, 16, (index) => {
    const [from, to] = [grid.position(cells[index]), grid.position(cells[index + 1])];
    cost += grid.costInto(cells[index + 1], directionOf(to[0] - from[0], to[1] - from[1]));
  });
  return cost;
}

/** Whether a route that enters no cell twice may be longer than the shortest by so many moves. It may say yes wrongly. */
export function* mayDetour(maze: Maze, moves: number, extra: number): Task<boolean> {
  let [rooms, exits] = [0, 0];
  yield* distances(maze, undefined, (cell) => {
    rooms++;
    exits += maze.grid.exits(cell);
  });
  if (maze.goals.length > 1 || maze.moves === 8) return hasCosts(maze) || moves < rooms;
  // With no loop there is one route; and on a chessboard every route ends on the goal's colour.
  return exits >= 2 * rooms && (hasCosts(maze) || (moves < rooms && extra % 2 === 0));
}
