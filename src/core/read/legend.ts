import { FLOOR, WALL } from '../maze/grid';
import { ASKEW, BAR, isNumber, SPACE, TAB } from './alphabet';
import type { Findings, Role } from './problem';
import { GOALS, isFloor, STARTS } from './symbols';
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

type Marks = Record<Role, Entry[]>;

/** An unknown symbol that is commoner than this is terrain. The largest goal of a micromouse maze is 3 x 3. */
const MOST_GOALS = 9;
const GHOST = 'G';

export function makeLegend(
  table: Table,
  { walls, floors }: Terrain,
  given: Given,
  hasMarks: boolean,
  findings: Findings,
): Legend {
  const blocking = new Set(walls);
  const open = table.entries.filter(
    ({ symbol, name }) => symbol !== BAR && symbol !== ASKEW && !blocking.has(name),
  );
  const isDigitGrid = walls.some(isNumber);
  const { isPacman, ...marks } = usualMarks(hasMarks ? open : [], walls, findings);

  const isEmptyCell = (name: string): boolean => name === ' ' && floors.some(isNumber);
  const isPlain = ({ name }: Entry): boolean =>
    floors.includes(name) ||
    (isFloor(name) && !isEmptyCell(name)) ||
    (isDigitGrid && name === '1') ||
    (isPacman && name === GHOST);
  const isOther = (entry: Entry): boolean =>
    !isPlain(entry) && !marks.start.includes(entry) && !marks.goal.includes(entry);
  const isCost = (entry: Entry): boolean => !isDigitGrid && /^[1-9]$/.test(entry.name) && isOther(entry);

  const taken = [given.start, given.goal, TAB, SPACE];
  const spare = open.filter((entry) => isOther(entry) && !taken.includes(entry.symbol));
  const lacking = (['start', 'goal'] as const).filter(
    (role) => hasMarks && given[role] === undefined && marks[role].length === 0,
  );
  const leftOver =
    lacking.length === 2 && isDigitGrid
      ? loneDigits(spare)
      : lacking.length === 1
        ? lastSymbol(lacking[0], spare, isCost)
        : [];
  for (const [role, entry] of leftOver) {
    findings.guess('mark', role, entry.name);
    marks[role] = [entry];
  }

  const values = new Uint8Array(table.layout.alphabet.size);
  values[SPACE] = blocking.has(' ') ? WALL : FLOOR;
  for (const entry of open) values[entry.symbol] = isCost(entry) ? +entry.name : FLOOR;
  const unknown = open.filter((entry) => isOther(entry) && !isCost(entry));
  const plain =
    open.find((entry) => isPlain(entry) && !marks.goal.includes(entry)) ??
    unknown.find(({ count }) => count > 1);
  const floor = plain?.name ?? floors[0] ?? (isDigitGrid ? (blocking.has('0') ? '1' : '0') : ' ');
  return { walls, floor, ...marks, unknown, values };
}

/** The symbols that are start and goal by their looks. In Pacman's layouts the food is the goal. */
function usualMarks(open: Entry[], walls: string[], findings: Findings): Marks & { isPacman: boolean } {
  const names = new Set(open.map(({ name }) => name.toUpperCase()));
  const firstOf = (choices: Iterable<string>): Entry[] => {
    const chosen = [...choices].find((name) => names.has(name));
    return open.filter(({ name }) => name.toUpperCase() === chosen);
  };
  const [start, dots] = [firstOf(STARTS), firstOf('.')];
  const isPacman =
    start[0]?.name === 'P' && (walls.includes('%') || (dots[0]?.count === 1 && names.has(' ')));
  const goal = firstOf(isPacman ? [...GOALS].filter((name) => name !== GHOST) : GOALS);
  if (!isPacman || goal.length || dots.length === 0) return { start, goal, isPacman };
  findings.guess('mark', 'goal', '.');
  return { start, goal: dots, isPacman };
}

/** Two values that each appear once are the start (the lower) and the goal; one is the goal. */
function loneDigits(spare: Entry[]): [Role, Entry][] {
  const lone = spare
    .filter(({ name, count }) => count === 1 && isNumber(name))
    .sort((a, b) => +a.name - +b.name);
  if (lone.length > 2) return [];
  return lone.map((entry, index) => [index === lone.length - 1 ? 'goal' : 'start', entry]);
}

/** When one endpoint is known, the one symbol that is left is the other. A cost is, only if it is the only one. */
function lastSymbol(role: Role, spare: Entry[], isCost: (entry: Entry) => boolean): [Role, Entry][] {
  const symbols = spare.filter((entry) => !isCost(entry));
  const [entry, ...others] = symbols.length ? symbols : spare;
  const most = role === 'goal' && symbols.length ? MOST_GOALS : 1;
  return entry && others.length === 0 && entry.count <= most ? [[role, entry]] : [];
}
