import { type Grid, WALL } from '../maze/grid';
import type { Maze } from '../maze/maze';
import type { Task } from '../task';
import { distances, openField, UNREACHED } from './distances';

/** Whether a mouse knows of a wall: it has stood beside it, or it is part of a thin border. `stood` is 0 where it has not. */
export function hasSeen(grid: Grid, stood: ArrayLike<number>, wall: number): boolean {
  const { deltas } = grid;
  if (grid.thin && grid.isOnEdge(wall)) return true;
  const first = grid.isPost(wall) ? 4 : 0;
  for (let way = first; way < first + 4; way++) if (stood[wall + deltas[way]]) return true;
  return false;
}

/** The moves from each room to the goal, were there no walls but those that the mouse has seen. */
export function* floodValues(
  maze: Maze,
  stood: ArrayLike<number>,
): Task<(cell: number) => number | undefined> {
  const { grid, goals } = maze;
  if (goals.length === 0) return () => undefined;
  const known = yield* openField(grid);
  yield* grid.eachRoom((room) => {
    for (let way = 0; stood[room] && way < 4; way++)
      if (!grid.canMove(room, way)) known.cells[room + grid.deltas[way]] = WALL;
  });
  const values = yield* distances({ ...maze, grid: known, moves: 4 }, goals);
  return (cell) => (values[cell] === UNREACHED ? undefined : values[cell]);
}
