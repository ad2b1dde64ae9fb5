import { hasCosts, type Maze } from '../../maze/maze';
import type { Task } from '../../task';
import { type Best, isBest, mayDetour } from './best';
import type { Faults } from './judge';
import type { StatedNumber } from './line';
import type { Verdict } from './verdict';

const COUNTS = ['moves', 'cells'] as const;

type Counts = (typeof COUNTS)[number];

/** One who counts cells counts the start too. */
const measures = (
  { value }: StatedNumber,
  counts: Counts,
  { grid, start }: Maze,
): { moves: number; cost: number } =>
  counts === 'moves' ? { moves: value, cost: value } : { moves: value - 1, cost: value - grid.costOf(start) };

/** A legal route against the numbers that come with it, for each way of counting. */
export function withFigures(verdict: Verdict, figures: StatedNumber[], maze: Maze): Verdict[] {
  const { moves, cost } = verdict;
  if (moves === null || cost === null) return [verdict];
  const fits = (figure: StatedNumber, counts: Counts): boolean => {
    const told = measures(figure, counts, maze);
    return (
      (figure.unit !== 'cost' && told.moves === moves) ||
      Math.abs(told.cost - cost) <= figure.slack + cost * 1e-9
    );
  };
  // A search takes at least as many steps as its route has.
  const stated = figures.filter(({ unit, value }) => unit !== 'steps' || value <= moves + 1);
  const named = stated.filter(({ unit }) => unit !== 'bare');
  const bare = named.length ? [] : stated;
  if (stated.length === 0) return [verdict];
  return COUNTS.map((counts) => {
    const wrong =
      named.find((figure, index) => !(index ? COUNTS : [counts]).some((way) => fits(figure, way))) ??
      (bare.some((figure) => fits(figure, counts)) ? undefined : bare[0]);
    const habits = { ...verdict.habits, counts };
    if (!wrong) return { ...verdict, habits };
    const cell = verdict.cells[verdict.cells.length - 1];
    const fault: Verdict['fault'] =
      wrong.unit === 'cost'
        ? {
            code: 'cost-differs',
            args: [wrong.value, cost + wrong.value - measures(wrong, counts, maze).cost],
            cell,
          }
        : { code: 'length-differs', args: [wrong.value, moves, counts], cell };
    return { ...verdict, habits, fault };
  });
}

/** An answer that gives no route: right, or with a fault. */
export const bareVerdict = (maze: Maze, best: Best, code?: 'route-exists' | 'no-route'): Verdict => ({
  cells: [],
  ordered: true,
  best,
  moves: null,
  cost: null,
  isBest: !code,
  habits: {},
  fault: code && { code, args: [], cell: maze.start },
});

/** The verdict on saying that there is no route. */
export const judgeNone = (maze: Maze, best: Best): Verdict =>
  bareVerdict(maze, best, best.shortest === null ? undefined : 'route-exists');

/** A length with no route, for each way of counting. */
export function* judgeFigure(figure: StatedNumber, maze: Maze, best: Best): Task<Verdict[]> {
  const { shortest, cheapest, isByCost } = best;
  if (shortest === null || cheapest === null) return [bareVerdict(maze, best, 'no-route')];
  const verdicts: Verdict[] = [];
  for (const counts of COUNTS) {
    const { moves, cost } = measures(figure, counts, maze);
    const verdict = {
      ...bareVerdict(maze, best),
      habits: { counts },
      isBest: isBest(best, moves, cost, figure.slack),
    };
    const isCost = hasCosts(maze) && (figure.unit === 'cost' || moves !== shortest);
    const isOver = isCost ? cost > cheapest : moves > shortest;
    const isRight =
      verdict.isBest ||
      !(isCost || moves !== shortest) ||
      (isOver && (yield* mayDetour(maze, moves, moves - shortest)));
    const args: Faults['too-long'] = [
      figure.value,
      figure.value + (isByCost ? cheapest - cost : shortest - moves),
    ];
    verdicts.push(
      isRight
        ? { ...verdict, moves: isCost ? null : moves, cost: isCost || !hasCosts(maze) ? cost : null }
        : { ...verdict, fault: { code: isOver ? 'too-long' : 'too-short', args, cell: maze.start } },
    );
  }
  return verdicts;
}
