import { FLOOR, Grid } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { each, eachStretch, SLICE, type Task } from '../task';
import { Board } from './board';
import { Kind } from './step';
import { directionsOf, Wave } from './wave';

export const UNREACHED = -1;

/**
 * The moves to every room from the nearest seed, or `UNREACHED`.
 * `visit` hears the rooms that are reached, nearest first, once all nearer ones have their distance.
 */
export function* distances(
  maze: Maze,
  seeds: readonly number[] = [maze.start],
  visit?: (cell: number, distances: Int32Array) => void,
): Task<Int32Array> {
  const { grid } = maze;
  const result = new Int32Array(grid.cells.length);
  // The first touch of fresh memory is slow enough to need slicing.
  yield* each(result.length / SLICE, SLICE / 8, (part) =>
    result.fill(UNREACHED, part * SLICE, (part + 1) * SLICE),
  );
  let distance = 0;
  const board = new Board({ ...maze, start: seeds[0] }, (kind, cell) => {
    if (kind === Kind.Queue) result[cell] = distance + 1;
    else if (kind === Kind.Seed) result[cell] = 0;
    else if (kind === Kind.Expand) {
      distance = result[cell];
      visit?.(cell, result);
    }
  });
  for (const seed of seeds) board.step(Kind.Seed, seed, 0);
  yield* new Wave(board, directionsOf(maze), 'end', seeds).spread();
  return result;
}

/** A grid of the same shape with no walls inside it. */
export function* openField({ height, width, span }: Grid): Task<Grid> {
  const field = new Grid(height, width, span);
  const edge = span - 1;
  yield* eachStretch(height - 2 * edge, width - 2 * edge, (y, from, to) => {
    field.cells.fill(FLOOR, field.at(y + edge, from + edge), field.at(y + edge, to + edge));
  });
  return field;
}
