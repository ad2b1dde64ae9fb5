import { SLICE, type Task } from '../task';
import type { Board } from './board';
import { type Ending, STEP_BUDGET } from './method';
import { MouseMap } from './mouse-map';
import { Walker } from './walker';

/** Mending one distance takes about as long as this many steps, and counts so against the budget. */
const MENDING = 8;

export function* floodFill(board: Board): Task<Ending> {
  const walker = new Walker(board);
  const progress = (): number => work / STEP_BUDGET;
  let work = 0;
  if (board.maze.goals.length === 0) return yield* walker.walk(() => false);
  const map = yield* MouseMap.blank(board.maze);

  const step = (): boolean => {
    if (map.mend()) work += MENDING;
    else {
      const direction = map.downhill();
      if (direction < 0) return false;
      walker.move(direction);
      map.arrive(walker.cell);
      work++;
    }
    return work < STEP_BUDGET;
  };

  const ending = yield* walker.walk(step, progress, SLICE / MENDING);
  return { ...ending, reason: work < STEP_BUDGET ? undefined : 'budget' };
}
