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

/** Gives nothing where the result would be too long, or the style cannot hold the maze at all. */
export function* convert(
  source: Maze,
  { solver, order }: Keys,
  id: StyleId,
  comment?: string,
): Task<Conversion | undefined> {
  const style: Style = STYLES[id];
  const seals = id === 'thin' && !source.grid.thin && !(yield* isLattice(source));
  const growth = seals ? 2 : 1;
  if (!fitsStyle(growth * source.grid.height, growth * source.grid.width, id)) return undefined;
  const reshaped = seals ? yield* roomPerCell(source) : withSpan(source, id === 'thin' ? 2 : 1);
  const lastRow = source.lastRow && style.holds.includes('keys') && reshaped.grid.rows === source.grid.rows;
  const goals = style.holds.includes('goals') ? source.goals.length : 1;
  const maze = { ...reshaped, lastRow, goals: reshaped.goals.slice(0, goals) };
  if (maze.goals.length === 0 && !lastRow) return undefined;

  const keys: Keys = { solver, order, moves: maze.moves === 8 ? 8 : undefined };
  const text = yield* writeFaithfully(
    maze,
    keys,
    style,
    style.holds.includes('comment') ? comment : undefined,
  );
  if (text === undefined) return undefined;
  const lacks = (part: Style['holds'][number]): boolean => !style.holds.includes(part);
  const isCostly = (cell: number): boolean => (maze.grid.cells[cell] & COST) > 1;
  const marked = lastRow ? [maze.start] : [maze.start, ...maze.goals];
  const lost: [Loss, boolean][] = [
    ['sealed', seals],
    ['halved', !seals && maze.grid.span > source.grid.span],
    ['doubled', maze.grid.span < source.grid.span],
    ['costs', lacks('costs') ? yield* someCell(maze.grid, isCostly) : marked.some(isCostly)],
    ['goals', goals < source.goals.length],
    ['keys', lacks('keys') && !!(solver ?? order)],
    ['moves', lacks('moves') && maze.moves === 8],
    ['last-row', source.lastRow && !lastRow],
  ];
  return { text, losses: lost.flatMap(([loss, holds]) => (holds ? loss : [])) };
}

/** Keys that settle the reading are added only where the picture alone would be misread. */
function* writeFaithfully(maze: Maze, keys: Keys, style: Style, comment?: string): Task<string | undefined> {
  const { grid, start, goals, lastRow } = maze;
  const { walls, pitch } = style;
  const goal = lastRow ? 'last-row' : undefined;
  const ends: Keys = { start: grid.position(start), goal: goal ?? goals.map((cell) => grid.position(cell)) };
  for (const pins of [{}, { walls }, { pitch }, ends, { walls, ...ends }, { walls, pitch, ...ends }]) {
    const text = yield* style.write(maze, { ...keys, goal, ...pins }, comment);
    const back = (yield* read(text)).maze;
    if (back && (yield* isSame(maze, back, style.holds.includes('costs')))) return text;
  }
  return undefined;
}

function* isSame(maze: Maze, back: Maze, withCosts: boolean): Task<boolean> {
  const outline = ({ grid, start, goals, lastRow }: Maze): string =>
    String([grid.height, grid.width, grid.span, start, lastRow || goals]);
  if (outline(maze) !== outline(back)) return false;
  const differs = (cell: number): boolean => {
    const meant = maze.grid.cells[cell] & COST;
    const found = back.grid.cells[cell] & COST;
    // A mark takes the place of a cost.
    const isExact = withCosts && maze.grid.isRoom(cell) && cell !== maze.start && !maze.grid.isGoal(cell);
    return isExact ? meant !== found : !meant !== !found;
  };
  return !(yield* someCell(maze.grid, differs));
}

function* someCell(grid: Grid, test: (cell: number) => boolean): Task<boolean> {
  let found = false;
  yield* each(grid.height, grid.width, (y) => {
    const end = grid.at(y, grid.width);
    for (let cell = grid.at(y, 0); cell < end && !found; cell++) found = test(cell);
  });
  return found;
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
