import type { Maze } from '../maze/maze';
import { UNREACHED } from '../solve/distances';
import { each, repeat, type Task } from '../task';

/** The fewest moves to a goal, and whether exactly one route is that short. */
export function* shortestRoute(
  { grid, goals, moves }: Maze,
  fromStart: Int32Array,
): Task<{ shortest: number | null; unique: boolean }> {
  let shortest = Infinity;
  let cell = 0;
  let ways = 0;
  yield* each(goals.length, 1, (index) => {
    const distance = fromStart[goals[index]];
    if (distance === shortest) ways++;
    if (distance === UNREACHED || distance >= shortest) return;
    shortest = distance;
    cell = goals[index];
    ways = 1;
  });
  if (ways === 0) return { shortest: null, unique: false };

  // Any neighbour that is one move nearer the start begins a shortest way back to it.
  const stepBack = (): boolean => {
    const from = cell;
    if (ways > 1 || fromStart[from] === 0) return false;
    ways = 0;
    for (let direction = 0; direction < moves; direction++) {
      if (!grid.canMove(from, direction)) continue;
      const next = grid.neighbour(from, direction);
      if (fromStart[next] >= fromStart[from]) continue;
      cell = next;
      ways++;
    }
    return true;
  };
  yield* repeat(stepBack, () => 1 - fromStart[cell] / shortest);
  return { shortest, unique: ways === 1 };
}
