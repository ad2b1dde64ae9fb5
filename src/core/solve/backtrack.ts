import type { Order } from '../maze/direction';
import type { Method } from './method';
import { WayFinder } from './way-finder';
import { Walker } from './walker';

/** Depth-first search, trying neighbours in the given order unless the user chose another. */
export const backtrack =
  (usual: Order): Method =>
  (board, { order = usual }) => {
    const walker = new Walker(board);
    const finder = new WayFinder(board, order);
    return walker.walk(() => {
      const ways = finder.ways(walker.cell);
      if (ways === 0) return walker.retreat();
      walker.advance(finder.first(ways));
      return true;
    });
  };
