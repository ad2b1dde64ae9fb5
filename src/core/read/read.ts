import type { Maze } from '../maze/maze';
import type { Task } from '../task';
import type { Sheet } from './forms/form';
import { type Drawing, interpret, UNDECODED } from './interpret/interpret';
import { interpretPlain } from './interpret/plain';
import type { Fence } from './locate/fences';
import { type Part, type Survey, survey } from './survey';
import type { KeyPlaces } from './text/key-lines';
import { type KeyName, type Keys, mergeKeys } from './text/keys';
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
  /** The keys from the file and the overrides alone, without those that the form implies. */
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
  const { fence, keyLines } = part;
  const { places, hasComments } = keyLines;
  const givenKeys = mergeKeys(keyLines.keys, overrides);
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
    problems: keyLines.problems,
    guesses: [],
  };
  try {
    if (index >= mazes.length) refuse('no-such-maze', lines.first, index + 1, mazes.length);
    if (!found) return withProblems(reading, [part.refusal as Problem]);
    const sheet = (reading.sheet = yield* found.sheet(givenKeys));
    if (sheet.stated.keys) reading.keys = mergeKeys(sheet.stated.keys, givenKeys);
    const lineOf = (offset: number): number => lineAt(lines, offset).line;
    const { problems, guesses, drawing, maze, costQuestion } =
      (yield* interpretPlain(sheet, reading.keys)) ??
      (yield* interpret(sheet, reading.keys, inForce(places, overrides), lineOf));
    const notes =
      part.isCode || part.mazes.length > MOST_WITH_NOTES
        ? undefined
        : yield* notesOf(part, found.span, drawing);
    reading.guesses = [
      ...(mazes.length > 1 ? [guess('one-of-several', index + 1, mazes.length)] : []),
      ...(sheet.guesses ?? []),
      ...guesses,
      ...(notes?.count ? [guess('notes', notes.count)] : []),
    ];
    reading.drawing = drawing;
    reading.maze = maze;
    reading.costQuestion = costQuestion;
    reading.notes = notes?.count ? notes : undefined;
    return withProblems(reading, keyLines.problems.concat(problems));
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
function inForce(places: KeyPlaces, overrides: Keys): KeyPlaces {
  const kept: KeyPlaces = {};
  for (const name of Object.keys(places) as KeyName[]) if (!overrides[name]) kept[name] = places[name];
  return kept;
}

/** The lines that are no rows, no count, no size and no endpoints, of this maze or of another. */
function* notesOf(
  { keyLines: { rest }, mazes }: Part,
  own: Span,
  { sheet, layout, size, ends }: Drawing,
): Task<Lines | undefined> {
  const rows = sheet.rooms || sheet.stated.keys || sheet.stated.pointers ? own : layout.strips.whole;
  const [first, last] = [rest.indexAt(rows.from), rest.indexAt(rows.to)];
  if (first <= 0 && (last + 1 === rest.count || (last + 2 === rest.count && rest.isBlank(last + 1))))
    return undefined;
  const used = [
    ...mazes.map(({ span }) => (span === own && mazes.length === 1 ? rows : span)),
    ...(size ? (sheet.stated.header ?? []) : []),
    ...ROLES.flatMap((role) => ends[role]?.pairs?.[0] ?? []),
  ];
  const isUsed = (index: number): boolean =>
    used.some(({ from, to }) => from <= rest.ends[index] && rest.starts[index] <= to) ||
    (index === 0 && rest.head(0).trim() === String(mazes.length));
  return yield* rest.filter(
    (index) => (index < first || index > last) && /[^\s,;]/.test(rest.head(index)) && !isUsed(index),
  );
}
