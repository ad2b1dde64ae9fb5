import { DEFAULT_RECIPE, generate, type Recipe } from '../../../src/core/generate/generate';
import type { Maze } from '../../../src/core/maze/maze';
import { finish } from '../../../src/core/task';

export const make = (recipe: Partial<Recipe>) => finish(generate({ ...DEFAULT_RECIPE, ...recipe }));

export function draw({ grid, start }: Maze) {
  const symbol = (cell: number) =>
    cell === start ? 'S' : grid.isGoal(cell) ? 'G' : grid.isOpen(cell) ? ' ' : '#';
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => symbol(grid.at(y, x))).join(''),
  );
}

export function roomsOf({ grid }: Maze) {
  const rooms: number[] = [];
  finish(grid.eachRoom((room) => rooms.push(room)));
  return rooms;
}
