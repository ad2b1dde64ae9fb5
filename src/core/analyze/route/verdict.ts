import type { Best } from './best';
import type { Walk } from './judge';
import type { Notation } from './positions';

/** How a program writes its answers. One answer shows only some of these. */
export interface Habits extends Partial<Notation> {
  counts?: 'moves' | 'cells';
}

/** One reading of an output, judged. With no fault it is right; `cells` is empty if it gives no route. */
export interface Verdict extends Walk {
  best: Best;
  /** The moves and the cost of the route that the output gives or tells of, if that is legal. */
  moves: number | null;
  cost: number | null;
  isBest: boolean;
  habits: Habits;
  /** It runs from the goal to the start. */
  reversed?: boolean;
  /** It takes rows for columns, though it could begin at the start without that. One answer cannot prove this. */
  isMirror?: boolean;
  /** It is not valid, but would be with each position's two numbers the other way round. */
  transposes?: boolean;
}

export type Unreadable = 'unreadable' | 'ambiguous' | 'tangled';

export const EXPECTATIONS = ['valid', 'shortest'] as const;

export type Expectation = (typeof EXPECTATIONS)[number];

export type Outcome = 'pass' | 'not-shortest' | 'illegal' | 'missed' | 'crashed' | 'timeout' | 'unreadable';

export function outcomeOf({ fault, isBest }: Verdict, expect: Expectation): Outcome {
  if (fault)
    return fault.code === 'route-exists' ? 'missed' : fault.code === 'too-long' ? 'not-shortest' : 'illegal';
  return isBest || expect === 'valid' ? 'pass' : 'not-shortest';
}

/** How well a reading does. One that sets out from the start is likelier to be meant than one that does not. */
export const scoreOf = ({ fault, isBest }: Verdict): number =>
  fault ? +(fault.code !== 'wrong-start') / 4 : 2 + +isBest;

const kindest = (verdicts: Verdict[]): Verdict =>
  verdicts.reduce((best, next) => (scoreOf(next) > scoreOf(best) ? next : best));

/** The reading that is meant: by a program of known habits, or else the kindest that is no mirror image. */
export function pick(verdicts: Verdict[], habits?: Habits): Verdict {
  if (habits) {
    const names = Object.keys(habits) as (keyof Habits)[];
    const own = verdicts.filter((verdict) =>
      names.every((name) => (verdict.habits[name] ?? habits[name]) === habits[name]),
    );
    if (own.length) return kindest(own);
  }
  const verdict = kindest(verdicts.filter(({ isMirror }) => !isMirror));
  return verdict.fault && verdicts.some(({ fault }) => !fault) ? { ...verdict, transposes: true } : verdict;
}
