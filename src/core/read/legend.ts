import { FLOOR, WALL } from '../maze/grid';
import { ASKEW, BAR, isNumber, SPACE, TAB } from './alphabet';
import type { Findings, Role } from './problem';
import { FLOORS, GOALS, STARTS } from './symbols';
import type { Entry, Table } from './table';
import type { Terrain } from './walls';

/** What each symbol of a maze stands for. */
export interface Legend {
  walls: string[];
  /** The commonest symbol for plain floor. */
  floor: string;
  start: Entry[];
  goal: Entry[];
  /** They are none of the above, nor costs. */
  unknown: Entry[];
  /** Each symbol's cell in a grid. */
  values: Uint8Array;
}

/** What is known of an endpoint before the symbols are looked at: nothing, or the symbol that it stands on. */
export type Given = Partial<Record<Role, number>>;

export function makeLegend(
  table: Table,
  terrain: Terrain,
  given: Given,
  hasMarks: boolean,
  findings: Findings,
): Legend {
  const { walls, floors } = terrain;
  const open = table.entries.filter(
    ({ symbol, name }) => symbol !== BAR && symbol !== ASKEW && !walls.includes(name),
  );
  const isDigitGrid = walls.some(isNumber);
  const named = (name: string): Entry[] => open.filter((entry) => entry.name.toUpperCase() === name);
  const firstOf = (names: Iterable<string>): Entry[] =>
    hasMarks
      ? named([...names].find((name) => open.some((entry) => entry.name.toUpperCase() === name)) ?? '')
      : [];

  let start = firstOf(STARTS);
  const dots = named('.');
  const isPacman =
    start[0]?.name === 'P' && (walls.includes('%') || (dots[0]?.count === 1 && named(' ').length > 0));
  let goal = firstOf(isPacman ? [...GOALS].filter((name) => name !== 'G') : GOALS);
  if (isPacman && goal.length === 0 && dots.length) findings.guess('mark', 'goal', (goal = dots)[0].name);

  const isEmptyCell = ({ symbol }: Entry): boolean => symbol === SPACE && floors.some(isNumber);
  const isFloor = (entry: Entry): boolean =>
    floors.includes(entry.name) ||
    (FLOORS.has(entry.name.toUpperCase()) && !isEmptyCell(entry)) ||
    (isDigitGrid && entry.name === '1') ||
    (isPacman && entry.name === 'G');
  const isCost = ({ name }: Entry): boolean => !isDigitGrid && /^[1-9]$/.test(name);
  const rest = open.filter((entry) => !isFloor(entry) && !start.includes(entry) && !goal.includes(entry));

  const spare = rest.filter(
    ({ symbol }) => symbol !== given.start && symbol !== given.goal && symbol !== TAB && symbol !== SPACE,
  );
  const lacks = (role: Role): boolean =>
    hasMarks && given[role] === undefined && (role === 'start' ? start : goal).length === 0;
  const take = (role: Role, entry: Entry): Entry[] => {
    findings.guess('mark', role, entry.name);
    rest.splice(rest.indexOf(entry), 1);
    return [entry];
  };
  const singles = spare
    .filter(({ name, count }) => count === 1 && isNumber(name))
    .sort((a, b) => +a.name - +b.name);
  const symbols = spare.filter((entry) => !isCost(entry));
  const left = symbols.length ? symbols : spare.filter(({ count }) => count === 1 && spare.length === 1);
  if (lacks('start') && lacks('goal')) {
    if (isDigitGrid && singles.length === 2) start = take('start', singles[0]);
    if (isDigitGrid && singles.length > 0 && singles.length <= 2)
      goal = take('goal', singles[singles.length - 1]);
  } else if (left.length === 1 && lacks('start') && left[0].count === 1) start = take('start', left[0]);
  else if (left.length === 1 && lacks('goal') && left[0].count <= MOST_GOALS) goal = take('goal', left[0]);

  const values = new Uint8Array(table.layout.alphabet.size);
  values[SPACE] = walls.includes(' ') ? WALL : FLOOR;
  for (const entry of open)
    values[entry.symbol] = rest.includes(entry) && isCost(entry) ? +entry.name : FLOOR;
  const plain =
    open.find((entry) => isFloor(entry) && !goal.includes(entry)) ??
    rest.find((entry) => entry.count > 1 && !isCost(entry));
  const floor = plain?.name ?? floors[0] ?? (isDigitGrid ? (walls.includes('0') ? '1' : '0') : ' ');
  return { walls, floor, start, goal, unknown: rest.filter((entry) => !isCost(entry)), values };
}

/** An unknown symbol that is commoner than this is terrain. The largest goal of a micromouse maze is 3 x 3. */
const MOST_GOALS = 9;
