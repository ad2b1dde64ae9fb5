import type { Grid } from '../../maze/grid';
import type { SymbolGrid, Tally } from '../cells/symbol-grid';
import type { Sheet } from '../forms/form';
import type { Numbered, Pair } from '../locate/block';
import type { KeyPlaces } from '../text/key-lines';
import type { Keys } from '../text/keys';
import type { Guess, Problem, Role } from '../text/problem';
import type { Convention } from './conventions';

/** All that a file and its user say about a grid of symbols. */
export interface Evidence {
  sheet: Sheet;
  symbols: SymbolGrid;
  /** Of the maze's shape, and empty until a meaning is chosen. */
  grid: Grid;
  keys: Keys;
  places: KeyPlaces;
  numbered?: Numbered;
  convention?: Convention;
}

/** Where an endpoint comes from, which is where an edit must change it. */
export type Source = 'key' | 'mark' | 'number' | 'custom';

/** A start, or the goals. */
export interface End {
  source: Source;
  /** Where it is. If many cells hold its mark, these are only the first few. */
  cells: number[] | 'last-row';
  marks?: Tally[];
  /** The numbers that give it, and what they count from. */
  pairs?: Pair[];
  base?: number;
  guesses?: Guess[];
  /** Why it cannot be where it is said to be. */
  fault?: Problem;
}

export type Ends = Partial<Record<Role, End>>;

/** The symbols of a grid by what they seem to be, once its walls are chosen. */
export interface Legend {
  walls: string[];
  /** The commonest symbol for plain floor. */
  floor: string;
  /** For each endpoint, the letters that may mark it, the likeliest first. Each is a list, as `S` and `s` are one mark. */
  marks: Record<Role, Tally[][]>;
  /** The walls are digits, so other numbers need not be costs. */
  isNumberGrid: boolean;
  /** The symbols of unknown meaning: not wall, floor, the likeliest marks, items or costs. */
  others: Tally[];
  /** A cost or a second floor that stands only once, and may be a mark if nothing else is. */
  faint: Tally[];
  guesses: Guess[];
  isOpen: (cell: number) => boolean;
}

/** One reading of a grid. */
export interface Meaning {
  legend: Legend;
  ends: Ends;
}

export const isWhole = ({ ends: { start, goal } }: Meaning): boolean =>
  !!start && !!goal && !start.fault && !goal.fault;

export const faultsOf = ({ ends: { start, goal } }: Meaning): Problem[] =>
  [start?.fault, goal?.fault].filter((fault) => !!fault);

/** A symbol that stands more often than this is terrain, not a mark. The largest micromouse goal is 3 x 3. */
export const MOST_MARKS = 9;

/** The first few cells of an endpoint. */
export const cellsOf = (end?: End): number[] =>
  Array.isArray(end?.cells) ? end.cells.slice(0, MOST_MARKS) : [];

/** The share of the border that a frame fills. */
export const FRAME = 0.85;
