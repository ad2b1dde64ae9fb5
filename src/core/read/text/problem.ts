import type { Position } from '../../maze/grid';
import type { Keys } from './keys';
import type { Span } from './span';

export const ROLES = ['start', 'goal'] as const;

export type Role = (typeof ROLES)[number];

/** A code with the arguments that the table gives it. */
export type Coded<Table> = { [Code in keyof Table]: { code: Code; args: Table[Code] } }[keyof Table];

export interface Problems {
  empty: [];
  binary: [];
  encoding: [];
  'no-grid': [];
  'data-table': [];
  'no-json-grid': [];
  graph: [];
  'three-dimensions': [];
  hexagons: [];
  markup: [];
  photograph: [];
  'no-lattice': [];
  'bad-picture': [reason: string];
  'packed-layer': [];
  'occupancy-map': [];
  'compact-box': [];
  unclosed: [];
  abridged: [];
  'no-such-maze': [wanted: number, count: number];
  'too-long': [limit: number];
  'too-large': [rows: number, cols: number, limit: number];
  'wrong-size': [claimed: string, rows: number, cols: number];
  'uneven-row': [line: number, cells: number, width: number];
  'rooms-disagree': [first: Position, second: Position];
  'missing-room': [room: Position];
  'bad-flags': [];
  'bad-position': [role: Role];
  askew: [];
  tab: [];
  'empty-cell': [];
  stray: [symbol: string];
  'absent-symbol': [symbols: string, present: string[]];
  'negative-cost': [value: string];
  'second-start': [first: Position, second: Position];
  /** `canMark` is false where letters are terrain, or have no place. */
  'no-endpoints': [missing: Role[], canMark: boolean];
  outside: [role: Role, position: Position, rows: number, cols: number];
  'in-wall': [role: Role, position: Position];
  'misspelt-key': [name: string, meant: string];
  'bad-value': [key: string, value: string, meant?: string];
  'repeated-key': [key: string];
  'which-wall': [symbols: string[]];
  'tile-map': [symbols: string[]];
  'unknown-symbols': [symbols: string[]];
  'which-ends': [symbols: string[]];
  'are-costs': [symbols: string[]];
  'one-row': [cells: number];
}

/** One answer to a question. With its keys the text needs no other, and its guesses say what it means. */
export interface Choice {
  keys: Keys;
  guesses: Guess[];
}

/**
 * Why a text cannot be solved as it stands. `also` is a second place that has a part in it.
 * A problem with choices is a question.
 */
export type Problem = Coded<Problems> & { at: Span; also?: Span; choices?: Choice[] };

export interface Guesses {
  wall: [symbols: string[]];
  floor: [symbols: string[]];
  costs: [areCosts: boolean];
  mark: [role: Role, symbol: string];
  'two-columns': [];
  'one-row': [];
  'blank-corridor': [line: number];
  'double-spaced': [];
  'open-margin': [];
  padded: [line: number, count: number];
  bits: [northEastSouthWest: number[], areWalls: boolean];
  notes: [lines: number];
  'one-of-several': [number: number, count: number];
  numbered: [role: Role, position: Position];
  'from-one': [];
  'column-first': [];
  corners: [];
  gaps: [start: Position, goal: Position];
  'gap-to-last-row': [start: Position];
  'any-gap': [];
  implied: [role: Role, position: Position];
  micromouse: [];
}

/** Something that the reader assumed where the text does not say. */
export type Guess = Coded<Guesses>;

export const problem = <Code extends keyof Problems>(
  code: Code,
  at: Span,
  ...args: Problems[Code]
): Problem => ({ code, args, at }) as Problem;

export const guess = <Code extends keyof Guesses>(code: Code, ...args: Guesses[Code]): Guess =>
  ({ code, args }) as Guess;

/** Carries a problem that ends the reading out of the stage that met it. It never leaves the reader. */
export class Unreadable extends Error {
  constructor(readonly problem: Problem) {
    super(problem.code);
  }
}

export function refuse<Code extends keyof Problems>(code: Code, at: Span, ...args: Problems[Code]): never {
  throw new Unreadable(problem(code, at, ...args));
}

/** The problem that ended a reading. Any other error is a fault of ours, and goes on its way. */
export function problemIn(error: unknown): Problem {
  if (error instanceof Unreadable) return error.problem;
  throw error;
}

/** Past a few, more problems only hide the first. */
export const MOST_PROBLEMS = 5;

/** A tile map has too many possibilities to list, so it is a question even with no choices. */
export const isQuestion = (found?: Problem): boolean => !!found?.choices || found?.code === 'tile-map';
