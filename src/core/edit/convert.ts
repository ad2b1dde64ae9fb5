import { COST, type Grid } from '../maze/grid';
import type { Maze } from '../maze/maze';
import type { Keys } from '../read/text/keys';
import { read, type Reading } from '../read/read';
import { MAX_CHARACTERS } from '../read/survey';
import { eachStretch, isLong, type Task } from '../task';
import { isLattice, roomPerCell, withSpan } from './lattice';
import { type Style, type StyleId, STYLES } from './styles';

/** What a conversion could not keep as it was. */
export type Loss =
  | 'costs'
  | 'items'
  | 'goals'
  | 'keys'
  | 'solver'
  | 'moves'
  | 'corners'
  | 'last-row'
  | 'doubled'
  | 'halved'
  | 'sealed'
  | 'notes';

export interface Conversion {
  text: string;
  losses: Loss[];
}

/** Whether a lattice of this size, written in a style, is short enough to be read again. */
export const fitsStyle = (height: number, width: number, style: StyleId): boolean =>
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

  const lacks = (part: Style['holds'][number]): boolean => !style.holds.includes(part);
  const keys: Keys = {
    ...(lacks('keys') ? {} : { solver, order }),
    ...(maze.moves === 8 && !lacks('moves')
      ? { moves: 8, corners: source.grid.cutsCorners ? 'cut' : undefined }
      : {}),
  };
  const text = yield* writeFaithfully(maze, keys, style, lacks('comment') ? undefined : comment);
  if (text === undefined) return undefined;
  const isCostly = (cell: number): boolean => (maze.grid.cells[cell] & COST) > 1;
  const marked = lastRow ? [maze.start] : [maze.start, ...maze.goals];
  const lost: [Loss, boolean][] = [
    ['sealed', seals],
    ['halved', !seals && maze.grid.span > source.grid.span],
    ['doubled', maze.grid.span < source.grid.span],
    [
      'costs',
      !!source.grid.costs || (lacks('costs') ? yield* someCell(maze.grid, isCostly) : marked.some(isCostly)),
    ],
    ['items', !!source.items?.length],
    ['goals', goals < source.goals.length],
    ['keys', lacks('keys') && !!(order ?? (solver !== style.solver && solver))],
    ['solver', !!style.solver && solver !== style.solver],
    ['moves', lacks('moves') && maze.moves === 8],
    ['corners', source.grid.cutsCorners && source.grid.thin !== maze.grid.thin && !lacks('moves')],
    ['last-row', source.lastRow && !lastRow],
  ];
  return { text, losses: lost.flatMap(([loss, holds]) => (holds ? loss : [])) };
}

/** Converts a maze that has been read. Its notes, and numbers that may be costs, are lost too. */
export function* convertReading(
  { keys, hasComments, notes, costQuestion }: Reading,
  maze: Maze,
  id: StyleId,
): Task<Conversion | undefined> {
  const conversion = yield* convert(maze, keys, id);
  if (costQuestion) conversion?.losses.push('costs');
  if (hasComments || notes?.count) conversion?.losses.push('notes');
  return conversion;
}

/** Keys that settle the reading are added only where the picture alone would be misread. */
function* writeFaithfully(maze: Maze, keys: Keys, style: Style, comment?: string): Task<string | undefined> {
  const { grid, start, goals, lastRow } = maze;
  const { walls, pitch } = style;
  const goal = lastRow ? 'last-row' : undefined;
  const ends: Keys = { start: grid.position(start), goal: goal ?? goals.map((cell) => grid.position(cell)) };
  for (const pins of [{}, { walls }, { pitch }, ends, { walls, ...ends }, { walls, pitch, ...ends }]) {
    const text = yield* style.write(maze, { ...keys, goal, ...pins }, comment);
    if (isLong(text)) yield 0;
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
  yield* eachStretch(grid.height, grid.width, (y, from, to) => {
    const end = grid.at(y, to);
    for (let cell = grid.at(y, from); cell < end && !found; cell++) found = test(cell);
  });
  return found;
}
