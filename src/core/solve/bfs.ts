import type { Task } from '../task';
import type { Board } from './board';
import type { Choices, Ending } from './method';
import { traceBack } from './trace';
import { directionsOf, Wave } from './wave';

export function* searchBreadthFirst(board: Board, directions: readonly number[]): Task<Ending> {
  const contact = yield* new Wave(board, directions, 'goal').spread();
  if (!contact) return {};
  const goal = board.grid.neighbour(contact.cell, contact.direction);
  yield* traceBack(board, goal);
  return { goal };
}

export const bfs = (board: Board, { order }: Choices): Task<Ending> =>
  searchBreadthFirst(board, directionsOf(board.maze, order));
