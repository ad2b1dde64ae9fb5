import type { Position } from '../../maze/grid';
import type { Keys } from '../text/keys';
import type { Lines } from '../text/lines';
import type { Guess, Role } from '../text/problem';
import type { Numeral, Span } from '../text/span';

export type Pair = readonly [row: Numeral, col: Numeral];

/** Endpoints that are written as numbers. */
export interface Numbered {
  start?: Pair[];
  goal?: Pair[];
  /** One pair alone, which is whichever endpoint the picture lacks. */
  lone?: Pair;
  /** Whether the numbers count from 0 or 1, where the form fixes that. The row then comes first. */
  base?: 0 | 1;
  /** It is known which number is the row: by names such as `x` and `y`, or by the order of the size. */
  isOrdered?: boolean;
}

/** What a file says beside its grid. */
export interface Stated {
  /** The numbers above the grid, and those below it. */
  header?: Numeral[];
  trailer?: Numeral[];
  /** A `height` and a `width`, which may count pixels. They are the size only if they match it. */
  extent?: Numeral[];
  numbered?: Numbered;
  /** The endpoints that every file of the form has. */
  usual?: { start: Position; goal: readonly Position[] };
  /** The offsets of the gaps that labels outside the frame point at. */
  pointers?: Partial<Record<Role, number>>;
  /** Keys that the form implies, or that stand in its fields. */
  keys?: Keys;
  /** Each row's line begins with its number. */
  hasRowNumbers?: boolean;
  /** A route that comes with the maze. */
  route?: Span;
}

/** A part of a document that may hold one maze. */
export interface Block {
  rows: Lines;
  /** The rows, and what belongs to them. */
  span: Span;
  stated: Stated;
  /** Each row stands in brackets or quotes of its own. */
  isEnclosed?: boolean;
  guesses?: Guess[];
}
