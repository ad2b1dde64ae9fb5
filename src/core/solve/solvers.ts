import { CLOCKWISE, DOWN, LEFT, type Order, RIGHT, UP } from '../maze/direction';
import type { Translate } from '../translate';
import { backtrack } from './backtrack';
import { bestFirst, type Weights } from './best-first';
import { bfs } from './bfs';
import { bidirectional } from './bidirectional';
import { deadEndFilling } from './dead-end';
import { dfsStack } from './dfs-stack';
import { floodFill } from './flood-fill';
import type { Method } from './method';
import type { Label } from './label';
import { pledge } from './pledge';
import { tremaux } from './tremaux';
import { trialAndError } from './trial-and-error';
import { LEFT_HAND, oneHand, RIGHT_HAND } from './wall-follower';

/** How a walker explains a move, given the name of its direction. */
export type Walking =
  | { why: (t: Translate, way: string) => string; turnsByRule?: true }
  /** It tries the ways in order, and says this of an open one that it passes over. */
  | { passes: (t: Translate, way: string) => string };

export interface Solver {
  method: Method;
  /** What it remembers its work in. */
  keeps: 'stack' | 'queue';
  /** One that does not walk is a search, which goes on from any cell that it has reached. */
  walks: Walking | false;
  /** It moves diagonally where the maze allows that. */
  diagonal?: true;
  random?: true;
  /** It is slow by nature, and gives up at a budget. */
  slow?: true;
  /** What its route has the least of. */
  best?: 'moves' | 'cost';
  /** It takes the neighbours in this order, unless the user gives another. */
  order?: Order;
  weights?: Weights;
  /** It knows only the walls that it has stood beside. */
  learnsWalls?: true;
  /** The number that shows best how it thinks, where that is not the order of its visits. */
  label?: Label | 'none';
}

const PUSH_ORDER = [UP, DOWN, LEFT, RIGHT];

const walker = (method: Method, walks: Walking): Solver => ({ method, keeps: 'stack', walks });
const searcher = (method: Method): Solver => ({ method, keeps: 'queue', walks: false });
const byRule = (method: Method, why: (t: Translate, way: string) => string): Solver =>
  walker(method, { why, turnsByRule: true });
const ordered = (order: Order): Solver => ({
  ...walker(backtrack(order), { passes: (t, way) => t('{0} is visited', way) }),
  order,
});
const weighted = (weights: Weights): Solver => ({
  ...searcher(bestFirst(weights)),
  diagonal: true,
  best: weights.cost ? 'cost' : undefined,
  weights,
  label: weights.cost ? 'cost' : 'estimate',
});

const table = {
  backtrack: ordered(CLOCKWISE),
  dfs: ordered([LEFT, RIGHT, UP, DOWN]),
  'dfs-stack': { ...searcher(dfsStack(PUSH_ORDER)), keeps: 'stack', order: PUSH_ORDER },
  'trial-and-error': {
    ...walker(trialAndError, { why: (t, way) => t('of the untried ways, chance picks {0}', way) }),
    random: true,
    slow: true,
  },
  'dead-end': searcher(deadEndFilling),
  'left-hand': byRule(oneHand(LEFT_HAND), (t, way) =>
    t('with the left hand on the wall, the way on is {0}', way),
  ),
  'right-hand': byRule(oneHand(RIGHT_HAND), (t, way) =>
    t('with the right hand on the wall, the way on is {0}', way),
  ),
  tremaux: { ...walker(tremaux, { passes: (t, way) => t('{0} is marked', way) }), label: 'none' },
  bfs: { ...searcher(bfs), order: CLOCKWISE, diagonal: true, best: 'moves', label: 'distance' },
  astar: weighted({ cost: 1, estimate: 1 }),
  dijkstra: weighted({ cost: 1, estimate: 0 }),
  greedy: weighted({ cost: 0, estimate: 1 }),
  bidirectional: { ...searcher(bidirectional), diagonal: true, best: 'moves', label: 'distance' },
  pledge: byRule(pledge, (t, way) =>
    t('heading up, or along the wall until the turns add up to zero, the way on is {0}', way),
  ),
  'flood-fill': {
    ...byRule(floodFill, (t, way) => t('by the walls seen so far, {0} is nearest the goal', way)),
    slow: true,
    learnsWalls: true,
    label: 'estimate',
  },
} satisfies Record<string, Solver>;

export type SolverId = keyof typeof table;

export const SOLVERS: Readonly<Record<SolverId, Solver>> = table;
export const SOLVER_IDS = Object.keys(table) as SolverId[];
export const DEFAULT_SOLVER: SolverId = 'backtrack';

export const isSolverId = (id: unknown): id is SolverId => SOLVER_IDS.includes(id as SolverId);

export const usesCosts = (id: SolverId): boolean => SOLVERS[id].best === 'cost';
