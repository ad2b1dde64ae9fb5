import type { Tally } from '../cells/symbol-grid';
import { isNumber, SPACE } from '../text/alphabet';
import { guess, type Role } from '../text/problem';
import { isArrow, isFloor, MARKS } from '../text/symbols';
import { MARK_PAIRS } from './conventions';
import { type Evidence, type Legend, MOST_MARKS } from './evidence';
import { isDrawn, isEverywhere } from './walls';

/** Sorts the symbols that are not these walls. */
export function legendOf(evidence: Evidence, walls: string[]): Legend {
  const { symbols, grid, sheet, convention, keys } = evidence;
  const open = symbols.tallies.filter((tally) => isDrawn(tally) && !walls.includes(tally.name));
  const isNumberGrid = walls.length
    ? walls.some(isNumber)
    : open.length > 1 && open.some(({ name }) => name === '0');
  const marks = sheet.isTerrain ? { start: [], goal: [] } : marksAmong(open, evidence);
  const unmarked = open.filter(
    (tally) => !marks.start[0]?.includes(tally) && !marks.goal[0]?.includes(tally),
  );

  const isPlain = ({ name }: Tally): boolean =>
    !!sheet.isTerrain || isFloor(name) || (isNumberGrid && name === '1') || !!convention?.floors.test(name);
  const isCost = ({ name }: Tally): boolean => isNumber(name) && (!isNumberGrid || keys.costs === 'yes');
  const plain = unmarked.filter((tally) => isPlain(tally) && tally.name !== convention?.item);
  // Where nothing looks like floor, the commonest symbol is.
  const unusual = unmarked.find(
    (tally) =>
      tally.count > (isNumberGrid ? 1 : 2) &&
      !isCost(tally) &&
      !isPlain(tally) &&
      plain.every(({ count }) => count === 1),
  );
  const floor = unusual ?? plain[0];
  const rest = unmarked.filter((tally) => tally !== floor);
  const costs = rest.filter((tally) => isCost(tally) && !isPlain(tally));
  const isFaint = (tally: Tally): boolean =>
    tally.count === 1 &&
    keys.costs !== 'yes' &&
    !sheet.isTerrain &&
    (isPlain(tally) ? !/[ .01]/.test(tally.name) && !convention : costs.includes(tally) && costs.length <= 2);

  const blocked = new Uint8Array(symbols.layout.alphabet.size).fill(1);
  for (const { symbol } of open) blocked[symbol] = 0;
  blocked[SPACE] = +walls.includes(' ');
  const isGuessed = keys.walls === undefined;
  return {
    walls,
    floor:
      floor?.name ??
      (isNumberGrid ? (walls.includes('0') ? '1' : '0') : grid.thin || blocked[symbols.at(0, 0)] ? ' ' : '.'),
    marks,
    isNumberGrid,
    others: rest.filter((tally) => !isPlain(tally) && !isCost(tally)),
    faint: rest.filter(isFaint),
    guesses: [
      ...(isGuessed && walls.length && walls[0] !== '#' ? [guess('wall', walls)] : []),
      ...(isGuessed && unusual && !isNumberGrid ? [guess('floor', [unusual.name])] : []),
    ],
    isOpen: (cell) =>
      (grid.thin && grid.isRoom(cell)) ||
      (!grid.isPost(cell) && !blocked[symbols.at(grid.y(cell), grid.x(cell))]),
  };
}

function marksAmong(open: Tally[], { convention, symbols }: Evidence): Legend['marks'] {
  const exactly = (name?: string): Tally[][] =>
    open.filter((tally) => tally.name === name).map((tally) => [tally]);
  if (convention) return { start: exactly(convention.start), goal: exactly(convention.goal) };

  const byName = new Map<string, Tally[]>();
  for (const tally of open.filter((found) => !isEverywhere(found, symbols)))
    byName.set(tally.name.toUpperCase(), [...(byName.get(tally.name.toUpperCase()) ?? []), tally]);
  // One `^` is a start, but among other arrows it is part of a route.
  const arrows = open.filter(({ name }) => isArrow(name));
  if (arrows.length > 1 || arrows[0]?.count > 1) byName.delete('^');
  const looksLike = (role: Role): Tally[][] =>
    MARKS[role].map((name) => byName.get(name)).filter((found) => !!found);
  const [start, goal] = [looksLike('start'), looksLike('goal')];

  const known = [...start, ...goal];
  const [first, second] =
    MARK_PAIRS.map((pair) => pair.map((name) => byName.get(name))).find(
      ([from, to]) =>
        known.length === 1 &&
        known[0] === from &&
        from[0].count === 1 &&
        to &&
        to[0].count <= (isFloor(to[0].name) ? +byName.has(' ') : MOST_MARKS),
    ) ?? [];
  return first && second ? { start: [first], goal: [second] } : { start, goal };
}
