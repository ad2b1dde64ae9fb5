import { closest, distance } from 'fastest-levenshtein';
import { SOLVER_IDS } from '../../solve/solvers';
import type { Task } from '../../task';
import { isMarkKey, KEY_NAMES, type KeyName, type Keys, LONGEST_VALUE, PARSERS } from './keys';
import type { Lines } from './lines';
import { MOST_PROBLEMS, type Problem, problem } from './problem';
import type { Span } from './span';

/** Where a key stands in the text: its whole line, and its value. */
export type KeyPlaces = Partial<Record<KeyName, { line: Span; value: Span }>>;

/** What the `key: value` lines of a text say. */
export interface KeyLines {
  keys: Keys;
  places: KeyPlaces;
  problems: Problem[];
  /** The other lines, without their comments. */
  rest: Lines;
  hasComments: boolean;
}

export const KEY_LINE = /^(\s*)([a-z]{3,8})\s*:\s*/i;

/** Values that show a line to be a note for people, such as `Goal: find the cheese` or `Costs: 5 a step`. */
const NOTES: Record<KeyName, RegExp> = {
  start: /^\D+$|\p{L}{3}/u,
  goal: /^(?!last)(\D+$|.*\p{L}{3})/iu,
  walls: /\b(?!space\b|none\b)\p{Ll}{4}|\s\(?\p{Ll}{2}/u,
  solver: /\s/,
  order: /\s|\p{L}{6}/u,
  moves: /\d\d|\p{L}/u,
  costs: /\d|\s/,
  corners: /\d|\s/,
  pitch: /\p{L}/u,
};

/** A comment after a row, or an arrow that points at the row with a word on it. */
const REMARK = /\s\/\/|\s(<-+|←) *\p{L}{2}/u;

/** Takes the comments and the keys out of a text's lines. */
export function* takeKeys(lines: Lines): Task<KeyLines> {
  const text = lines.content;
  const hasComments = text.includes('//') || text.includes('<-') || text.includes('←');
  const found: KeyLines = { keys: {}, places: {}, problems: [], rest: lines, hasComments };
  if (!hasComments && !text.includes(':')) return found;

  found.rest = yield* lines.map((index, list) => {
    const [head, line] = [lines.head(index), lines.span(index)];
    const mayHoldComment = head.includes('/') || head.includes('<') || head.includes('←');
    if (mayHoldComment && head.trimStart().startsWith('//')) return;
    if (head.includes(':') && takeKey(lines.text, line, head, found)) return;
    const remark = mayHoldComment && REMARK.exec(head);
    list.add(line.from, remark ? line.from + head.slice(0, remark.index).trimEnd().length : line.to);
  });
  return found;
}

/** Whether a line is a key, or was meant as one. A sound one is added to the keys. */
function takeKey(source: string, line: Span, head: string, { keys, places, problems }: KeyLines): boolean {
  const report = (found: Problem): unknown => problems.length < MOST_PROBLEMS && problems.push(found);
  const match = KEY_LINE.exec(head);
  if (!match) return false;
  const [lead, indent, written] = match;
  const from = line.from + lead.length;
  const text = withoutPadding(source.slice(from, line.to).split(' //')[0]);
  const name = KEY_NAMES.find((known) => known === written.toLowerCase());
  if (!name) {
    const at = { from: line.from + indent.length, to: line.from + indent.length + written.length };
    const meant = keyMeant(written, text);
    if (meant) report(problem('misspelt-key', at, written, meant));
    return meant !== undefined;
  }
  const parsed = PARSERS[name](text);
  if ((parsed === undefined || name === 'walls') && NOTES[name].test(text.slice(0, LONGEST_VALUE)))
    return false;

  const value = { from, to: from + text.length };
  if (parsed === undefined) report(badValue(name, text, text ? value : line));
  else if (places[name]) report({ ...problem('repeated-key', line, name), also: places[name].line });
  else {
    Object.assign(keys, { [name]: parsed });
    places[name] = { line, value };
  }
  return true;
}

/** A spreadsheet fills a short line with separators. One alone may be a value. */
function withoutPadding(value: string): string {
  const text = value.trimEnd();
  let end = text.length;
  while (text[end - 1] === ',' || text[end - 1] === ';') end--;
  return text.length - end > 1 ? text.slice(0, end).trimEnd() : text;
}

/** The key that a name was meant to be, if it is near one and the value suits that key. */
function keyMeant(written: string, value: string): KeyName | undefined {
  const name = written.toLowerCase();
  const other = /^(end|exit|finish|target)$/.test(name);
  const meant = other ? 'goal' : (closest(name, KEY_NAMES) as KeyName);
  // Any value suits `walls`, and `Wall: #` is a line of a legend.
  if (meant === 'walls' && (name !== written || !name.startsWith('w'))) return undefined;
  // `Exit: E` is a line of a legend too, and no misspelt `goal`.
  if (isMarkKey(PARSERS[meant](value)) && (other || name !== written)) return undefined;
  return (other || distance(name, meant) <= 2) && PARSERS[meant](value) !== undefined ? meant : undefined;
}

export function valueMeant(name: KeyName, value: string): string | undefined {
  const choices = { solver: SOLVER_IDS, goal: ['last-row'] }[name as string];
  const written = value.toLowerCase().slice(0, 40).replace('*', 'star');
  // `bsf` has two letters the wrong way round, which counts as two slips.
  const letters = (word: string): string => [...word].sort().join('');
  const shuffled = choices?.find((choice) => letters(choice) === letters(written));
  if (shuffled) return shuffled;
  const meant = choices && closest(written, choices);
  return meant && distance(written, meant) <= meant.length / 2 ? meant : undefined;
}

const badValue = (name: KeyName, value: string, at: Span): Problem =>
  problem('bad-value', at, name, value.slice(0, 40), valueMeant(name, value));
