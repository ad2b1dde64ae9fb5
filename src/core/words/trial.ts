import type { Habits } from '../analyze/route/verdict';
import type { Result } from '../trial/answers';
import type { Ran } from '../trial/runner';
import type { Trait } from '../trial/traits';
import { judgement, wordUnreadable } from './route';
import { movesOf, rounded, type Translate, visible } from './translate';

const LONGEST = 200;

const quoted = (line: string): string => visible(line.trim().slice(0, LONGEST));

/** The line of a stack trace that names the error: Python's last, and for most others the first that says so. */
function causeOf({ errors }: Ran): string {
  const lines = errors.split('\n').filter((line) => line.trim());
  return quoted(
    lines.findLast((line) => /^(\S*(Error|Exception)\b|panic|Exception in)/.test(line)) ?? lines.at(-1) ?? '',
  );
}

export function wordResult(t: Translate, { ran, outcome, verdict }: Result): string {
  if (ran.ending === 'missing')
    return ran.code === 'ENOENT'
      ? t('The program cannot be found')
      : t('The program cannot be started: {0}', ran.code);
  if (ran.ending === 'timeout')
    return t('It was still running after {0} seconds', Math.round(ran.ms / 100) / 10);
  if (ran.ending === 'flooded') return t('It printed far more than any answer needs, and was stopped');
  if (outcome === 'crashed' || !verdict) {
    const how =
      typeof ran.code === 'number'
        ? t('It exited with code {0}', ran.code)
        : t('It was ended by {0}', ran.code);
    return causeOf(ran) ? t('{0}: {1}', how, causeOf(ran)) : how;
  }
  if (outcome === 'missed' && !ran.output.trim()) return t('It printed no route, but there is one');
  if (typeof verdict !== 'string' && outcome === 'not-shortest' && !verdict.fault) {
    const { moves, cost, best } = verdict;
    return best.isByCost || moves === null
      ? t(
          'Its route costs {0}, but the cheapest costs {1}',
          rounded(cost ?? moves ?? 0),
          rounded(best.cheapest ?? 0),
        )
      : t('Its route has {0}, but the shortest has {1}', movesOf(t, moves), best.shortest ?? 0);
  }
  if (typeof verdict !== 'string') return judgement(t, verdict);
  const last = ran.output.trimEnd().slice(-LONGEST).split('\n').at(-1);
  return last
    ? t('It printed "{0}". {1}', quoted(last), wordUnreadable(t, verdict))
    : t('It printed nothing');
}

/** What was learnt from all of a program's answers, or nothing if they hold no numbers. */
export function wordLearnt(t: Translate, { base, colFirst, counts }: Habits): string | undefined {
  const habits = [
    base !== undefined && t('its positions count from {0}', base),
    colFirst !== undefined && (colFirst ? t('it gives the column first') : t('it gives the row first')),
    counts && (counts === 'cells' ? t('its length counts cells') : t('its length counts moves')),
  ].filter(Boolean);
  return habits.length
    ? t('By all its answers, {0}. Messages give row,column from 1.', habits.join('; '))
    : undefined;
}

export const traitBlurb = (t: Translate, trait: Trait): string =>
  ({
    'no-border': t('Floor reaches the edge of the grid'),
    'no-route': t('The goal cannot be reached'),
    loops: t('There is more than one way to some cell'),
    'open-room': t('Four open cells make a square'),
    'not-square': t('The rows and the columns differ in number'),
    'one-row-or-column': t('The grid is one row or one column'),
    'start-beside-goal': t('The goal is one move from the start'),
    'up-or-left': t('Every route goes up or left somewhere'),
    large: t('It has more than 2,500 cells'),
  })[trait];

export const wordNoShell = (t: Translate): string =>
  t(
    'The command runs with no shell, so it cannot hold |, &, ; or a redirection. Put {} where the file goes; without it the maze is standard input.',
  );

export const wordNoPattern = (t: Translate): string =>
  t('No new mazes can be written in the form of this sample, so only the given ones are tried.');
