import { CLOCKWISE, DOWN, LEFT, type Order, RIGHT, UP } from '../maze/direction';
import { backtrack } from './backtrack';
import { bestFirst, type Weights } from './best-first';
import { bfs } from './bfs';
import { bidirectional } from './bidirectional';
import { deadEndFilling } from './dead-end';
import { floodFill } from './flood-fill';
import type { Method } from './method';
import { pledge } from './pledge';
import { tremaux } from './tremaux';
import { trialAndError } from './trial-and-error';
import { LEFT_HAND, oneHand, RIGHT_HAND } from './wall-follower';

export interface Solver {
  method: Method;
  /** What it remembers its work in. Solvers with a stack walk; the others search. */
  keeps: 'stack' | 'queue';
  /** It moves diagonally where the maze allows that. */
  diagonal?: true;
  random?: true;
  /** It is slow by nature, and gives up at a budget. */
  slow?: true;
  /** What its route has the least of. */
  best?: 'moves' | 'cost';
  /** It takes the first unvisited neighbour, in this order unless the user gives another. */
  order?: Order;
  weights?: Weights;
}

const ordered = (order: Order): Solver => ({ method: backtrack(order), keeps: 'stack', order });
const weighted = (weights: Weights): Solver => ({
  method: bestFirst(weights),
  keeps: 'queue',
  diagonal: true,
  best: weights.cost ? 'cost' : undefined,
  weights,
});

const table = {
  backtrack: ordered(CLOCKWISE),
  dfs: ordered([LEFT, RIGHT, UP, DOWN]),
  'trial-and-error': { method: trialAndError, keeps: 'stack', random: true, slow: true },
  'dead-end': { method: deadEndFilling, keeps: 'queue' },
  'left-hand': { method: oneHand(LEFT_HAND), keeps: 'stack' },
  'right-hand': { method: oneHand(RIGHT_HAND), keeps: 'stack' },
  tremaux: { method: tremaux, keeps: 'stack' },
  bfs: { method: bfs, keeps: 'queue', diagonal: true, best: 'moves' },
  astar: weighted({ cost: 1, estimate: 1 }),
  dijkstra: weighted({ cost: 1, estimate: 0 }),
  greedy: weighted({ cost: 0, estimate: 1 }),
  bidirectional: { method: bidirectional, keeps: 'queue', diagonal: true, best: 'moves' },
  pledge: { method: pledge, keeps: 'stack' },
  'flood-fill': { method: floodFill, keeps: 'stack', slow: true },
} satisfies Record<string, Solver>;

export type SolverId = keyof typeof table;

export const SOLVERS: Readonly<Record<SolverId, Solver>> = table;
export const SOLVER_IDS = Object.keys(table) as SolverId[];
export const DEFAULT_SOLVER: SolverId = 'backtrack';

export const isSolverId = (id: unknown): id is SolverId => SOLVER_IDS.includes(id as SolverId);

export const usesCosts = (id: SolverId): boolean => SOLVERS[id].best === 'cost';
