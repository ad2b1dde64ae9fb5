import { SLICE, type Task } from '../task';
import type { Board } from './board';
import { type Ending, STEP_BUDGET } from './method';
import { MouseMap } from './mouse-map';
import { Walker } from './walker';

export function* floodFill(board: Board): Task<Ending> {
  const walker = new Walker(board);
  if (board.maze.goals.length === 0) return yield* walker.walk(() => false);
  const map = yield* MouseMap.blank(board.maze);
  const progress = (): number => Math.min(1, map.work / STEP_BUDGET);

  for (let pause = SLICE; !board.grid.isGoal(walker.cell) && map.hasRoute && map.work < STEP_BUDGET;) {
    if (map.needsFlood) for (const flood = map.flood(); !flood.next().done;) yield progress();
    else if (!map.mend()) {
      walker.move(map.downhill);
      map.arrive(walker.cell);
    }
    if (map.work < pause) continue;
    pause = map.work + SLICE;
    yield progress();
  }
  const ending = yield* walker.walk(() => false, progress);
  return { ...ending, reason: map.work < STEP_BUDGET ? undefined : 'budget' };
}
