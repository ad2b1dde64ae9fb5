import type { Maze } from '../maze/maze';
import type { Task } from '../task';
import type { Sheet } from './forms/form';
import { type Drawing, interpret, UNDECODED } from './interpret/interpret';
import type { Fence } from './locate/fences';
import { type Part, type Survey, survey } from './survey';
import type { KeyPlaces } from './text/key-lines';
import { KEY_NAMES, type Keys, mergeKeys } from './text/keys';
import { lineAt, type Lines } from './text/lines';
import {
  type Guess,
  guess,
  MOST_PROBLEMS,
  type Problem,
  problem,
  problemIn,
  refuse,
  ROLES,
} from './text/problem';
import type { Span } from './text/span';

export type { Drawing };

/** One maze of a document: answered, in question, or refused. */
export interface Reading {
  text: string;
  lines: Lines;
  /** Where each of the document's mazes is, and which of them this is, from 0. */
  mazes: readonly { span: Span }[];
  index: number;
  /** The fence of Markdown that it stands in. */
  fence?: Fence;
  /** The file's keys, under the overrides and over those that its form implies. */
  keys: Keys;
  /** Those of them that the user gave. */
  givenKeys: Keys;
  places: KeyPlaces;
  /** Known as soon as the grid is found, even if it is then refused. */
  sheet?: Sheet;
  /** The lines that were set aside. */
  notes?: Lines;
  hasComments: boolean;
  problems: Problem[];
  guesses: Guess[];
  drawing?: Drawing;
  /** Present exactly when there is no problem. */
  maze?: Maze;
  costQuestion?: Problem;
}

/** Reads a maze of any text, by its index. Bad input gives problems, never an exception. */
export function* read(text: string, overrides: Keys = {}, index = 0): Task<Reading> {
  return yield* readMaze(yield* survey(text, overrides), overrides, index);
}

export function* readMaze({ text, lines, mazes }: Survey, overrides: Keys, index: number): Task<Reading> {
  const { part, found } = mazes[index] ?? mazes[0];
  const { places, fence, hasComments } = part;
  const givenKeys = mergeKeys(part.keys, overrides);
  const reading: Reading = {
    text,
    lines,
    mazes,
    index,
    fence,
    keys: givenKeys,
    givenKeys,
    places,
    hasComments,
    problems: part.problems,
    guesses: [],
  };
  try {
    if (index >= mazes.length) refuse('no-such-maze', lines.first, index + 1, mazes.length);
    if (!found) return withProblems(reading, [part.refusal as Problem]);
    const sheet = (reading.sheet = yield* found.sheet(givenKeys));
    reading.keys = mergeKeys(sheet.stated.keys ?? {}, givenKeys);
    const lineOf = (offset: number): number => lineAt(lines, offset).line;
    const { problems, guesses, ...meant } = yield* interpret(
      sheet,
      reading.keys,
      inForce(places, overrides),
      lineOf,
    );
    const notes =
      part.isCode || part.mazes.length > MOST_WITH_NOTES
        ? undefined
        : yield* notesOf(part, found.span, meant.drawing);
    reading.guesses = [
      ...(mazes.length > 1 ? [guess('one-of-several', index + 1, mazes.length)] : []),
      ...(sheet.guesses ?? []),
      ...guesses,
      ...(notes?.count ? [guess('notes', notes.count)] : []),
    ];
    return withProblems(Object.assign(reading, meant, { notes }), [...part.problems, ...problems]);
  } catch (error) {
    return withProblems(reading, [problemIn(error)]);
  }
}

/** Each maze of a file would count the notes again, so with more than this they are not counted. */
const MOST_WITH_NOTES = 100;

function withProblems(reading: Reading, problems: Problem[]): Reading {
  if (problems.length === 0) return reading;
  // A file that cannot be decoded fails in odd ways, which are not the cause.
  const at = problems[0].choices ? -1 : reading.text.indexOf(UNDECODED, reading.drawing?.layout.first.from);
  const isUndecoded =
    at >= 0 && problems[0].code !== 'binary' && at < (reading.drawing?.layout.strips.whole.to ?? Infinity);
  return {
    ...reading,
    maze: undefined,
    problems: isUndecoded
      ? [problem('encoding', { from: at, to: at + 1 })]
      : problems.slice(0, MOST_PROBLEMS),
  };
}

/** Whether the text has something that was meant as a maze, however faulty. */
export const holdsMaze = ({ problems }: Reading): boolean =>
  !['empty', 'binary', 'no-grid', 'no-json-grid'].includes(problems[0]?.code);

/** The reading for one who would use costs: in question, if it is not known whether the numbers are costs. */
export const withCosts = <Read extends Reading>(reading: Read): Read =>
  reading.maze && reading.costQuestion
    ? { ...reading, maze: undefined, problems: [reading.costQuestion] }
    : reading;

/** A fault in an override does not lie at the line that it overrides. */
const inForce = (places: KeyPlaces, overrides: Keys): KeyPlaces =>
  Object.fromEntries(
    KEY_NAMES.filter((name) => places[name] && !overrides[name]).map((name) => [name, places[name]]),
  );

/** The lines that are no rows, no size and no endpoints, of this maze or of another. */
function* notesOf(
  { rest, mazes }: Part,
  own: Span,
  { sheet, layout, size, ends }: Drawing,
): Task<Lines | undefined> {
  const rows = sheet.rooms || sheet.stated.keys ? own : layout.strips.whole;
  const [first, last] = [rest.indexAt(rows.from), rest.indexAt(rows.to)];
  if (first <= 0 && rest.count - last <= 2 && rest.isBlank(rest.count - 1)) return undefined;
  const used = [
    ...mazes.map(({ span }) => (span === own && mazes.length === 1 ? rows : span)),
    ...(size ? (sheet.stated.header ?? []) : []),
    ...ROLES.flatMap((role) => ends[role]?.pairs?.[0] ?? []),
  ];
  const isUsed = (index: number): boolean =>
    used.some(({ from, to }) => from <= rest.ends[index] && rest.starts[index] <= to);
  return yield* rest.filter(
    (index) => (index < first || index > last) && /[^\s,;]/.test(rest.head(index)) && !isUsed(index),
  );
}
