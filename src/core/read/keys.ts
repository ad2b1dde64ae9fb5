import { closest, distance } from 'fastest-levenshtein';
import { type Order, parseOrder } from '../maze/direction';
import type { Position } from '../maze/grid';
import { isSolverId, SOLVER_IDS, type SolverId } from '../solve/solvers';
import type { Task } from '../task';
import type { Lines } from './lines';
import { type Findings, type Problem, problem, type Span } from './problem';

/** What the picture does not settle. It comes from `key: value` lines, flags or the editor's overrides. */
export interface Keys {
  start?: Position;
  goal?: readonly Position[] | 'last-row';
  walls?: string;
  solver?: SolverId;
  order?: Order;
  moves?: 4 | 8;
  /** How many columns of text a cell takes. */
  pitch?: 1 | 2;
}

export type KeyName = keyof Keys;

/** Where a key stands in the text: its whole line, and its value. */
export type KeyPlaces = Partial<Record<KeyName, { line: Span; value: Span }>>;

interface Settings {
  keys: Keys;
  places: KeyPlaces;
}

/** Only a list of goals may be longer than this. */
const LONGEST_VALUE = 80;
/** Enough to list the tiles of any map. */
const LONGEST_WALLS = 2 ** 14;
const POSITION = /^[([]?\s*(-?\d{1,15})(?:\s*,\s*|\s+)(-?\d{1,15})\s*[)\]]?$/;

function parsePosition(text: string): Position | undefined {
  const match = text.length <= LONGEST_VALUE && POSITION.exec(text.trim());
  return match ? [+match[1], +match[2]] : undefined;
}

function parseGoal(text: string): Keys['goal'] {
  if (/^last[- ]row$/i.test(text)) return 'last-row';
  const positions = text.replace(/;$/, '').split(';').map(parsePosition);
  return positions.every((position) => position !== undefined) ? positions : undefined;
}

/** Each gives `undefined` for a value that it does not take. */
export const PARSERS: { [Name in KeyName]-?: (text: string) => Keys[Name] } = {
  start: parsePosition,
  goal: parseGoal,
  walls: (text) => (text && text.length <= LONGEST_WALLS ? text : undefined),
  solver: (text) => [text.toLowerCase()].find(isSolverId),
  order: parseOrder,
  moves: (text) => ([4, 8] as const).find((moves) => text === `${moves}`),
  pitch: (text) => ([1, 2] as const).find((pitch) => text === `${pitch}`),
};

export const KEY_NAMES = Object.keys(PARSERS) as KeyName[];

export function formatKey<Name extends KeyName>(name: Name, value: NonNullable<Keys[Name]>): string {
  if (name === 'order') return (value as Order).map((direction) => 'URDL'[direction]).join('');
  return name === 'goal' && Array.isArray(value) ? value.join(';') : String(value);
}

export const KEY_LINE = /^(\s*)([a-z]{3,8})\s*:\s*/i;

/** Values that show a line to be a note for people, such as `Goal: find the cheese` or `Start: S`. */
const NOTES: Record<KeyName, RegExp> = {
  start: /^\D+$|\p{L}{3}/u,
  goal: /^(?!last)(\D+$|.*\p{L}{3})/iu,
  walls: /\b(?!space\b|none\b)\p{Ll}{4}|\s\(?\p{Ll}{2}/u,
  solver: /\s/,
  order: /\s|\p{L}{6}/u,
  moves: /\d\d|\p{L}/u,
  pitch: /\p{L}/u,
};

/** A comment after a row, or an arrow that points at the row with a word on it. */
const REMARK = /\s\/\/|\s(<-+|←) *\p{L}{2}/u;

/** Takes the comments and the keys out of a text's lines. */
export function* takeKeys(lines: Lines, findings: Findings): Task<Settings & { rest: Lines }> {
  const settings: Settings = { keys: {}, places: {} };
  findings.hasNotes = ['//', '<-', '←'].some((mark) => lines.text.includes(mark));
  if (!findings.hasNotes && !lines.text.includes(':')) return { ...settings, rest: lines };

  const rest = yield* lines.map((index, list) => {
    const [head, line] = [lines.head(index), lines.span(index)];
    if (head.trimStart().startsWith('//') || takeKey(lines.text, line, head, settings, findings)) return;
    const remark = REMARK.exec(head);
    list.add(line.from, remark ? line.from + head.slice(0, remark.index).trimEnd().length : line.to);
  });
  return { ...settings, rest };
}

/** Whether a line is a key, or was meant as one. A sound one is added to the settings. */
function takeKey(
  source: string,
  line: Span,
  head: string,
  { keys, places }: Settings,
  findings: Findings,
): boolean {
  const match = KEY_LINE.exec(head);
  if (!match) return false;
  const [lead, indent, written] = match;
  const from = line.from + lead.length;
  const text = withoutPadding(source.slice(from, line.to).split(' //')[0]);
  const name = KEY_NAMES.find((known) => known === written.toLowerCase());
  if (!name) {
    const at = { from: line.from + indent.length, to: line.from + indent.length + written.length };
    const meant = keyMeant(written, text);
    if (meant) findings.report(problem('misspelt-key', at, written, meant));
    return meant !== undefined;
  }
  const parsed = PARSERS[name](text);
  if ((parsed === undefined || name === 'walls') && NOTES[name].test(text.slice(0, LONGEST_VALUE)))
    return false;

  const value = { from, to: from + text.length };
  if (parsed === undefined) findings.report(badValue(name, text, text ? value : line));
  else if (places[name]) findings.report({ ...problem('repeated-key', line, name), also: places[name].line });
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
  return (other || distance(name, meant) <= 2) && PARSERS[meant](value) !== undefined ? meant : undefined;
}

export function valueMeant(name: KeyName, value: string): string | undefined {
  const choices = { solver: SOLVER_IDS, goal: ['last-row'] }[name as string];
  const written = value.toLowerCase().slice(0, 40).replace('*', 'star');
  const meant = choices && closest(written, choices);
  return meant && distance(written, meant) <= meant.length / 2 ? meant : undefined;
}

const badValue = (name: KeyName, value: string, at: Span): Problem =>
  problem('bad-value', at, name, value.slice(0, 40), valueMeant(name, value));
