import type { Task } from '../../task';
import type { Tally } from '../cells/symbol-grid';
import { isNumber, SPACE } from '../text/alphabet';
import { isMarkKey, type Keys, wallsValue } from '../text/keys';
import { type Choice, guess, type Problem, problem, ROLES } from '../text/problem';
import { farthestEnds } from './customs';
import { meaningsOf } from './endpoints';
import { cellsOf, type End, type Evidence, faultsOf, isWhole, type Meaning, MOST_MARKS } from './evidence';
import { legendOf } from './legend';
import { namesOf, wallOptions } from './walls';
import { weigh } from './weigh';

const MOST_CHOICES = 4;

/** The likeliest meaning of a grid, and if it is not the only one or not whole, the question or the faults. */
export function* choose(evidence: Evidence): Task<{ meaning: Meaning; problems: Problem[] }> {
  const { symbols, sheet } = evidence;
  const { options, isUsual, isTileMap } = wallOptions(evidence);
  let rivals = options.map((walls) => meaningsOf(evidence, legendOf(evidence, walls)));
  if (rivals.length === 2 && !isTileMap) rivals = yield* weigh(evidence, rivals[0], rivals[1], isUsual);
  else if (rivals.length > 2 && rivals.some(([first]) => isWhole(first)))
    rivals = rivals.filter(([first]) => faultsOf(first).length === 0);

  const [meanings] = rivals;
  const [meaning] = meanings;
  const unknown = isTileMap ? [] : unknownIn(meaning, evidence);
  const areWallsAsked = rivals.length > 1 || meanings.some((each) => unknownIn(each, evidence).length);
  const faults = faultsOf(meaning);
  if (isWhole(meaning) && meanings.length === 1 && !areWallsAsked && !isTileMap)
    return { meaning, problems: [] };

  if (unknown.length)
    rivals.push(meaningsOf(evidence, legendOf(evidence, [...meaning.legend.walls, ...namesOf(unknown)])));
  const choices = rivals.some((found) => found.some(isWhole))
    ? rivals
        .flatMap((found) =>
          choicesOf(found, areWallsAsked || !!isTileMap, evidence).map((choice, rank) => ({ choice, rank })),
        )
        .sort((a, b) => a.rank - b.rank)
        .slice(0, MOST_CHOICES)
        .map(({ choice }) => choice)
    : undefined;
  const missing = ROLES.filter((role) => !meaning.ends[role]);
  let asked: Problem;
  if (faults.length) asked = faults[0];
  else if (isTileMap) asked = problem('tile-map', symbols.first, namesOf(symbols.tallies.slice(0, 12)));
  else if (!choices)
    asked = problem('no-endpoints', symbols.first, missing, !sheet.isTerrain && !sheet.rooms);
  else if (rivals.length > 1 + +!!unknown.length)
    asked = problem('which-wall', symbols.first, options.flat().sort());
  else if (unknown.length && meanings.length === 1)
    asked = problem('unknown-symbols', symbols.firstOf(unknown[0]), namesOf(unknown));
  else
    asked = problem(
      'which-ends',
      symbols.first,
      [...new Set(meanings.flatMap(marksOf))].map(({ name }) => name).sort(),
    );
  return { meaning, problems: [{ ...asked, choices }, ...faults.slice(1)] };
}

const marksOf = ({ ends }: Meaning): Tally[] => ROLES.flatMap((role) => ends[role]?.marks ?? []);

/** The symbols that may be a key or a lake. */
function unknownIn(meaning: Meaning, { symbols, grid, keys }: Evidence): Tally[] {
  const { legend, ends } = meaning;
  if (keys.walls !== undefined || legend.others.length === 0) return [];
  const cells = ROLES.flatMap((role) => cellsOf(ends[role]));
  const under = cells.map((cell) => symbols.at(grid.y(cell), grid.x(cell)));
  // One who has given both endpoints has seen the marks, and a few cells that do not touch are no lake.
  const isScattered = (tally: Tally): boolean => {
    const spots = symbols.find(tally);
    return (
      tally.count <= MOST_MARKS &&
      !spots.some(([y, x]) => spots.some(([v, u]) => Math.abs(y - v) + Math.abs(x - u) === 1))
    );
  };
  // Where the wall is `-1`, the other numbers are tiles or costs.
  const isFloor = (tally: Tally): boolean =>
    (+legend.walls[0] < 0 && isNumber(tally.name)) ||
    (tally.count === 1 && under.includes(tally.symbol)) ||
    (!!keys.start && !!keys.goal && isScattered(tally));
  return legend.others.filter(
    (tally) => tally.symbol !== SPACE && !marksOf(meaning).includes(tally) && !isFloor(tally),
  );
}

/** A choice for each meaning that some walls have. With no endpoints of its own, it is given some. */
function choicesOf(meanings: Meaning[], withWalls: boolean, evidence: Evidence): Choice[] {
  const [{ legend, ends: first }] = meanings;
  const madeUp =
    meanings.some(isWhole) || faultsOf(meanings[0]).length
      ? undefined
      : farthestEnds(evidence, legend, first);
  return (madeUp ? [{ legend, ends: madeUp }] : meanings.filter(isWhole)).map((meaning) => {
    const { ends } = meaning;
    const isSettled = (role: 'start' | 'goal'): boolean =>
      meanings.every((other) => other.ends[role] === ends[role]);
    const keys: Keys = Object.fromEntries(
      ROLES.filter((role) => !isSettled(role)).map((role) => [
        role,
        keyFor(ends[role] as End, role === 'start', evidence),
      ]),
    );
    const floors = [
      ...(isNumber(legend.floor) &&
      legend.walls.length &&
      namesOf(evidence.symbols.tallies).includes(legend.floor)
        ? [legend.floor]
        : []),
      ...namesOf(unknownIn(meaning, evidence).slice(0, 6)),
    ];
    const terrain = [
      (!isNumber(legend.floor) || legend.walls.length !== 1 || legend.others.length > 3) &&
        guess('wall', legend.walls),
      floors.length > 0 && legend.others.length <= 6 && guess('floor', floors),
    ];
    const guesses = [
      ...(withWalls ? terrain.filter((told) => !!told) : []),
      ...ROLES.flatMap(
        (role) =>
          ends[role]?.guesses ??
          (isSettled(role) ? [] : guess('mark', role, ends[role]?.marks?.[0].name ?? '')),
      ),
    ];
    return { keys: withWalls ? { walls: wallsValue(legend.walls), ...keys } : keys, guesses };
  });
}

/** A mark is given by its symbol, which then fits the other files of the same course. */
function keyFor({ cells, marks }: End, isStart: boolean, { grid }: Evidence): Keys['start' | 'goal'] {
  const mark = marks && { symbol: marks[0].name };
  if (cells === 'last-row' || (isMarkKey(mark) && (mark.symbol.length <= 2 || isNumber(mark.symbol))))
    return mark ?? 'last-row';
  return isStart ? grid.position(cells[0]) : cells.map((cell) => grid.position(cell));
}
