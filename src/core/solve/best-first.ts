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

/** Ties go to the cell nearer the goal, then up, right, down, left. Too small to outweigh a real cost. */
const TIE = 1e-10;

export const priority = (weights: Weights, cost: number, estimate: number, direction: number): number =>
  weights.cost * cost + weights.estimate * estimate * (1 + 10 * TIE) + direction * TIE;

export const bestFirst = (weights: Weights): Method =>
  function* (board: Board): Task<Ending> {
    const { grid, maze } = board;
    const directions = directionsOf(maze);
    const estimate = weights.estimate ? estimator(maze) : () => 0;
    const costs = new Float64Array(grid.cells.length);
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
        if (state === State.Queued && !(weights.cost && cost < costs[next] - TIE)) continue;
        if (state === State.Queued) superseded++;
        costs[next] = cost;
        board.step(Kind.Queue, next, direction);
        queue.push(next, priority(weights, cost, estimate(next), direction));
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
