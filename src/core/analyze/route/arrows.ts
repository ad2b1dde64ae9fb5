import { COL_CHANGE, opposite, ROW_CHANGE } from '../../maze/direction';
import type { Position } from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import { waysTo } from '../../solve/wave';
import type { Picture } from './pictures';

const ARROWS = ['^↑U', '>→R', 'v↓DV', '<←L', '↗', '↘', '↙', '↖'];

/** The direction that a symbol points in, or -1. */
export const arrowOf = (name: string): number => ARROWS.findIndex((arrows) => arrows.includes(name));

/** Follows arrows that show the way out of each cell. */
export function alongLeaving({ symbolAt }: Picture, maze: Maze): Generator<Position> {
  const { grid, start } = maze;
  // The start's letter may hide the first arrow. The second is then one that no other points at.
  const ways = waysTo(maze, start, (next) => arrowOf(symbolAt(next)) >= 0);
  const first = ways.find((way) => {
    const next = grid.neighbour(start, way);
    return !waysTo(maze, next).some(
      (side) => arrowOf(symbolAt(grid.neighbour(next, side))) === opposite(side),
    );
  });
  return follow(
    maze,
    (cell) =>
      [arrowOf(symbolAt(cell))].find((way) => way >= 0) ?? (cell === start ? (first ?? ways[0]) : undefined),
  );
}

/** Follows arrows that show the way into each cell. The goal's letter may hide the last. */
export function alongEntering({ symbolAt }: Picture, maze: Maze): Generator<Position> {
  const { grid, start } = maze;
  return follow(maze, (cell) => {
    const ways = waysTo(maze, cell);
    return (
      ways.find((way) => arrowOf(symbolAt(grid.neighbour(cell, way))) === way) ??
      ways.find((way) => cell !== start && grid.isGoal(grid.neighbour(cell, way)))
    );
  });
}

function* follow({ grid, start }: Maze, wayOn: (cell: number) => number | undefined): Generator<Position> {
  const seen = new Uint8Array(grid.cells.length);
  for (let position = grid.position(start); ;) {
    yield position;
    const cell = grid.cellAt(position);
    const way = grid.isGoal(cell) || seen[cell]++ ? undefined : wayOn(cell);
    if (way === undefined) return;
    position = [position[0] + ROW_CHANGE[way], position[1] + COL_CHANGE[way]];
  }
}
