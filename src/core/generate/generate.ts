import { CLOCKWISE } from '../maze/direction';
import { GOAL, MAX_CELLS, WALL } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { seeded } from '../random';
import { Board } from '../solve/board';
import { Kind } from '../solve/step';
import { Wave } from '../solve/wave';
import { during, type Task } from '../task';
import { DEFAULT_GENERATOR, type GeneratorId, GENERATORS } from './generators';
import { addLoops } from './loops';
import { OUTSIDE, Carver } from './carver';

export const GOAL_PLACES = ['corner', 'centre', 'farthest'] as const;

export type GoalPlace = (typeof GOAL_PLACES)[number];

/** All that decides a maze. Rows and columns count rooms. */
export interface Recipe {
  algorithm: GeneratorId;
  rows: number;
  cols: number;
  /** The fraction of the dead ends to open, from 0 to 1. */
  loops: number;
  goal: GoalPlace;
  seed: number;
}

export const DEFAULT_RECIPE: Recipe = {
  algorithm: DEFAULT_GENERATOR,
  rows: 12,
  cols: 16,
  loops: 0,
  goal: 'corner',
  seed: 1,
};

/** Whether a maze of this many rooms has space for a start and a goal, and is within the limit. */
export function fits(rows: number, cols: number): boolean {
  const whole = [rows, cols].every((count) => Number.isInteger(count) && count > 0);
  return whole && rows * cols >= 2 && (2 * rows + 1) * (2 * cols + 1) <= MAX_CELLS;
}

/** The recipe's size must be one that `fits`. */
export function* generate({ algorithm, rows, cols, loops, goal: place, seed }: Recipe): Task<Maze> {
  if (!fits(rows, cols)) throw new RangeError(`${rows} x ${cols}`);
  const carver = new Carver(rows, cols, seeded(seed));
  // A corridor is the only maze of its size, and a random walk would take quadratic time to find that out.
  const dig = GENERATORS[rows === 1 || cols === 1 ? 'blank' : algorithm];
  const loopsEnd = place === 'farthest' ? 0.75 : 1;
  const digEnd = loops > 0 ? loopsEnd - 0.2 : loopsEnd;

  yield* during(0, 0, carver.fence(OUTSIDE));
  yield* during(0, digEnd, dig(carver));
  if (loops > 0) yield* during(digEnd, loopsEnd, addLoops(carver, loops));
  yield* during(loopsEnd, loopsEnd, carver.fence(WALL));

  const maze: Maze = { grid: carver.grid, start: carver.room(0, 0), goals: [], lastRow: false, moves: 4 };
  let goal = place === 'centre' ? carver.room(rows >> 1, cols >> 1) : carver.room(rows - 1, cols - 1);
  if (place === 'farthest') goal = yield* during(loopsEnd, 1, farthestRoom(maze));
  carver.cells[goal] |= GOAL;
  return { ...maze, goals: [goal] };
}

/** The last room that a breadth-first search reaches. Unlike `distances`, it needs no number for each cell. */
function* farthestRoom(maze: Maze): Task<number> {
  let last = maze.start;
  const board = new Board(maze, (kind, cell) => {
    if (kind === Kind.Queue) last = cell;
  });
  const spreading = new Wave(board, CLOCKWISE, 'end').spread();
  while (!spreading.next().done) yield board.visited / (maze.grid.rows * maze.grid.cols);
  return last;
}
