import type { SymbolGrid, Tally } from '../cells/symbol-grid';
import { ASKEW, BAR, isNumber, TAB } from '../text/alphabet';
import { parseSymbol } from '../text/keys';
import { refuse } from '../text/problem';
import type { Span } from '../text/span';
import { isFloor, isMark, isStroke, isWall, VERTICAL } from '../text/symbols';
import { type Evidence, FRAME, MOST_MARKS } from './evidence';

/** The sets of symbols that may be the walls, the likeliest first. */
export interface WallOptions {
  options: string[][];
  /** There are two options, and the first is what most people mean, as 1 for wall beside 0. */
  isUsual?: boolean;
  /** The grid is of tile ids, and its possible walls are too many to list. */
  isTileMap?: boolean;
}

/** A symbol that stands more often than this is no stray. */
const FEW = 2;
/** More kinds of symbol than this are writing. */
const MOST_KINDS = 100;

export const namesOf = (tallies: Tally[]): string[] => tallies.map(({ name }) => name);
export const isDrawn = ({ symbol }: Tally): boolean => symbol !== BAR && symbol !== ASKEW && symbol !== TAB;
const isBit = ({ name }: Tally): boolean => name === '0' || name === '1';
const only = (walls: string[]): WallOptions => ({ options: [walls] });

/** A letter that is everywhere is no mark: the `P` of `SPPPE` is path, and in `b,f,f,b` blocked and free. Our own two always are. */
export const isEverywhere = ({ name, count }: Tally, { height, width, tallies }: SymbolGrid): boolean =>
  !/[SE]/i.test(name) &&
  count > FEW &&
  count > (height * width) / 7 &&
  (count > MOST_MARKS || !tallies.some((other) => isFloor(other.name)));

/** The symbol that a key names, in the other case if the grid lacks this one. */
export const tallyNamed = ({ tallies }: SymbolGrid, name: string): Tally | undefined =>
  tallies.find((tally) => tally.name === name) ??
  tallies.find((tally) => tally.name.toUpperCase() === name.toUpperCase());

/** The symbols that a `walls` value names: `X*`, `12,-1`, `space` or `none`. */
function namedWalls(value: string, symbols: SymbolGrid, at: Span): string[] {
  const { tallies } = symbols;
  const hasTokens = tallies.some(({ name }) => isNumber(name) && name.length > 1);
  const isWhole = (token: string): boolean =>
    !!tallyNamed(symbols, token) || (isNumber(token) && (hasTokens || token < '0'));
  const tokens = value === 'none' ? [] : (value.match(/[^\s,]+/g) ?? [value]).map(parseSymbol);
  const walls = tokens
    .flatMap((token) => (isWhole(token) ? token : [...token]))
    .map((name) => tallyNamed(symbols, name)?.name ?? name);

  const common = tallies.filter((tally) => tally.count > FEW && isDrawn(tally));
  const hasWalls = common.some(({ name }) => isWall(name)) || common.filter(isBit).length > 1;
  if (walls.length && hasWalls && !walls.some((name) => tallyNamed(symbols, name)))
    refuse('absent-symbol', at, value, namesOf(common));
  return walls;
}

export function wallOptions({ symbols, grid, keys, places, convention }: Evidence): WallOptions {
  if (keys.walls !== undefined)
    return only(namedWalls(keys.walls, symbols, places.walls?.value ?? symbols.first));
  if (grid.thin) return only([]);
  if (convention) return only([convention.walls]);

  const terrain = symbols.tallies.filter(
    (tally) => isDrawn(tally) && (!isMark(tally.name) || isFloor(tally.name) || isEverywhere(tally, symbols)),
  );
  const numbers = terrain.filter(({ name }) => isNumber(name));
  if (terrain.length - numbers.length > MOST_KINDS) refuse('no-grid', symbols.first);
  const drawn = terrain.filter(({ name }) => isWall(name));
  const floors = terrain.filter(({ name }) => isFloor(name));
  const hasBits = numbers.filter(isBit).length === 2;
  const hasFloor = floors.some(
    ({ name, count }) => name !== '0' && (count > 1 || name === '.' || name === ' '),
  );
  const isNumberGrid = drawn.length
    ? hasBits && drawn[0].count <= FEW && !hasFloor
    : numbers.length > 0 && (hasBits || !hasFloor);
  return isNumberGrid ? amongNumbers(numbers, symbols) : amongCharacters(terrain, drawn, floors, symbols);
}

function amongNumbers(numbers: Tally[], symbols: SymbolGrid): WallOptions {
  const negative = namesOf(numbers).filter((name) => +name < 0);
  const hasBits = numbers.filter(isBit).length === 2;
  // `2,7,3 / -1,-1,5`
  if (
    negative.length === 1 &&
    !hasBits &&
    (numbers.length > 3 || numbers[0].name === negative[0] || numbers[1]?.name === negative[0])
  )
    return only(negative);
  // `S12 / 34E` is our own format, without walls.
  const isOwn =
    namesOf(numbers).every((name) => /^[1-9]$/.test(name)) &&
    ['S', 'E'].every((mark) => tallyNamed(symbols, mark));
  if (isOwn && numbers.some(({ name }) => +name > 2)) return only([]);

  const [first, second, ...rest] = numbers.filter(
    (tally) =>
      isBit(tally) ||
      tally.count > 1 ||
      (tally.name === '2' && numbers.length === 2 && numbers[0].name === '1'),
  );
  const isPlain = numbers.length <= 5 && rest.every((tally) => tally.count <= MOST_MARKS);
  const pair = hasBits ? ['0', '1'] : [first?.name, second?.name].sort();
  if (isPlain && isOwn && pair.includes('2')) return { options: [['2'], [], ['1']] };
  if (isPlain && first && (!second || pair[0] === '0' || pair.join() === '1,2')) {
    const [floor, wall] = second ? pair : first.name === '0' ? ['0', '1'] : ['0', first.name];
    return { options: [[wall], [floor]], isUsual: true };
  }
  if (!first && numbers.length > 2 && symbols.height === 1) refuse('no-grid', symbols.first);
  const border = (name: string): number => symbols.onBorder([name]).count;
  const [edge] = namesOf(numbers.slice(0, 6)).sort((a, b) => border(b) - border(a));
  const options = [...new Set([edge, ...negative.slice(0, 1), ...namesOf(numbers.slice(0, 3))])]
    .slice(0, 3)
    .map((name) => [name]);
  // In a layer of a tile editor, 0 is the empty tile.
  if (numbers[0].name === '0' && numbers.length <= 30) options.splice(2, 1, namesOf(numbers.slice(1)));
  return { options: [...options, []], isTileMap: true };
}

function amongCharacters(
  terrain: Tally[],
  drawn: Tally[],
  floors: Tally[],
  symbols: SymbolGrid,
): WallOptions {
  const hasCosts = terrain.some(({ name, count }) => +name > 1 && count > 1);
  const unknown = terrain.filter(
    ({ name, count }) =>
      count > FEW &&
      !isFloor(name) &&
      !isWall(name) &&
      !(isNumber(name) && (name !== '1' || hasCosts || drawn[0]?.count > FEW)),
  );
  // One stray `*` among many of some other symbol does not make it the wall.
  if (drawn.length && !(drawn[0].count <= FEW && unknown.length > +!floors.length)) {
    const wall =
      drawn.find(({ name, count }) => name === '#' && count > Math.min(FEW, drawn[0].count - 1)) ?? drawn[0];
    const walls = drawn.filter(
      (tally) => tally === wall || (tally.name.toUpperCase() === wall.name.toUpperCase() && tally.count > 1),
    );
    // In `#S**#` the stars are floor, unless the hashes are.
    const rival = floors.some(({ count }) => count > 1)
      ? undefined
      : drawn.find((tally) => !walls.includes(tally) && tally.count > FEW);
    return { options: rival ? [namesOf(walls), [rival.name]] : [namesOf(walls)] };
  }

  // Beside upright lines and a floor of another kind, a dash is a line too. An underscore is both at once.
  const strokes = terrain.filter(({ name }) => isStroke(name) && name !== '_');
  const isLineArt =
    strokes.some(({ name }) => VERTICAL.includes(name)) &&
    unknown.every((tally) => strokes.includes(tally)) &&
    floors.some(({ name }) => !isStroke(name));
  if (isLineArt && !namesOf(floors).includes('_')) return only(namesOf(strokes));
  if (unknown.length === 1 && floors.length && !isLineArt)
    return unknown[0].name === '1' && namesOf(floors).includes('.')
      ? { options: [['1'], []] }
      : only(namesOf(unknown));

  // Of several unknown symbols, the one that fills the border is wall.
  const fillsBorder = ({ name }: Tally): boolean =>
    symbols.onBorder([name]).count >= symbols.onBorder([name]).all * FRAME;
  if (unknown.length + floors.length > 2 && unknown.some(fillsBorder))
    return only(namesOf(unknown.filter(fillsBorder)));

  const isFramed = symbols.tallies.some(({ symbol }) => symbol === BAR);
  const rivals = [...unknown, ...floors.filter(({ count }) => count > FEW && count > floors[0].count / 10)];
  if (rivals.length > 6) refuse('no-grid', symbols.first);
  if (unknown.length === 0 && (rivals.length < 2 || isFramed)) return only([]);
  const options = rivals.sort((a, b) => +(a.name === ' ') - +(b.name === ' ')).map(({ name }) => [name]);
  return { options: rivals.length === 2 && unknown.length === 2 ? options : [...options.slice(0, 3), []] };
}
