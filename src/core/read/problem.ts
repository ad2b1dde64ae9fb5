import type { Position } from '../maze/grid';
import { lineAt, type Lines } from './lines';

/** A stretch of the text, by offsets. */
export interface Span {
  from: number;
  to: number;
}

export type Role = 'start' | 'goal';

/** A code with the arguments that the table gives it. */
export type Coded<Table> = { [Code in keyof Table]: { code: Code; args: Table[Code] } }[keyof Table];

export interface Problems {
  empty: [];
  binary: [];
  'no-grid': [];
  'source-code': [];
  document: [];
  'data-table': [];
  'no-json-grid': [];
  bitmask: [];
  'wall-list': [];
  'paired-matrices': [];
  graph: [];
  'compact-box': [];
  'several-grids': [];
  unclosed: [];
  abridged: [];
  'too-long': [limit: number];
  'too-large': [rows: number, cols: number, limit: number];
  'wrong-size': [claimed: string, rows: number, cols: number];
  'uneven-row': [line: number, cells: number, width: number];
  askew: [];
  tab: [];
  'empty-cell': [];
  stray: [symbol: string];
  'which-wall': [symbols: string[]];
  'tile-map': [values: number];
  'absent-walls': [walls: string];
  'second-start': [first: Position, second: Position];
  'no-endpoints': [];
  /** An endpoint is missing where letters are terrain, and cannot mark it. */
  'bare-map': [];
  'no-start': [];
  'no-goal': [];
  outside: [role: Role, position: Position, rows: number, cols: number];
  'in-wall': [role: Role, position: Position];
  'misspelt-key': [name: string, meant: string];
  'bad-value': [key: string, value: string, meant?: string];
  'repeated-key': [key: string];
}

/** Why a text cannot be solved as it stands. `also` is a second place that has a part in it. */
export type Problem = Coded<Problems> & { at: Span; also?: Span };

export interface Guesses {
  wall: [symbols: string[]];
  floor: [symbol: string];
  mark: [role: Role, symbol: string];
  'two-columns': [];
  'blank-corridor': [line: number];
  'double-spaced': [];
  'open-margin': [];
  padded: [line: number, count: number];
  'one-of-several': [line: number];
  numbered: [role: Role, position: Position];
  corners: [];
  gaps: [start: Position, goal: Position];
  'gap-to-last-row': [start: Position];
  implied: [role: Role, position: Position];
  micromouse: [];
}

/** A choice that the reader made where the text does not say. */
export type Guess = Coded<Guesses>;

/** Carries a problem that ends the reading out of the stage that met it. It never leaves `read`. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.code);
  }
}

export function problem<Code extends keyof Problems>(code: Code, at: Span, ...args: Problems[Code]): Problem {
  return { code, args, at } as Problem;
}

export function refuse<Code extends keyof Problems>(code: Code, at: Span, ...args: Problems[Code]): never {
  throw new Refusal(problem(code, at, ...args));
}

const MOST_PROBLEMS = 5;

/** What the stages of one reading have to say. */
export class Findings {
  readonly problems: Problem[] = [];
  readonly guesses: Guess[] = [];
  hasNotes = false;

  constructor(private readonly lines: Lines) {}

  /** The number by which a person knows the line that holds an offset. */
  lineOf(offset: number): number {
    return lineAt(this.lines, offset).line;
  }

  /** Past a few, more problems only hide the first. */
  get full(): boolean {
    return this.problems.length >= MOST_PROBLEMS;
  }

  report(found: Problem): void {
    if (!this.full) this.problems.push(found);
  }

  guess<Code extends keyof Guesses>(code: Code, ...args: Guesses[Code]): void {
    this.guesses.push({ code, args } as Guess);
  }
}
