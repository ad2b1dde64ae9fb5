import { opposite } from '../maze/direction';
import type { Task } from '../task';
import type { Board } from './board';
import type { Ending } from './method';
import { Passages } from './passages';
import { Kind } from './step';
import { Walker } from './walker';

export function* tremaux(board: Board): Task<Ending> {
  const { grid, marks } = board;
  const walker = new Walker(board);
  const passages = new Passages(grid);
  const ending = yield* walker.walk(() => {
    const { cell } = walker;
    for (let direction = 0; direction < 4; direction++) {
      if (!grid.canMove(cell, direction) || passages.walked(cell, direction)) continue;
      const next = grid.neighbour(cell, direction);
      passages.add(cell, direction, 1);
      if (marks[next]) {
        // A known junction by a fresh passage: turning back keeps the dotted passages a route.
        board.step(Kind.Revisit, next, direction);
        board.step(Kind.Bounce, next, opposite(direction));
        passages.add(cell, direction, 1);
      } else walker.advance(direction);
      return true;
    }
    if (!walker.atStart) passages.add(cell, board.wayBack(cell), 1);
    return walker.retreat();
  });
  return { ...ending, passages };
}
