import type { Task } from '../task';
import type { Board } from './board';
import { entryOf, Kind } from './step';

/** Marks the route that a search has found, from this cell back to the start. */
export function* traceBack(board: Board, from: number): Task<void> {
  yield* board.eachBack(from, (cell) => board.step(Kind.Trace, cell, entryOf(board.marks[cell])));
  board.step(Kind.Close, board.maze.start, 0);
}
