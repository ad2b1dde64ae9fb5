import type { Order } from '../maze/direction';
import type { Method } from './method';
import { Scout } from './scout';
import { Walker } from './walker';

/** Depth-first search, trying neighbours in the given order unless the user chose another. */
export const backtrack =
  (usual: Order): Method =>
  (board, { order = usual }) => {
    const walker = new Walker(board);
    const scout = new Scout(board, order);
    return walker.walk(() => {
      const ways = scout.ways(walker.cell);
      if (ways === 0) return walker.retreat();
      walker.advance(scout.first(ways));
      return true;
    });
  };
