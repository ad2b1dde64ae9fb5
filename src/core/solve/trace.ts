import { repeat, type Task } from '../task';
import type { Board } from './board';
import { entryOf, Kind } from './step';

/** Marks the route that a search has found, from this cell back to the start. */
export function* traceBack(board: Board, from: number): Task<void> {
  const { start } = board.maze;
  let cell = from;
  const step = (): boolean => {
    if (cell === start) return false;
    board.step(Kind.Trace, cell, entryOf(board.marks[cell]));
    cell = board.parent(cell);
    return true;
  };
  yield* repeat(step, board.progress);
  board.step(Kind.Close, start, 0);
}
