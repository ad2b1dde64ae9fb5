import type { Analysis } from '../analyze/analysis';
import { excessOf, type Score } from '../analyze/compare';
import { statusName, wordBlockage, wordReach } from './result';
import { at, movesOf, rounded, type Translate } from './translate';

export type Topic =
  | 'route'
  | 'reach'
  | 'connectivity'
  | 'islands'
  | 'loop'
  | 'left'
  | 'right'
  | 'deadEnds'
  | 'junctions'
  | 'unreachable'
  | 'items'
  | 'farthest';

type Row = [topic: Topic, label: string, value: string];

const MOST_LISTED = 50;

function wordItems(t: Translate, { maze: { grid, items = [] }, lostItems }: Analysis): string {
  if (lostItems.length === 0) return t('{0}, all within reach', items.length);
  const places = lostItems.slice(0, MOST_LISTED).map((item) => at(grid.position(item)));
  if (lostItems.length > MOST_LISTED) places.push('…');
  return t('{0}, with {1} out of reach: {2}', items.length, lostItems.length, places.join('; '));
}

export function wordAnalysis(t: Translate, analysis: Analysis): Row[] {
  const { maze, shortest, blockage } = analysis;
  const hand = (succeeds: boolean): string => (succeeds ? t('finds the goal') : t('fails'));
  const length = movesOf(t, shortest ?? 0);
  const route: Row[] = blockage
    ? [
        ['route', t('Shortest route'), wordBlockage(t, maze.grid, blockage)],
        ['reach', t('Reach'), wordReach(t, maze.grid, blockage)],
      ]
    : [
        [
          'route',
          t('Shortest route'),
          analysis.unique
            ? t('{0}, and no other is as short', length)
            : t('{0}, one of several as short', length),
        ],
      ];
  return [
    ...route,
    [
      'connectivity',
      t('Kind'),
      analysis.connectivity === 'simply'
        ? t('simply connected: no loops')
        : t('multiply connected: it has loops'),
    ],
    ['islands', t('Free-standing walls'), `${analysis.islands}`],
    ['loop', t('Loop around the goal'), analysis.loopAroundGoal ? t('yes') : t('no')],
    ['left', t('Left-hand rule'), hand(analysis.leftHand)],
    ['right', t('Right-hand rule'), hand(analysis.rightHand)],
    ['deadEnds', t('Dead ends'), `${analysis.deadEnds}`],
    ['junctions', t('Junctions'), `${analysis.junctions}`],
    ['unreachable', t('Unreachable cells'), `${analysis.unreachable}`],
    ...(maze.items?.length ? [['items', t('Items'), wordItems(t, analysis)] satisfies Row] : []),
    ['farthest', t('Farthest cell'), movesOf(t, analysis.farthest)],
  ];
}

/** With costs, the excess is that of the cost. Without them the cost is the moves again, so it is left out. */
export const scoreHeadings = (t: Translate, withCosts: boolean): string[] => [
  t('Solver'),
  t('Result'),
  t('Moves'),
  ...(withCosts ? [t('Cost')] : []),
  t('Excess'),
  t('Visited'),
  t('Backtracked'),
  t('Steps'),
];

export function wordScore(t: Translate, score: Score, withCosts: boolean): string[] {
  const { solver, status, moves, cost, visited, backtracked, steps } = score;
  const excess = excessOf(score, withCosts);
  const values = [
    moves,
    ...(withCosts ? [cost && rounded(cost)] : []),
    excess && `+${rounded(excess)}`,
    visited,
    backtracked,
    steps,
  ];
  return [solver, statusName(t, status), ...values.map((value) => `${value ?? '-'}`)];
}
