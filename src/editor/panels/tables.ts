import type { Analysis } from '../../core/analyze/analysis';
import { COMPARED, excessOf, type Score } from '../../core/analyze/compare';
import { hasCosts } from '../../core/maze/maze';
import type { Overlay } from '../../core/render/views';
import { MOST_LANES } from '../../core/solve/race';
import { scoreHeadings, type Topic, wordAnalysis, wordScore } from '../../core/words/analysis';
import type { Report } from '../../protocol/report';
import type { Session } from '../state/session';
import { t } from '../translate';

export type Table = Omit<Report, 'title'>;

const OVERLAY_OF: Partial<Record<Topic, Overlay>> = {
  islands: 'islands',
  deadEnds: 'deadEnds',
  farthest: 'heat',
};

export const analysisTable = ({ mode }: Session, analysis?: Analysis): Table => ({
  note: analysis ? t('Choose an underlined row to paint it on the maze.') : t('Working…'),
  rows: (analysis ? wordAnalysis(t, analysis) : []).map(([topic, ...cells]) => ({
    cells,
    action: OVERLAY_OF[topic],
    chosen: mode.kind === 'overlay' && mode.overlay === OVERLAY_OF[topic],
  })),
});

/** A solver that has not finished yet has its row already, so that the table does not jump. */
export function scoreTable({ shown: { run, reading } }: Session, scores: readonly Score[]): Table {
  const withCosts = !!reading?.maze && hasCosts(reading.maze);
  return {
    note: withCosts
      ? t('Choose a row to paint that run. Excess is the cost over the cheapest route.')
      : t('Choose a row to paint that run. Excess is the moves over the shortest route.'),
    race: { label: t('Race the two to four that are ticked'), least: 2, most: MOST_LANES },
    headings: scoreHeadings(t, withCosts),
    rows: COMPARED.map((solver, index) => {
      const score = scores.at(index);
      return {
        cells: score ? wordScore(t, score, withCosts) : [solver, '…'],
        action: solver,
        chosen: run?.plan.solver === solver,
        tone: score && excessOf(score, withCosts) === 0 ? 'good' : score?.moves === null ? 'bad' : undefined,
      };
    }),
  };
}
