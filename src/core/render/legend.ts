import type { Translate } from '../translate';
import { Shade } from './shade';

/** Every shade that needs explaining, in the order of a legend. */
export const legendOf = (t: Translate): [Shade, string][] => [
  [Shade.Start, t('Start')],
  [Shade.Goal, t('Goal')],
  [Shade.Path, t('Path')],
  [Shade.Backtracked, t('Backtracked')],
  [Shade.Explored, t('Explored')],
  [Shade.Queued, t('In the queue')],
  [Shade.CrossedOut, t('Crossed out')],
  [Shade.Reachable, t('Reachable')],
  [Shade.Best, t('The right route')],
  [Shade.Nearest, t('Nearest the goal')],
  [Shade.Fault, t('In the way, or a fault')],
  [Shade.Island, t('Free-standing walls')],
  [Shade.DeadEnd, t('Dead ends')],
  [Shade.Heat, t('Distance from the start')],
  [Shade.Cost, t('Cost to enter')],
  [Shade.Unseen, t('Wall not yet seen')],
];
