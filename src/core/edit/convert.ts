import { fits, generate, type Recipe } from '../generate/generate';
import { COST, FLOOR, type Grid } from '../maze/grid';
import type { Maze } from '../maze/maze';
import type { Keys } from '../read/keys';
import { MAX_CHARACTERS, read } from '../read/read';
import { during, each, type Task } from '../task';
import { isLattice, roomPerCell, withSpan } from './lattice';
import { type Style, type StyleId, STYLES } from './styles';

/** What a conversion could not keep as it was. */
export type Loss =
  'costs' | 'goals' | 'keys' | 'moves' | 'last-row' | 'doubled' | 'halved' | 'sealed' | 'notes';

export interface Conversion {
  text: string;
  losses: Loss[];
}

/** Whether a lattice of this size, written in a style, is short enough to be read again. */
const fitsStyle = (height: number, width: number, style: StyleId): boolean =>
  height * (width * (style === 'hash' ? 1 : 2) + 8) + 200 <= MAX_CHARACTERS;

/** Gives nothing where the result would be too long, or the style needs a goal that the maze does not have. */
export function* convert(
  source: Maze,
  keys: Keys,
  id: StyleId,
  comment?: string,
): Task<Conversion | undefined> {
  const { holds, write, walls }: Style = STYLES[id];
  const losses: Loss[] = [];
  const growth = id === 'thin' && !source.grid.thin && !(yield* isLattice(source)) ? 2 : 1;
  if (!fitsStyle(growth * source.grid.height, growth * source.grid.width, id)) return undefined;
  if (source.goals.length === 0 && !holds.includes('keys')) return undefined;
  const maze = growth > 1 ? yield* roomPerCell(source) : withSpan(source, id === 'thin' ? 2 : 1);
  const { grid, start, goals, moves } = maze;
  if (grid.span !== source.grid.span) losses.push(growth > 1 ? 'sealed' : grid.thin ? 'halved' : 'doubled');

  let hasCosts = false;
  yield* source.grid.eachRoom((cell) => (hasCosts ||= (source.grid.cells[cell] & COST) > 1));
  const has = {
    costs: hasCosts,
    goals: goals.length > 1,
    keys: !!(keys.solver ?? keys.order),
    moves: moves === 8,
  };
  for (const part of ['costs', 'goals', 'keys', 'moves'] as const)
    if (has[part] && !holds.includes(part)) losses.push(part);
  const lastRow = source.lastRow && holds.includes('keys') && grid.rows === source.grid.rows;
  if (source.lastRow && !lastRow) losses.push('last-row');

  const { solver, order } = keys;
  const carried: Keys = {
    solver,
    order,
    moves: moves === 8 ? 8 : undefined,
    goal: lastRow ? 'last-row' : undefined,
  };
  const ends: Keys = {
    start: grid.position(start),
    goal: carried.goal ?? goals.map((goal) => grid.position(goal)),
  };
  const isCostly = (cell: number): boolean => (grid.cells[cell] & COST) > 1;
  if (holds.includes('costs') && [start, ...goals].some(isCostly)) losses.push('costs');

  // Keys that settle the reading are added only where the picture alone would be misread.
  let text = '';
  for (const extra of [
    {},
    { walls },
    { walls, ...ends },
    { walls: walls ?? '#', ...ends, pitch: id === 'hash' ? 1 : undefined },
  ] as Keys[]) {
    text = yield* write(maze, { ...carried, ...extra }, holds.includes('comment') ? comment : undefined);
    const back = (yield* read(text)).maze;
    if (
      back?.start === start &&
      (yield* hasSameWalls(back.grid, grid)) &&
      (id === 'console' || String(back.goals) === String(goals))
    )
      break;
  }
  return { text, losses };
}

function* hasSameWalls(a: Grid, b: Grid): Task<boolean> {
  let same = a.height === b.height && a.width === b.width;
  yield* each(same ? a.height : 0, a.width, (y) => {
    for (let cell = a.at(y, 0); cell <= a.at(y, a.width - 1); cell++)
      same &&= !a.cells[cell] === !b.cells[cell];
  });
  return same;
}

export const fitsRecipe = ({ rows, cols }: Recipe, style: StyleId): boolean =>
  fits(rows, cols) && fitsStyle(2 * rows + 1, 2 * cols + 1, style);

/** The command that makes a maze again. */
export const commandFor = ({ algorithm, rows, cols, loops, goal, seed }: Recipe, style: StyleId): string =>
  `maze generate --algorithm ${algorithm} --rows ${rows} --cols ${cols} --loops ${loops} --goal ${goal} --seed ${seed} --style ${style}`;

/** The text of a new maze. It must be one that `fitsRecipe`. */
export function* newMaze(recipe: Recipe, style: StyleId): Task<string> {
  const thin = yield* during(0, 0.8, generate(recipe));
  const maze = style === 'thin' ? thin : withSpan(thin, 1);
  const { grid } = maze;
  // Blocks need no posts, so a blank grid of them has none.
  yield* each(recipe.algorithm === 'blank' && !grid.thin ? recipe.rows - 1 : 0, grid.width, (row) => {
    grid.cells.fill(FLOOR, grid.at(2 * row + 2, 1), grid.at(2 * row + 2, grid.width - 1));
  });
  const conversion = yield* during(0.8, 1, convert(maze, {}, style, commandFor(recipe, style)));
  return (conversion as Conversion).text;
}
