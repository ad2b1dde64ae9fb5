import type { Unreadable, Verdict } from '../analyze/route/check';
import type { Faults } from '../analyze/route/judge';
import { at, movesOf, type Translate, word } from './translate';

export const wordUnreadable = (t: Translate, why: Unreadable): string =>
  ({
    ambiguous: t(
      'It is not clear which direction each count belongs to. Put commas between the moves, as in "2R, 3D".',
    ),
    tangled: t(
      'The marks touch each other too often to show the order of the moves. Give the route as directions or positions.',
    ),
    unreadable: t(
      'This is not a route. Give directions (RRDDL), positions ((1,2) (1,3)), or a grid of the same size with the route marked on it.',
    ),
  })[why];

export function wordVerdict(t: Translate, verdict: Verdict): string {
  const { convention } = verdict;
  const notes = [
    convention?.base === 0 && t('its positions count from 0, and those shown here from 1'),
    convention?.colFirst && t('it gives the column first'),
    verdict.transposes && t('it would be valid with the rows and columns swapped'),
    convention?.reversed && t('it runs from the goal to the start'),
  ].filter(Boolean);
  return judgement(t, verdict) + (notes.length ? ` (${notes.join('; ')})` : '');
}

function judgement(t: Translate, { fault, cells, shortest }: Verdict): string {
  if (fault) return t('Not valid: {0}', wordFault(t, fault));
  if (shortest === null) return t('Valid: this maze has no solution');
  const moves = cells.length - 1;
  return moves === shortest
    ? t('Valid: {0}, as short as a route can be', movesOf(t, moves))
    : t(
        'Valid: {0}, {1} more than the shortest, which is {2}',
        movesOf(t, moves),
        moves - shortest,
        shortest,
      );
}

const wordFault = (t: Translate, fault: NonNullable<Verdict['fault']>): string =>
  word<Faults>(
    {
      'wrong-start': (first, start) => t('it begins at {0}, but the start is {1}', at(first), at(start)),
      'off-grid': (move, from, to) => t('move {0}, from {1} to {2}, leaves the grid', move, at(from), at(to)),
      wall: (move, from, to) => t('move {0}, from {1} to {2}, runs into a wall', move, at(from), at(to)),
      jump: (move, from, to) =>
        t('move {0} jumps from {1} to {2}, which are not neighbours', move, at(from), at(to)),
      diagonal: (move, from, to) =>
        t('move {0}, from {1} to {2}, is diagonal, and this maze has four moves', move, at(from), at(to)),
      corner: (move, from, to) =>
        t('move {0}, from {1} to {2}, cuts the corner of a wall', move, at(from), at(to)),
      'stops-short': (last) => t('it ends at {0}, which is not a goal', at(last)),
      'marked-wall': (place) => t('it goes through the wall at {0}', at(place)),
      'unmarked-start': (start) => t('it leaves out the start, {0}', at(start)),
      broken: (last) => t('it breaks off at {0}, before it reaches a goal', at(last)),
      branch: (place) => t('the marks are not one line: they branch or stray at {0}', at(place)),
      'route-exists': () => t('it says that there is no solution, but there is one'),
    },
    fault,
  );
