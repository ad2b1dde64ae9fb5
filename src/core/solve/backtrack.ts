import type { Order } from '../maze/direction';
import type { Method } from './method';
import { Walker } from './walker';

/** Depth-first search, trying neighbours in the given order unless the user chose another. */
export const backtrack =
  (usual: Order): Method =>
  (board, { order = usual }) => {
    const { grid, marks } = board;
    const walker = new Walker(board);
    return walker.walk(() => {
      for (let index = 0; index < 4; index++) {
        const direction = order[index];
        if (grid.canMove(walker.cell, direction) && !marks[grid.neighbour(walker.cell, direction)]) {
          walker.advance(direction);
          return true;
        }
      }
      return walker.retreat();
    });
  };
