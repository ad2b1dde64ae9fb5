import { type Label, LABELS } from '../solve/label';
import type { Run } from '../solve/solve';
import { directionName, movesOf, rounded, type Translate } from './translate';

export const labelName = (t: Translate, label: Label, isFlood = false): string =>
  ({
    order: t('Order of visits'),
    distance: t('Distance from the start'),
    cost: t('Cost so far'),
    estimate: isFlood ? t('Flood values') : t('Estimate to the goal'),
  })[label];

export const labelChoices = (t: Translate): [Label | 'none', string][] => [
  ...LABELS.map((label): [Label, string] => [label, labelName(t, label)]),
  ['none', t('No numbers')],
];

/** Such as "11 = cost 7 + estimate 4, 5 moves from the start, visit 12". `fromGoal` is for the half of a search that began there. */
export function wordNumbers(t: Translate, values: Partial<Record<Label, number>>, fromGoal = false): string {
  const { order, distance, cost, estimate } = values;
  return [
    cost !== undefined &&
      estimate !== undefined &&
      t('{0} = cost {1} + estimate {2}', ...[cost + estimate, cost, estimate].map(rounded)),
    cost !== undefined && estimate === undefined && t('cost {0} so far', rounded(cost)),
    cost === undefined && estimate !== undefined && t('about {0} to go', rounded(estimate)),
    distance !== undefined &&
      (fromGoal
        ? t('{0} from the goal', movesOf(t, distance))
        : t('{0} from the start', movesOf(t, distance))),
    order !== undefined && t('visit {0}', order),
  ]
    .filter(Boolean)
    .join(', ');
}

/** What a worksheet asks, with all that a student needs to get the key's numbers. */
export function wordExercise(t: Translate, { source, plan, maze }: Run, label: Label): string {
  const name = source.name(t);
  const isDiagonal = maze.moves === 8 && source.diagonal;
  const order = source.order && (plan.order ?? source.order);
  return [
    {
      order: t('Number the cells in the order in which {0} visits them, from 1 at the start.', name),
      distance: t('In each cell that {0} reaches, write the moves that it took to get there.', name),
      cost: t('In each cell that {0} reaches, write the cost of getting there.', name),
      estimate: t('In each cell that {0} reaches, write the estimate of what is left to the goal.', name),
    }[label],
    order &&
      t('It takes the neighbours in this order: {0}.', order.map((way) => directionName(t, way)).join(', ')),
    source.weights && t('Cells that are equally good may be taken in any order.'),
    order && source.keeps === 'queue' && t('It goes to the goal as soon as that joins the queue.'),
    isDiagonal && t('Diagonals come last, clockwise from up-right, and cost 1.41 times as much.'),
    isDiagonal && !maze.grid.cutsCorners && t('They may not cut the corner of a wall.'),
    !source.learnsWalls &&
      (source.weights?.estimate || label === 'estimate') &&
      t('The estimate is the distance to the goal, were there no walls.'),
    t('Then draw the route that it finds.'),
  ]
    .filter(Boolean)
    .join(' ');
}

export const wordTooSmall = (t: Translate): string =>
  t('The cells are too small for some or all of the numbers, which are left out.');
