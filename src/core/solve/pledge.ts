import type { Task } from '../task';
import type { Board } from './board';
import type { Ending } from './method';
import { LEFT_HAND, WallFollower } from './wall-follower';

export function* pledge(board: Board): Task<Ending> {
  const walker = new WallFollower(board);
  const ending = yield* walker.walk(() => {
    if (board.grid.exits(walker.cell) === 0) return false;
    if (walker.turns === 0) {
      walker.letGo();
      if (walker.isOpen(0)) {
        walker.move(walker.heading);
        return true;
      }
      walker.turns++;
    }
    walker.follow(LEFT_HAND);
    // The sum is never below zero, so a lap brings it nearer only by lowering it.
    return (walker.lap() ?? -1) < 0;
  });
  return { ...ending, reason: 'unwinding' };
}
