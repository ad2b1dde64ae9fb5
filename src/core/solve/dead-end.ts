import { IntList } from '../int-list';
import { CLOCKWISE } from '../maze/direction';
import type { Maze } from '../maze/maze';
import { repeat, type Task } from '../task';
import { searchBreadthFirst } from './bfs';
import type { Board } from './board';
import type { Ending } from './method';
import { Kind, State } from './step';

export const isDeadEnd = ({ grid, start }: Maze, cell: number): boolean =>
  grid.isOpen(cell) && grid.exits(cell) === 1 && cell !== start && !grid.isGoal(cell);

export function* deadEndFilling(board: Board): Task<Ending> {
  const { grid, maze } = board;
  const ends = new IntList();
  yield* grid.eachRoom((cell) => {
    if (isDeadEnd(maze, cell)) ends.push(cell);
  });
  const count = ends.length;
  // As a stack, it fills each corridor up to its junction before it turns to the next dead end.
  ends.view().reverse();

  const crossOut = (): boolean => {
    if (ends.length === 0) return false;
    const cell = ends.pop();
    if (board.marks[cell] || grid.isGoal(cell)) return true;
    let ways = 0;
    let onward = 0;
    for (let direction = 0; direction < 4; direction++) {
      const next = grid.neighbour(cell, direction);
      if (!grid.canMove(cell, direction) || board.state(next) === State.CrossedOut) continue;
      ways++;
      onward = next;
    }
    if (ways <= 1) board.step(Kind.CrossOut, cell, 0);
    if (ways === 1) ends.push(onward);
    return true;
  };

  yield* repeat(crossOut, () => 1 - ends.length / count);
  return yield* searchBreadthFirst(board, CLOCKWISE);
}
