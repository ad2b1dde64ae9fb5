import { readingsOf } from '../analyze/route/check';
import { bestOf } from '../analyze/route/best';
import { judgeNone } from '../analyze/route/figures';
import { parseLine } from '../analyze/route/line';
import {
  type Expectation,
  type Habits,
  type Outcome,
  outcomeOf,
  pick,
  scoreOf,
  type Unreadable,
  type Verdict,
} from '../analyze/route/verdict';
import type { Task } from '../task';
import type { Case } from './pattern';
import type { Ran } from './runner';

/** What a program made of a case, in each way that it can be read. */
export interface Answer {
  case: Case;
  ran: Ran;
  readings: Verdict[] | Unreadable;
  /** The verdict on saying that there is no route. */
  none: Verdict;
}

/** All that a program's answers show together. */
export interface Style {
  habits: Habits;
  /** What it prints where there is no route, in words that we do not know. */
  refusals: ReadonlySet<string>;
}

export interface Result extends Omit<Answer, 'readings'> {
  outcome: Outcome;
  verdict?: Verdict | Unreadable;
}

/** How many routes passed only because the shortest was not expected. */
export const countLonger = (results: readonly Result[]): number =>
  results.filter(
    ({ verdict, outcome }) => outcome === 'pass' && typeof verdict === 'object' && !verdict.isBest,
  ).length;

/** The usual first, so that they win a tie. */
const ALL_HABITS = (['moves', 'cells'] as const).flatMap((counts) =>
  [false, true].flatMap((colFirst) => ([0, 1] as const).map((base) => ({ base, colFirst, counts }))),
);

const saysNone = ({ moves, cost, fault, best }: Verdict): boolean =>
  fault ? fault.code === 'route-exists' : best.shortest === null && moves === null && cost === null;

export function* answerOf(given: Case, ran: Ran): Task<Answer> {
  const { maze, drawing } = given;
  const best = yield* bestOf(maze);
  const none = judgeNone(maze, best);
  // `sys.exit("No solution")` is an answer, and a stack trace is not.
  const isRefusal = !ran.errors.trim().includes('\n') && parseLine(ran.errors).kind === 'none';
  const readings =
    ran.ending !== 'exited'
      ? 'unreadable'
      : isRefusal
        ? [none]
        : yield* readingsOf(ran.output, { maze, drawing, best });
  return { case: given, ran: isRefusal ? { ...ran, errors: '' } : ran, readings, none };
}

export function styleOf(answers: readonly Answer[]): Style {
  const readable = answers.flatMap(({ readings }) => (typeof readings === 'string' ? [] : [readings]));
  const scores = ALL_HABITS.map((habits) =>
    readable.reduce((sum, readings) => sum + scoreOf(pick(readings, habits)), 0),
  );
  const habits = ALL_HABITS[scores.indexOf(Math.max(...scores))];
  const solves = readable.some((readings) =>
    readings.some((verdict) => !verdict.fault && !saysNone(verdict)),
  );
  const refusals = answers.filter(
    ({ readings, none, ran }) =>
      (solves || !ran.output.trim()) && readings === 'unreadable' && !none.fault && ran.code === 0,
  );
  return { habits, refusals: new Set(refusals.map(({ ran }) => ran.output)) };
}

export function resultOf(
  { readings, ...answer }: Answer,
  { habits, refusals }: Style,
  expect: Expectation,
): Result {
  const { none, ran } = answer;
  const { ending, code, errors, output } = ran;
  if (ending !== 'exited')
    return {
      ...answer,
      outcome: ({ timeout: 'timeout', flooded: 'unreadable', missing: 'crashed' } as const)[ending],
    };
  const isRefusal =
    readings === 'unreadable' &&
    code === 0 &&
    (refusals.has(output) || (!none.fault && [...refusals].some((text) => text.trim())));
  const verdict = isRefusal ? none : typeof readings === 'string' ? readings : pick(readings, habits);
  // Many programs exit with 1 where there is no route, as ours does.
  const isExcused =
    typeof code === 'number' && !errors.trim() && typeof verdict !== 'string' && saysNone(verdict);
  if (code !== 0 && !isExcused) return { ...answer, outcome: 'crashed' };
  return {
    ...answer,
    verdict,
    outcome: typeof verdict === 'string' ? 'unreadable' : outcomeOf(verdict, expect),
  };
}
