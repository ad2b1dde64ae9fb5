import { GOAL } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { each, type Task } from '../task';
import { draw, type Drawing } from './draw';
import { findSheet } from './forms';
import { KEY_NAMES, type KeyPlaces, type Keys, takeKeys } from './keys';
import { type Lines, splitLines } from './lines';
import { Findings, type Guess, type Problem, Refusal, refuse } from './problem';
import type { Form } from './sheet';

export type { Drawing };

export const MAX_CHARACTERS = 2 ** 27;

// eslint-disable-next-line no-control-regex -- no text file holds these
const CONTROL = /[\0-\x08\x0e-\x19]/;
/** A file that is not text shows it within this many characters. */
const SNIFF = 4096;

export interface Reading {
  text: string;
  lines: Lines;
  /** The file's keys, under the overrides and over those that its form implies. */
  keys: Keys;
  /** Those of them that the user gave. */
  givenKeys: Keys;
  places: KeyPlaces;
  /** Known as soon as the grid is found, even if it is then refused. */
  form?: Form;
  /** It has comments, titles or notes. */
  hasNotes?: boolean;
  problems: Problem[];
  guesses: Guess[];
  drawing?: Drawing;
  /** Present exactly when there is no problem. */
  maze?: Maze;
}

/** Reads any text. Bad input gives problems, never an exception. */
export function* read(text: string, overrides: Keys = {}): Task<Reading> {
  const tooLong = text.length > MAX_CHARACTERS;
  const lines = yield* splitLines(tooLong ? '' : text);
  const findings = new Findings(lines);
  const { problems, guesses } = findings;
  const reading: Reading = {
    text,
    lines,
    keys: overrides,
    givenKeys: overrides,
    places: {},
    problems,
    guesses,
  };
  try {
    if (tooLong) refuse('too-long', { from: 0, to: 0 }, MAX_CHARACTERS);
    if (CONTROL.test(text.slice(0, SNIFF))) refuse('binary', { from: 0, to: 0 });
    const { keys, places, rest } = yield* takeKeys(lines, findings);
    reading.places = places;
    reading.keys = reading.givenKeys = merge(keys, overrides);
    const sheet = yield* findSheet(rest, reading.keys, findings);
    reading.form = sheet.form;
    reading.hasNotes = findings.hasNotes;
    reading.keys = merge(sheet.keys ?? {}, reading.keys);
    reading.drawing = yield* draw(sheet, reading.keys, inForce(places, overrides), findings);
    reading.maze = yield* mazeOf(reading.drawing, reading);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...reading, problems: [error.problem], guesses: [] };
  }
  return reading;
}

const merge = (under: Keys, over: Keys): Keys => ({
  ...under,
  ...Object.fromEntries(Object.entries(over).filter(([, value]) => value !== undefined)),
});

/** A fault in an override does not lie at the line that it overrides. */
const inForce = (places: KeyPlaces, overrides: Keys): KeyPlaces =>
  Object.fromEntries(
    KEY_NAMES.filter((name) => places[name] && !overrides[name]).map((name) => [name, places[name]]),
  );

/** Flags the goals in the grid, so that they are painted even where there is no maze to solve yet. */
function* mazeOf({ grid, start, goals = [] }: Drawing, { keys, problems }: Reading): Task<Maze | undefined> {
  const lastRow = goals === 'last-row';
  const cells: number[] = [];
  let isSorted = true;
  yield* each(lastRow ? grid.cols : goals.length, 1, (index) => {
    const cell = lastRow ? grid.cellAt([grid.rows, index + 1]) : goals[index];
    if (!grid.isOpen(cell) || grid.isGoal(cell)) return;
    grid.cells[cell] |= GOAL;
    isSorted &&= !(cell < cells[cells.length - 1]);
    cells.push(cell);
  });
  if (problems.length || start === undefined) return undefined;
  if (!isSorted) cells.sort((a, b) => a - b);
  return { grid, start, goals: cells, lastRow, moves: keys.moves ?? 4 };
}
