import type { Maze } from '../../maze/maze';
import type { Drawing } from '../../read/read';
import { waysTo } from '../../solve/wave';
import type { Task } from '../../task';
import { alongEntering, alongLeaving, arrowOf } from './arrows';
import { judgeWalk, type Walk } from './judge';
import { judgeMarks } from './judge-marks';
import type { Picture } from './pictures';
import { MAY_END, ON_ROUTE } from './mark-order';

/** The path is drawn with the first of these that the maze does not use itself. */
export const PATH_MARKS = '*o+';
const USUAL_MARKS = [...PATH_MARKS, '2'];
const MOST_SYMBOLS = 6;

/** The routes that a picture may show, the likeliest first. With none, it shows only the maze. */
export function* walksIn(picture: Picture, maze: Maze, drawing?: Drawing): Task<(Walk | 'tangled')[]> {
  const { counts, symbolAt, isDigits, isEcho } = picture;
  const ends = [maze.start, ...maze.goals.slice(0, 9)].map(symbolAt);
  const inside = [...counts].flatMap(([name, count]) =>
    name === '*' || count > ends.filter((end) => end === name).length ? name : [],
  );
  const added = inside.filter((name) => name !== ' ' && !drawing?.symbols.some((own) => own.name === name));
  // With one symbol for all its floor a picture may be the maze alone, drawn in the program's own way.
  const mayBeBlank = (names: string[]): boolean =>
    isEcho || (inside.length <= 1 && !USUAL_MARKS.includes(names[0]) && !isDigits);

  if (!isDigits && added.length && added.every((name) => arrowOf(name) >= 0))
    return [
      yield* judgeWalk(maze, alongLeaving(picture, maze)),
      yield* judgeWalk(maze, alongEntering(picture, maze)),
    ];

  const usual = USUAL_MARKS.filter((name) => added.includes(name));
  const singles = [...new Set([...usual, ...added])].slice(0, MOST_SYMBOLS).map((name) => [name]);
  const digit = counts.has('2') || counts.has('3') ? '2' : '1';
  const choices = isDigits
    ? [[digit]].filter(() => counts.has(digit))
    : [...singles, ...(added.length > 1 && usual.length === 0 ? [added] : [])];
  const walks: (Walk | 'tangled')[] = [];
  for (const names of choices) {
    const walk = yield* judgeMarks(maze, yield* marksIn(picture, names, maze, drawing));
    if (walk === 'tangled' || !walk.fault || !mayBeBlank(names)) walks.push(walk);
  }
  return walks;
}

/** A route of one move or none has no cell to mark. */
export function unmarkedWalks({ counts, isDigits }: Picture, maze: Maze): Walk[] {
  const { grid, start } = maze;
  if (isDigits || counts.has('*') || [...counts.keys()].some((name) => arrowOf(name) >= 0)) return [];
  const ways = waysTo(maze, start);
  const goal = [start, ...ways.map((way) => grid.neighbour(start, way))].find((cell) => grid.isGoal(cell));
  return goal ? [{ cells: [...new Set([start, goal])], ordered: true }] : [];
}

function* marksIn(
  { symbolAt, isDigits }: Picture,
  names: string[],
  { grid, start }: Maze,
  drawing?: Drawing,
): Task<Uint8Array> {
  const marks = new Uint8Array(grid.cells.length);
  const route = new Set(names);
  const blanks = [' ', drawing?.legend.floor];
  yield* grid.eachRoom((cell) => {
    const name = symbolAt(cell);
    if (route.has(name)) marks[cell] = ON_ROUTE;
    else if (!isDigits && grid.isGoal(cell) && !blanks.includes(name)) marks[cell] = MAY_END;
  });
  // A drawing often leaves the start as it was.
  if (!isDigits) marks[start] = ON_ROUTE;
  return marks;
}
