import type { Blockage } from '../analyze/blockage';
import type { Solvability } from '../analyze/solvability';
import type { Grid } from '../maze/grid';
import { type Reason, STEP_BUDGET } from '../solve/method';
import type { Run } from '../solve/solve';
import { at, movesOf, rounded, type Translate } from './translate';

const MOST_NAMED = 5;

export function wordWall(t: Translate, grid: Grid, wall: number): string {
  if (!grid.thin) return t('at {0}', at(grid.position(wall)));
  return t('between {0} and {1}', ...grid.sidesOf(wall).map(at));
}

/** Such as "No solution: opening 1 wall, at 3,5, would make one". */
export function wordBlockage(t: Translate, grid: Grid, { walls }: Blockage): string {
  const places = walls.slice(0, MOST_NAMED).map((wall) => wordWall(t, grid, wall));
  if (walls.length === 1) return t('No solution: opening 1 wall, {0}, would make one', places[0]);
  if (walls.length > MOST_NAMED)
    return t('No solution: opening {0} walls, the first {1}, would make one', walls.length, places[0]);
  return t('No solution: opening {0} walls, {1}, would make one', walls.length, places.join(t(' and ')));
}

/** Past this many, `analyze` has the rest. */
export const MOST_LOST_ITEMS = 100;

export const wordLostItem = (t: Translate, grid: Grid, item: number): string =>
  t('The item at {0} cannot be reached', at(grid.position(item)));

export const wordReach = (t: Translate, grid: Grid, { reachable, nearest }: Blockage): string =>
  t(
    'Cells that the start reaches: {0}. The nearest to the goal is {1}.',
    reachable,
    at(grid.position(nearest)),
  );

const wordReason = (t: Translate, reason: Reason = 'budget'): string =>
  ({
    circling: t('it came full circle, as the wall it followed never touches the goal'),
    unwinding: t('it circled a wall without its turns ever adding up to zero'),
    straight: t('it keeps to four moves, and every route cuts a corner'),
    fault: t('it has a fault'),
    budget: t('it used up its budget of {0} steps', STEP_BUDGET),
  })[reason];

export const wordGivingUp = (t: Translate, run: Run): string =>
  run.source.ending?.(t) ??
  t('{0} gave up: {1}. A route exists, and bfs will find it', run.source.name(t), wordReason(t, run.reason));

/** One line, such as "Solved in 58 moves by backtrack: 91 cells visited, 32 backtracked". */
export function wordRun(t: Translate, run: Run, solvability: Solvability): string {
  const { maze, source, moves, cost, attempts, visited, backtracked } = run;
  if (source.ending) return source.ending(t);
  if (solvability.blockage) return wordBlockage(t, maze.grid, solvability.blockage);
  if (moves === null) return wordGivingUp(t, run);
  const isCheaper = source.best === 'cost' && moves > solvability.shortest;
  const cells = visited === 1 ? t('1 cell') : t('{0} cells', visited);
  return [
    t(
      'Solved in {0} by {1}: {2} visited, {3} backtracked',
      movesOf(t, moves),
      source.name(t),
      cells,
      backtracked,
    ),
    attempts !== undefined && t('attempts: {0}', attempts),
    cost !== null && (cost !== moves || isCheaper) && t('cost {0}', rounded(cost)),
    moves > solvability.shortest && t('the shortest is {0}', solvability.shortest),
    maze.moves === 8 && !source.diagonal && t('this solver keeps to four moves'),
  ]
    .filter(Boolean)
    .join('; ');
}

export const statusName = (t: Translate, status: Run['status']): string =>
  ({ solved: t('solved'), 'no-solution': t('no solution'), 'gave-up': t('gave up') })[status];
