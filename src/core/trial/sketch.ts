import type { Maze } from '../maze/maze';

/** A row and a column of the lattice, from 0. */
export type Spot = readonly [y: number, x: number];

/** A small maze that is easy to change. A cell is 0 for wall, 1 for floor, and from 2 up one of the sample's costs. */
export interface Sketch {
  rows: readonly (readonly number[])[];
  start: Spot;
  goal: Spot;
}

export const areaOf = ({ rows }: Sketch): number => rows.length * rows[0].length;

export const isAt = ([y, x]: Spot, row: number, col: number): boolean => y === row && x === col;

export const tabulate = (
  height: number,
  width: number,
  cellAt: (y: number, x: number) => number,
): number[][] =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cellAt(y, x)));

/** `costs` are those that the cells from 2 up stand for. */
export function sketchOf({ grid, start, goals }: Maze, costs: readonly number[] = []): Sketch {
  const spot = (cell: number): Spot => [grid.y(cell), grid.x(cell)];
  const rows = tabulate(grid.height, grid.width, (y, x) =>
    grid.isOpen(grid.at(y, x)) ? 2 + costs.indexOf(grid.costOf(grid.at(y, x))) : 0,
  );
  return { rows, start: spot(start), goal: spot(goals[0] ?? grid.cellAt([grid.rows, 1])) };
}
