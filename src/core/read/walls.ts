import type { Task } from '../task';
import { ASKEW, BAR, isNumber, SPACE, TAB } from './alphabet';
import { wallDigit } from './digits';
import { type Findings, refuse, type Span } from './problem';
import { FLOORS, isMark, WALLS } from './symbols';
import type { Entry, Spot, Table } from './table';

/** The names of the symbols that are wall, and of any that are floor without looking it. */
export interface Terrain {
  walls: string[];
  floors: string[];
}

/** More values than this are the tiles of a map. */
const MOST_VALUES = 4;
/** A symbol that occurs more often than this is terrain, not a mark. */
const FEW = 2;

const upper = ({ name }: Entry): string => name.toUpperCase();
const isDrawn = ({ symbol }: Entry): boolean => symbol !== BAR && symbol !== ASKEW && symbol !== TAB;

/** The symbols that a `walls` value names: `X*`, `12,-1`, `space` or `none`. */
export function namedWalls(value: string, { entries }: Table, at: Span): Terrain {
  const present = entries.map(({ name }) => name);
  const hasTokens = present.some((name) => isNumber(name) && name.length > 1);
  const isWhole = (token: string): boolean =>
    present.includes(token) || (isNumber(token) && (hasTokens || token < '0'));
  const walls = (value === 'none' ? [] : (value.match(/[^\s,]+/g) ?? [value]))
    .flatMap((token) =>
      token === 'space' ? ' ' : isWhole(token) ? token : [...token.replace(/\ufe0f/g, '')],
    )
    .map((name) =>
      present.includes(name)
        ? name
        : (present.find((other) => other.toUpperCase() === name.toUpperCase()) ?? name),
    );
  const terrain = entries.filter((entry) => entry.count > FEW && isDrawn(entry));
  const wantsWalls =
    terrain.some((entry) => WALLS.has(upper(entry))) ||
    terrain.filter(({ name }) => /^[01]$/.test(name)).length > 1;
  if (walls.length && wantsWalls && !walls.some((name) => present.includes(name)))
    refuse('absent-walls', at, value);
  return { walls, floors: [] };
}

/** Decides which symbol is wall, where nothing says so. */
export function* guessWalls(table: Table, start: Spot | undefined, findings: Findings): Task<Terrain> {
  const entries = table.entries.filter((entry) => isDrawn(entry) && !isMark(entry.name));
  const numbers = entries.filter(({ name }) => isNumber(name));
  const drawn = entries.filter((entry) => WALLS.has(upper(entry)));
  const digits = numbers.filter(({ name }) => /^[01]$/.test(name));
  const hasFloor = entries.some((entry) => entry.name !== '0' && FLOORS.has(upper(entry)));
  const isDigitGrid = drawn.length
    ? digits.length === 2 && drawn[0].count <= FEW && !hasFloor
    : numbers.length > 0 && (!hasFloor || digits.length === 2);
  const terrain = isDigitGrid
    ? yield* digitTerrain(table, numbers, start)
    : characterTerrain(table, entries, drawn, findings);
  if (terrain.walls.length && terrain.walls[0] !== '#') findings.guess('wall', terrain.walls);
  return terrain;
}

function* digitTerrain(table: Table, numbers: Entry[], start: Spot | undefined): Task<Terrain> {
  const { alphabet, strips } = table.layout;
  const names = numbers.map(({ name }) => name);
  if (numbers.length > MOST_VALUES) refuse('tile-map', strips.span(0), numbers.length);
  const common = numbers
    .filter(({ name, count }) => count > 1 || name === '0' || name === '1')
    .map(({ name }) => name);
  if (!names.includes('0') && names.includes('2') && common.every((name) => name === '1' || name === '2')) {
    return { walls: ['2'], floors: ['1'] };
  }
  const others = common.filter((name) => name !== '0');
  const one = others.includes('1') ? '1' : (others[0] ?? '1');
  if (!names.includes('0') && (others.length > 1 || one !== '1'))
    refuse('tile-map', strips.span(0), numbers.length);
  const marks = table.entries
    .filter((entry) => isDrawn(entry) && entry.symbol !== SPACE && entry.name !== '0' && entry.name !== one)
    .flatMap((entry) => table.find(entry, FEW));
  const wall = alphabet.name(
    yield* wallDigit(table, alphabet.ofToken('0'), alphabet.ofToken(one), marks, start),
  );
  return { walls: [wall], floors: [wall === one ? '0' : one] };
}

function characterTerrain(table: Table, entries: Entry[], drawn: Entry[], findings: Findings): Terrain {
  const ask = (candidates: Entry[]): never =>
    candidates.length > MOST_VALUES + 2
      ? refuse('no-grid', table.layout.strips.span(0))
      : refuse(
          'which-wall',
          table.layout.strips.span(0),
          candidates.map(({ name }) => name),
        );
  const common = entries.filter(({ count }) => count > FEW);
  const floors = entries.filter((entry) => FLOORS.has(upper(entry)));
  const unknown = common.filter(
    (entry) => !floors.includes(entry) && !drawn.includes(entry) && !/^[2-9]$/.test(entry.name),
  );

  if (drawn.length === 0) {
    if (unknown.length === 1 && floors.length) return { walls: [unknown[0].name], floors: [] };
    const isFramed = table.entries.some(({ symbol }) => symbol === BAR);
    const rivals = floors.filter(({ count }) => count > FEW && count > floors[0].count / 10);
    if (unknown.length || (rivals.length > 1 && !isFramed)) ask(common);
    return { walls: [], floors: [] };
  }
  const [wall, ...others] = drawn;
  const twins = others.filter((entry) => upper(entry) === upper(wall) && entry.count > 1);
  const rivals = others.filter(
    (entry) => !twins.includes(entry) && entry.count > Math.max(FEW, wall.count / 8),
  );
  if (rivals.length) ask([wall, ...rivals]);
  const terrain = unknown.filter(({ name }) => name !== '1');
  if (floors.length === 0 && terrain.length === 1) findings.guess('floor', terrain[0].name);
  // One stray `*` among many of some other symbol does not make it the wall.
  if (terrain.length === 1 && wall.count <= FEW && floors.length)
    return { walls: [terrain[0].name], floors: [] };
  return {
    walls: [wall, ...twins].map(({ name }) => name),
    floors: floors.length || terrain.length !== 1 ? [] : [terrain[0].name],
  };
}
