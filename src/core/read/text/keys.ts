import { type Order, parseOrder, spellOrder } from '../../maze/direction';
import type { Position } from '../../maze/grid';
import { isSolverId, type SolverId } from '../../solve/solvers';

/** An endpoint that is given by the symbol that marks it. */
export interface Mark {
  symbol: string;
}

/** What the picture does not settle. It comes from `key: value` lines, flags or the editor's overrides. */
export interface Keys {
  walls?: string;
  start?: Position | Mark;
  goal?: readonly Position[] | 'last-row' | Mark;
  costs?: 'yes' | 'no';
  solver?: SolverId;
  order?: Order;
  moves?: 4 | 8;
  corners?: 'avoid' | 'cut';
  /** How many columns of text a cell takes. */
  pitch?: 1 | 2;
}

export type KeyName = keyof Keys;

/** Only a list of goals may be longer than this. */
export const LONGEST_VALUE = 80;
/** Enough to list the tiles of any map. */
const LONGEST_WALLS = 2 ** 14;
const POSITION = /^[([]?\s*(-?\d{1,15})(?:\s*,\s*|\s+)(-?\d{1,15})\s*[)\]]?$/;
const SYMBOL = /^(?:-?\d{1,9}|U\+1?[\dA-F]{4}|\S\ufe0f?)$/u;

export const isMarkKey = (value: unknown): value is Mark =>
  typeof value === 'object' && value !== null && 'symbol' in value;

/** How a value names a symbol. One that separates values, or that no shell leaves alone, goes by its code point. */
export const spellSymbol = (name: string): string =>
  name === ' '
    ? 'space'
    : name.replace(
        /^[,"`\\!\p{Cc}\p{Cf}]$/u,
        () => `U+${name.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`,
      );

export const parseSymbol = (text: string): string =>
  text === 'space'
    ? ' '
    : text
        .replace(/^U\+(1?[\dA-F]{4})$/, (_, hex: string) => String.fromCodePoint(parseInt(hex, 16)))
        .replaceAll('\ufe0f', '');

/** A `walls` value that names exactly these symbols. */
export const wallsValue = (names: readonly string[]): string => names.map(spellSymbol).join(',') || 'none';

const parseMark = (text: string): Mark | undefined =>
  text.length <= LONGEST_VALUE && SYMBOL.test(text) ? { symbol: parseSymbol(text) } : undefined;

function parsePosition(text: string): Position | undefined {
  const match = text.length <= LONGEST_VALUE && POSITION.exec(text.trim());
  return match ? [+match[1], +match[2]] : undefined;
}

function parseGoal(text: string): Keys['goal'] {
  if (/^last[- ]row$/i.test(text)) return 'last-row';
  const positions = text.replace(/;$/, '').split(';').map(parsePosition);
  return positions.every((position) => position !== undefined) ? positions : parseMark(text);
}

const oneOf =
  <const Value>(...values: Value[]) =>
  (text: string): Value | undefined =>
    values.find((value) => String(value) === text.toLowerCase());

/** Each gives `undefined` for a value that it does not take. */
export const PARSERS: { [Name in KeyName]-?: (text: string) => Keys[Name] } = {
  walls: (text) => (text && text.length <= LONGEST_WALLS ? text : undefined),
  start: (text) => parsePosition(text) ?? parseMark(text),
  goal: parseGoal,
  costs: oneOf('yes', 'no'),
  solver: (text) => [text.toLowerCase()].find(isSolverId),
  order: parseOrder,
  moves: oneOf(4, 8),
  corners: oneOf('avoid', 'cut'),
  pitch: oneOf(1, 2),
};

export const KEY_NAMES = Object.keys(PARSERS) as KeyName[];

function formatKey(name: KeyName, value: NonNullable<Keys[KeyName]>): string {
  if (isMarkKey(value)) return spellSymbol(value.symbol);
  if (name === 'order') return spellOrder(value as Order);
  return name === 'goal' && Array.isArray(value) ? value.join(';') : String(value);
}

/** Each key that is set, with its value as one would write it. */
export const spellKeys = (keys: Keys): [name: KeyName, value: string][] =>
  KEY_NAMES.flatMap((name) => (keys[name] === undefined ? [] : [[name, formatKey(name, keys[name])]]));

/** `over` wins wherever it has a value. */
export function mergeKeys(under: Keys, over: Keys): Keys {
  const merged: Record<string, unknown> = { ...under };
  for (const name in over) merged[name] = over[name as KeyName] ?? merged[name];
  return merged;
}
