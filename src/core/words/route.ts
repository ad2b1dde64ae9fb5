import type { Faults } from '../analyze/route/judge';
import type { Habits, Unreadable, Verdict } from '../analyze/route/verdict';
import { at, movesOf, rounded, type Translate, word } from './translate';

export const wordUnreadable = (t: Translate, why: Unreadable): string =>
  ({
    ambiguous: t(
      'It is not clear which direction each count belongs to. Put commas between the moves, as in "2R, 3D".',
    ),
    tangled: t(
      'The marks touch each other too often to show the order of the moves. Give the route as directions or positions.',
    ),
    unreadable: t(
      'This is not a route. Give directions (RRDDL), positions ((1,2) (1,3)), a grid of the same size with the route marked on it, or a length.',
    ),
  })[why];

/** A program's habits that differ from ours, such as counting from 0. */
export const wordHabits = (t: Translate, { base, colFirst, counts }: Habits): string[] =>
  [
    base === 0 && t('its positions count from 0, and those shown here from 1'),
    colFirst && t('it gives the column first'),
    counts === 'cells' && t('its length counts cells, which is one more than moves'),
  ].filter((habit) => typeof habit === 'string');

export function wordVerdict(t: Translate, verdict: Verdict): string {
  const notes = [
    ...wordHabits(t, verdict.habits),
    verdict.transposes && t('it would be valid with the rows and columns swapped'),
    verdict.reversed && t('it runs from the goal to the start'),
  ].filter(Boolean);
  return judgement(t, verdict) + (notes.length ? ` (${notes.join('; ')})` : '');
}

export function judgement(t: Translate, { fault, moves, cost, isBest, best }: Verdict): string {
  const { shortest, cheapest, isByCost } = best;
  if (fault) return t('Not valid: {0}', wordFault(t, fault));
  if (shortest === null || cheapest === null) return t('Valid: this maze has no solution');
  if (cost !== null && (isByCost || moves === null || (isBest && moves > shortest))) {
    const told = [...(moves === null ? [] : [movesOf(t, moves)]), t('cost {0}', rounded(cost))].join(', ');
    return isBest
      ? t('Valid: {0}, as cheap as a route can be', told)
      : t('Valid: {0}, but the cheapest route costs {1}', told, rounded(cheapest));
  }
  if (moves === null) return t('Valid: this maze has a solution');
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
      'no-route': () => t('it says that there is a solution, but there is none'),
      'length-differs': (stated, moves, counts) =>
        t(
          'it gives the length as {0}, but its route has {1}',
          stated,
          counts === 'moves' ? movesOf(t, moves) : t('{0} cells', moves + 1),
        ),
      'cost-differs': (stated, cost) =>
        t('it gives the cost as {0}, but its route costs {1}', stated, rounded(cost)),
      'too-short': (stated, best) =>
        t('it answers {0}, but no route is that short: the best is {1}', stated, rounded(best)),
      'too-long': (stated, best) =>
        t('it answers {0}, but no route is that long: the best is {1}', stated, rounded(best)),
    },
    fault,
  );
