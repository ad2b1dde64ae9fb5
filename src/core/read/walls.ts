import type { Task } from '../task';
import { ASKEW, BAR, isNumber, SPACE, TAB } from './alphabet';
import { wallDigit } from './digits';
import { type Findings, refuse, type Span } from './problem';
import { isFloor, isMark, isStart, isStroke, isWall, VERTICAL } from './symbols';
import type { Entry, Spot, Table } from './table';

/** The names of the symbols that are wall, and of any that are floor without looking it. */
export interface Terrain {
  walls: string[];
  floors: string[];
}

/** More values than this are the tiles of a map. */
const MOST_VALUES = 4;
/** More kinds of symbol than this are writing. */
const MOST_KINDS = 100;
/** A symbol that occurs more often than this is terrain, not a mark. */
const FEW = 2;

const upper = ({ name }: Entry): string => name.toUpperCase();
const namesOf = (entries: Entry[]): string[] => entries.map(({ name }) => name);
const isBit = ({ name }: Entry): boolean => name === '0' || name === '1';
const isDrawn = ({ symbol }: Entry): boolean => symbol !== BAR && symbol !== ASKEW && symbol !== TAB;

/** The symbols that a `walls` value names: `X*`, `12,-1`, `space` or `none`. */
export function namedWalls(value: string, { entries }: Table, at: Span): Terrain {
  const present = new Set(entries.map(({ name }) => name));
  const byUpper = new Map(entries.map((entry) => [upper(entry), entry.name]));
  const hasTokens = entries.some(({ name }) => isNumber(name) && name.length > 1);
  const isWhole = (token: string): boolean =>
    present.has(token) || (isNumber(token) && (hasTokens || token < '0'));
  const namesIn = (token: string): string[] => {
    if (token === 'space') return [' '];
    return isWhole(token) ? [token] : [...token.replace(/\ufe0f/g, '')];
  };
  const tokens = value === 'none' ? [] : (value.match(/[^\s,]+/g) ?? [value]);
  const walls = tokens
    .flatMap(namesIn)
    .map((name) => (present.has(name) ? name : (byUpper.get(name.toUpperCase()) ?? name)));

  const terrain = entries.filter((entry) => entry.count > FEW && isDrawn(entry));
  const wantsWalls = terrain.some(({ name }) => isWall(name)) || terrain.filter(isBit).length > 1;
  if (walls.length && wantsWalls && !walls.some((name) => present.has(name)))
    refuse('absent-walls', at, value);
  return { walls, floors: [] };
}

/** Decides which symbol is wall, where nothing says so. */
export function* guessWalls(table: Table, start: Spot | undefined, findings: Findings): Task<Terrain> {
  // Beside an `S`, a `P` that is everywhere is not the start but the path.
  const hasS = table.entries.some((entry) => upper(entry) === 'S');
  const isOutranked = (entry: Entry): boolean =>
    hasS && isStart(entry.name) && upper(entry) !== 'S' && entry.count > FEW;
  const entries = table.entries.filter(
    (entry) => isDrawn(entry) && (!isMark(entry.name) || isOutranked(entry)),
  );
  const numbers = entries.filter(({ name }) => isNumber(name));
  if (entries.length - numbers.length > MOST_KINDS) refuse('no-grid', table.first);
  const drawn = entries.filter(({ name }) => isWall(name));
  const digits = numbers.filter(isBit);
  const hasFloor = entries.some(({ name }) => name !== '0' && isFloor(name));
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
  const { alphabet } = table.layout;
  const names = namesOf(numbers);
  if (numbers.length > 2 && numbers[0].count === 1 && !numbers.some(({ name }) => name === '0'))
    refuse('no-grid', table.first);
  if (numbers.length > MOST_VALUES) refuse('tile-map', table.first, numbers.length);
  const common = namesOf(numbers.filter((entry) => entry.count > 1 || isBit(entry)));
  // A lone 2 beside another number is the start.
  const isOnesAndTwos =
    common.every((name) => name === '1' || name === '2') &&
    (common.includes('2') || (names.includes('2') && names.length <= 2));
  if (isOnesAndTwos) {
    return { walls: ['2'], floors: ['1'] };
  }
  const others = common.filter((name) => name !== '0');
  const one = others.includes('1') ? '1' : (others[0] ?? '1');
  if (!names.includes('0') && (others.length > 1 || one !== '1'))
    refuse('tile-map', table.first, numbers.length);
  const marks = table.entries
    .filter((entry) => isDrawn(entry) && entry.symbol !== SPACE && entry.name !== '0' && entry.name !== one)
    .flatMap((entry) => table.find(entry, FEW));
  const wall = alphabet.name(
    yield* wallDigit(table, alphabet.ofToken('0'), alphabet.ofToken(one), marks, start),
  );
  return { walls: [wall], floors: [wall === one ? '0' : one] };
}

function characterTerrain(table: Table, entries: Entry[], drawn: Entry[], findings: Findings): Terrain {
  const floors = entries.filter(({ name }) => isFloor(name));
  const unknown = entries.filter(
    ({ name, count }) => count > FEW && !isFloor(name) && !isWall(name) && !/^[2-9]$/.test(name),
  );
  if (drawn.length === 0)
    return { walls: namesOf(unusualWalls(table, entries, floors, unknown)), floors: [] };

  const [wall, ...others] = drawn;
  const twins = others.filter((entry) => upper(entry) === upper(wall) && entry.count > 1);
  const rivals = others.filter(
    (entry) => !twins.includes(entry) && entry.count > Math.max(FEW, wall.count / 8),
  );
  if (rivals.length) ask(table, [wall, ...rivals]);
  const walls = namesOf([wall, ...twins]);
  // One stray `*` among many of some other symbol does not make it the wall.
  if (unknown.length === 1 && floors.length && wall.count <= FEW)
    return { walls: namesOf(unknown), floors: [] };
  const terrain = namesOf(unknown).filter((name) => name !== '1');
  if (terrain.length !== 1 || floors.length) return { walls, floors: [] };
  findings.guess('floor', terrain[0]);
  return { walls, floors: terrain };
}

/** The walls of a maze that has none of the usual wall characters. */
function unusualWalls(table: Table, entries: Entry[], floors: Entry[], unknown: Entry[]): Entry[] {
  // Beside upright lines and a floor of another kind, a dash is a line too. An underscore is both at once.
  const strokes = entries.filter(({ name }) => isStroke(name) && name !== '_');
  const isLineArt =
    strokes.some(({ name }) => VERTICAL.includes(name)) &&
    unknown.every((entry) => strokes.includes(entry)) &&
    floors.some(({ name }) => !isStroke(name));
  const hasUnderscores = floors.some(({ name }) => name === '_');
  if (isLineArt && !hasUnderscores) return strokes;
  if (unknown.length === 1 && floors.length && !isLineArt) return unknown;

  const isFramed = table.entries.some(({ symbol }) => symbol === BAR);
  const rivals = floors.filter(({ count }) => count > FEW && count > floors[0].count / 10);
  if (unknown.length || (rivals.length > 1 && !isFramed))
    ask(
      table,
      entries.filter(({ count }) => count > FEW),
    );
  return [];
}

const ask = (table: Table, candidates: Entry[]): never =>
  candidates.length > MOST_VALUES + 2
    ? refuse('no-grid', table.first)
    : refuse('which-wall', table.first, namesOf(candidates));
