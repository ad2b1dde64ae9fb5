import type { Maze } from '../maze/maze';
import { distances, openField } from '../solve/distances';
import { estimator, FEW_GOALS } from '../solve/estimate';
import type { Task } from '../task';
import { fewestWalls } from './fewest-walls';

/** Why a maze has no route. */
export interface Blockage {
  /** Non-zero for each room that the start reaches. */
  reached: Uint8Array;
  /** How many rooms the start reaches. */
  reachable: number;
  /** The reached room that is the fewest straight moves from a goal, were there no walls. */
  nearest: number;
  /** The fewest walls whose opening makes a route, in order from the start. */
  walls: number[];
}

export function* explain(maze: Maze): Task<Blockage> {
  const { grid, start } = maze;
  const toGoal = yield* remoteness(maze);
  const reached = new Uint8Array(grid.cells.length);
  let reachable = 0;
  let nearest = start;
  let least = Infinity;
  const walls = yield* fewestWalls(maze, (cell) => {
    if (!grid.isRoom(cell)) return;
    reached[cell] = 1;
    reachable++;
    const distance = toGoal(cell);
    if (distance >= least) return;
    least = distance;
    nearest = cell;
  });
  return { reached, reachable, nearest, walls };
}

/** The straight moves from a room to the nearest goal, were there no walls. */
function* remoteness(maze: Maze): Task<(cell: number) => number> {
  const { grid, goals, lastRow } = maze;
  if (lastRow) return (cell) => grid.rows - (grid.y(cell) + 1) / grid.span;
  if (goals.length <= FEW_GOALS) return estimator({ ...maze, moves: 4 });
  const field = yield* distances({ ...maze, grid: yield* openField(grid), moves: 4 }, goals);
  return (cell) => field[cell];
}
