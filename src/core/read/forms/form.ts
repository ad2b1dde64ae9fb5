import type { Task } from '../../task';
import type { Translate } from '../../translate';
import type { Block, Stated } from '../locate/block';
import type { KeyName, Keys } from '../text/keys';
import type { Lines } from '../text/lines';
import type { Guess } from '../text/problem';
import type { Span, TextEdit } from '../text/span';
import type { Cutter } from './cutters';

export type FormName = (t: Translate) => string;

/** A way to write the rows of a grid. It gives nothing for a block that is written otherwise. */
export interface RowForm {
  name: FormName;
  propose: (block: Block, keys: Keys) => Task<Proposal | undefined> | Proposal | undefined;
}

/** A way to lay out a whole file. It gives the file's mazes, or nothing if it is another kind of file. */
export interface FileForm {
  name: FormName;
  propose: (lines: Lines) => Task<Found[] | undefined>;
}

/** One maze of a document, not yet cut into cells. */
export interface Found {
  span: Span;
  sheet: (keys: Keys) => Task<Sheet>;
}

/** A drawing whose walls are lines between the rooms. */
export interface Lattice {
  /** Its cells to a row, and its columns of text to a room. */
  width: number;
  pitch: number;
  /** The first strip of each of its rows, with one more to end the last. */
  firstStrips: Int32Array;
  /** What usually draws a wall that runs across, and one that runs down. */
  strokes: string;
  /** The wall below a room is in the room's own characters, as an underscore is. */
  sharesLines?: boolean;
}

/** Where a file that gives its walls room by room has each room. Rooms count from 0, in reading order. */
export interface RoomPlaces {
  spanOf: (room: number) => Span;
  roomAt: (offset: number) => number | undefined;
  /** The rooms stand in rows, as they do in the maze, so it can be painted on them. */
  isGrid: boolean;
  /** The edit that puts walls on some sides of a room and takes them off others. A side is `1 << direction`. */
  rewrite?: (room: number, flipped: number) => TextEdit;
}

/** What a form makes of a block: the strips of text that hold the cells, and how to read and write them. */
export interface Proposal {
  strips: Lines;
  cutter: Cutter;
  /** What stands between two cells. */
  separator: string;
  /** The value of `pitch` that asks for this cut. */
  pitch?: 1 | 2;
  /** How many columns of text the cells of a column take, where that is fixed. */
  columnsAt?: (x: number) => number;
  /** Writes a symbol of which the file has no example. */
  spell?: (name: string, x: number) => string;
  lattice?: Lattice;
  /** Set where the file gives its walls room by room. `strips` is then a drawing made from those, and no part of the file. */
  rooms?: RoomPlaces;
  /** Every symbol is terrain, so no letter is a mark and no custom gives the endpoints. */
  isTerrain?: boolean;
  /** Writes a key where the form has no room for its line. It gives nothing for one that has no place at all. */
  writeKey?: (name: KeyName, value: string) => TextEdit[] | undefined;
  guesses?: Guess[];
}

export interface Sheet extends Proposal {
  name: FormName;
  stated: Stated;
  isEnclosed?: boolean;
}

/** The one maze of a file that needs nothing more to be cut. */
export const foundAt = (span: Span, sheet: Sheet): Found[] => [
  {
    span,
    // eslint-disable-next-line require-yield -- the work is done
    *sheet() {
      return sheet;
    },
  },
];
