import pMap, { pMapSkip } from 'p-map';
import type { Expectation, Habits } from '../analyze/route/verdict';
import type { Task } from '../task';
import { answerOf, type Result, resultOf, type Style, styleOf } from './answers';
import type { Case, Pattern } from './pattern';
import type { Ran, Runner } from './runner';
import { areaOf, type Sketch } from './sketch';
import { isSimpler, smaller } from './smaller';
import type { Trait } from './traits';

export const DEFAULT_CASES = 100;
export const DEFAULT_SECONDS = 5;
/** A program that hangs or floods so often is tried no further. */
const MOST_STALLS = 3;
/** Shrinking stops after so many runs, or when they have taken so many milliseconds on each lane. */
const MOST_RUNS = 2000;
const MOST_MS = 20_000;
/** A failure with more cells than this is shown as it is. */
const LARGEST = 2 ** 18;

export interface Trial {
  cases: readonly Case[];
  pattern?: Pattern;
  expect: Expectation;
  skip: readonly Trait[];
  seconds: number;
  /** Finishes a task, in the host's way. */
  drive: <Value>(task: Task<Value>) => Value | Promise<Value>;
  /** Hears of each case that has been run, and then of each smaller failure. */
  progress?: (done: number, smallest?: Case) => void;
}

export interface Report {
  /** They are fewer than the cases if the program stalls or cannot be started. */
  results: Result[];
  /** How the program writes its answers, as learnt from all of them. */
  habits: Habits;
  smallest?: Result;
  /** It gave no answer at all, so the maze is not the cause, and its first failure is not shrunk. */
  isMute: boolean;
}

const cellsOf = ({ case: { maze } }: Result): number => maze.grid.height * maze.grid.width;

/** Runs a program on every case, judges its answers by the habits that they share, and shrinks its smallest failure. */
export async function tryProgram(runner: Runner, trial: Trial): Promise<Report> {
  const { cases, seconds, expect, drive, progress } = trial;
  let [stalls, done] = [0, 0];
  const run = async (given: Case): Promise<Ran | typeof pMapSkip> => {
    if (stalls >= MOST_STALLS) return pMapSkip;
    const ran = await runner.run(given.bytes ?? given.text, seconds);
    stalls += { exited: 0, timeout: 1, flooded: 1, missing: MOST_STALLS }[ran.ending];
    progress?.(++done);
    return ran;
  };
  const runs = await pMap(cases, run, { concurrency: runner.lanes });
  const answers = await pMap(runs, (ran, index) => drive(answerOf(cases[index], ran)), { concurrency: 1 });
  const style = styleOf(answers);
  const results = answers.map((answer) => resultOf(answer, style, expect));
  const shown = results.map(({ verdict }) =>
    typeof verdict === 'object' && verdict.fault?.code !== 'wrong-start' ? verdict.habits : {},
  );
  const failures = results
    .filter(({ outcome }) => outcome !== 'pass')
    .sort((a, b) => cellsOf(a) - cellsOf(b));
  // An answer that is wrong tells more than one that cannot be read.
  const failure = failures.find(({ outcome }) => outcome !== 'unreadable') ?? failures.at(0);
  const isMute = results.every(({ verdict, ran }) => typeof verdict !== 'object' && ran.ending !== 'timeout');
  const patience =
    Math.max(250, ...results.map(({ ran }) => (ran.ending === 'exited' ? 3 * ran.ms : 0))) / 1000;
  return {
    results,
    habits: Object.assign({}, ...shown) as Habits,
    isMute,
    smallest: isMute
      ? results[0]
      : failure && (await shrink(failure, style, runner, trial, Math.min(seconds, patience))),
  };
}

/** A run that takes longer than `patience` is taken to hang, until the last is tried with the whole time. */
async function shrink(
  first: Result,
  style: Style,
  runner: Runner,
  trial: Trial,
  patience: number,
): Promise<Result> {
  const { pattern, skip, expect, drive, progress } = trial;
  if (!pattern || cellsOf(first) > LARGEST) return first;
  const attempt = async (given: Case, seconds: number): Promise<Result> =>
    resultOf(await drive(answerOf(given, await runner.run(given.text, seconds))), style, expect);
  const tried = new Set([first.case.text]);
  let [failure, sketch, ms] = [first, pattern.sketchOf(first.case), 0];
  let changes = smaller(sketch, pattern);

  function* nextBatch(): Task<(Case & { sketch: Sketch })[]> {
    const batch = [];
    while (pattern && batch.length < runner.lanes) {
      const { done, value } = changes.next() as IteratorResult<Sketch, undefined>;
      if (done) break;
      const made = areaOf(value) > areaOf(sketch) ? undefined : yield* pattern.write('smallest', value);
      if (!made || tried.has(made.text) || !isSimpler(made.sketch, sketch)) continue;
      if (made.traits.some((trait) => skip.includes(trait) && !first.case.traits.includes(trait))) continue;
      tried.add(made.text);
      batch.push(made);
    }
    return batch;
  }

  while (tried.size < MOST_RUNS && ms < MOST_MS) {
    const batch = await drive(nextBatch());
    if (batch.length === 0) break;
    const results = await Promise.all(batch.map((given) => attempt(given, patience)));
    ms += Math.max(...results.map(({ ran }) => ran.ms));
    const index = results.findIndex(({ outcome }) => outcome === first.outcome);
    if (index < 0) continue;
    // The mazes after it in the batch may be tried again, so that the result is the same on any number of cores.
    for (const { text } of batch.slice(index + 1)) tried.delete(text);
    [failure, sketch] = [results[index], batch[index].sketch];
    changes = smaller(sketch, pattern);
    progress?.(trial.cases.length, failure.case);
  }
  if (failure === first || first.outcome !== 'timeout') return failure;
  const last = await attempt(failure.case, trial.seconds);
  return last.outcome === 'timeout' ? last : first;
}
