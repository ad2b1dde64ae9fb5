import type { Maze } from '../../maze/maze';
import type { Reading } from '../../read/read';
import { SHORTEST, solve } from '../../solve/solve';
import type { Task } from '../../task';
import { parseDirections } from './directions';
import { alongLegs, judgeWalk, type Walk } from './judge';
import { judgeMarks } from './judge-marks';
import { routeIn, saysThereIsNone } from './labels';
import { ON_ROUTE, parseMarked } from './marked';
import { type Convention, parsePositions } from './positions';

/** With no fault the route is valid. With no cells either, it rightly says that there is none. */
export interface Verdict extends Walk {
  shortest: number | null;
  convention?: Convention;
  /** It is not valid, but would be with each position's two numbers the other way round. */
  transposes?: boolean;
}

/** A text that opens with a pair in brackets is neither directions nor a grid, unless that has two columns. */
const PAIR = /^[\s[]{0,20}[([]\d+, ?\d+[)\]]/;

export type Unreadable = 'unreadable' | 'ambiguous' | 'tangled';

/** The route that comes with a maze, as in a file of 42's. */
export function ownRoute({ text, sheet }: Reading): string | undefined {
  const route = sheet?.stated.route;
  return route && text.slice(route.from, route.to);
}

/** Judges a route that someone else's program printed. */
export function* checkRoute(text: string, maze: Maze, reading: Reading): Task<Verdict | Unreadable> {
  const walk = yield* walkOf(text, maze, reading);
  if (typeof walk === 'string') return walk;
  const { moves: shortest } = yield* solve(maze, SHORTEST);
  if (walk) return { ...walk, shortest };
  const fault: Walk['fault'] = { code: 'route-exists', args: [], cell: maze.start };
  return { cells: [], ordered: true, shortest, fault: shortest === null ? undefined : fault };
}

/** Gives nothing for a text which says that there is no route. */
function* walkOf(
  text: string,
  maze: Maze,
  reading: Reading,
): Task<Omit<Verdict, 'shortest'> | Unreadable | undefined> {
  if (saysThereIsNone(text)) return undefined;
  const start = maze.grid.position(maze.start);
  const route = routeIn(text);
  const isEmptyList = route === '[]';
  if (isEmptyList && !maze.grid.isGoal(maze.start)) return undefined;
  const isPairs = maze.grid.cols !== 2 && PAIR.test(route);
  const legs = isEmptyList ? [] : isPairs ? undefined : parseDirections(route, maze.moves === 8);
  if (legs) return legs === 'ambiguous' ? legs : yield* judgeWalk(maze, alongLegs(start, legs));

  const marks = !isPairs && (yield* parseMarked(text, maze, reading));
  if (marks) return marks.includes(ON_ROUTE) ? yield* judgeMarks(maze, marks) : undefined;

  // The mirror image of a wrong route may be a right one, so that is only ever a hint.
  const [likeliest, ...others] = yield* parsePositions(route, start);
  if (!likeliest) return 'unreadable';
  const { convention, positions } = likeliest;
  const walk = yield* judgeWalk(maze, positions);
  const mirror = walk.fault && others.find((other) => other.convention.colFirst !== convention.colFirst);
  return { ...walk, convention, transposes: mirror && !(yield* judgeWalk(maze, mirror.positions)).fault };
}
