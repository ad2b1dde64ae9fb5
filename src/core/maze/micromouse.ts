import type { Position } from './grid';

/** The middle one of an odd number of rooms, or the middle two of an even number. */
const middle = (count: number): number[] => [...new Set([(count + 1) >> 1, (count >> 1) + 1])];

/** A micromouse runs from the bottom left to the centre. */
export const micromouseEnds = (rows: number, cols: number): { start: Position; goal: Position[] } => ({
  start: [rows, 1],
  goal: middle(rows).flatMap((row) => middle(cols).map((col): Position => [row, col])),
});
