import type { Cutter } from './cutters';
import type { Keys } from './keys';
import type { Lines } from './lines';
import type { Role, Span } from './problem';

export type Form =
  | 'characters'
  | 'spaced'
  | 'delimited'
  | 'two-column'
  | 'array'
  | 'json'
  | 'console'
  | 'moving-ai'
  | 'thin'
  | 'underscore';

/** A number in the text. An edit that changes the maze's size or endpoints rewrites it. */
export interface Numeral extends Span {
  value: number;
}

export type Pair = readonly [row: Numeral, col: Numeral];

/** Endpoints that are written as numbers. */
export interface Numbered {
  base: 0 | 1;
  start?: Pair;
  goals?: Pair[];
  /** One pair alone, which is whichever endpoint the picture lacks. */
  lone?: Pair;
  /** Nothing says that the row comes first. */
  unordered?: boolean;
}

/** What a form finds in a text: the strips that hold the maze, how to cut them, and what is said beside them. */
export interface Sheet {
  form: Form;
  strips: Lines;
  cutter: Cutter;
  separator: string;
  /** Thin walls: the lattice's width, its columns a room, and the first strip of each of its rows, with one more to end the last. */
  lattice?: { width: number; pitch: number; firstStrips: Int32Array };
  /** The numbers above the grid, and those below it. */
  header?: Numeral[];
  trailer?: Numeral[];
  numbered?: Numbered;
  /** The offsets of the gaps that labels outside the frame point at. */
  pointers?: Partial<Record<Role, number>>;
  /** Keys that the form implies. */
  keys?: Keys;
}

export const spanOver = (spans: readonly Span[]): Span => ({
  from: Math.min(...spans.map(({ from }) => from)),
  to: Math.max(...spans.map(({ to }) => to)),
});

export const numeralsIn = (text: string, { from, to }: Span): Numeral[] =>
  [...text.slice(from, to).matchAll(/-?\d+(?:\.0+\b)?/g)].map(({ 0: digits, index }) => ({
    from: from + index,
    to: from + index + digits.length,
    value: Number(digits),
  }));
