import type { Grid } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { repeat, SLICE, type Task } from '../task';
import type { Board } from './board';
import { estimator } from './estimate';
import { Frontier } from './frontier';
import type { Ending, Method } from './method';
import { Kind, State } from './step';
import { traceBack } from './trace';
import { directionsOf } from './wave';

/** What a cell's place in the queue is made of: the cost so far, and the estimate of what is left. */
export interface Weights {
  cost: 0 | 1;
  estimate: 0 | 1;
}

/** Ties go to the cell nearer the goal, then up, right, down, left. Too small a share of any cost to outweigh it. */
const TIE = 1e-10;

const tieOf = ({ costs }: Grid): number => TIE * (costs?.unit ?? 1);

export const priority = (
  grid: Grid,
  weights: Weights,
  cost: number,
  estimate: number,
  direction: number,
): number => weights.cost * cost + weights.estimate * estimate * (1 + 10 * TIE) + direction * tieOf(grid);

/** What is left to pay from a cell. It is never too high, so A* stays optimal where some cells cost under 1. */
export function estimateFor(maze: Maze, weights: Weights): (cell: number) => number {
  if (!weights.estimate) return () => 0;
  const distance = estimator(maze);
  const least = weights.cost ? maze.grid.costs?.least : undefined;
  return least === undefined ? distance : (cell) => least * distance(cell);
}

export const bestFirst = (weights: Weights): Method =>
  function* (board: Board): Task<Ending> {
    const { grid, maze } = board;
    const directions = directionsOf(maze);
    const estimate = estimateFor(maze, weights);
    const tie = tieOf(grid);
    // Whole costs take half the memory, and to touch fresh memory is much of a short search.
    const costs = new (grid.costs || maze.moves === 8 ? Float64Array : Int32Array)(grid.cells.length);
    const queue = new Frontier();
    let superseded = 0;
    let goal: number | undefined;

    const expand = (): boolean => {
      const cell = queue.pop();
      if (cell === undefined) return false;
      if (board.state(cell) === State.Explored) return true;
      board.step(Kind.Expand, cell, 0);
      if (grid.isGoal(cell)) goal = cell;
      for (let index = 0; index < directions.length && goal === undefined; index++) {
        const direction = directions[index];
        if (!grid.canMove(cell, direction)) continue;
        const next = grid.neighbour(cell, direction);
        const state = board.state(next);
        if (state === State.Explored) continue;
        const cost = costs[cell] + grid.costInto(next, direction);
        if (state === State.Queued && !(weights.cost && cost < costs[next] - tie)) continue;
        if (state === State.Queued) superseded++;
        costs[next] = cost;
        board.step(Kind.Queue, next, direction);
        queue.push(next, priority(grid, weights, cost, estimate(next), direction));
      }
      // A cell that is reached more cheaply leaves its old entry behind. In an open field those run to millions.
      if (2 * superseded > queue.length) {
        queue.retain((waiting) => board.state(waiting) === State.Queued);
        superseded = 0;
      }
      return goal === undefined;
    };

    queue.push(maze.start, 0);
    yield* repeat(expand, board.progress, SLICE / 4);
    if (goal !== undefined) yield* traceBack(board, goal);
    return { goal };
  };
