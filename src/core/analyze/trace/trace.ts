import { opposite } from '../../maze/direction';
import type { Maze } from '../../maze/maze';
import type { Board } from '../../solve/board';
import type { Ending } from '../../solve/method';
import { Kind, State } from '../../solve/step';
import { traceBack } from '../../solve/trace';
import { Walker } from '../../solve/walker';
import { waysTo } from '../../solve/wave';
import { each, type Task } from '../../task';
import { positionAt } from '../route/positions';
import { type Course, follow } from './follow';
import { type Likeness, likest } from './likeness';
import { type Log, parseLog } from './log';

/** What a program's log shows. */
export interface Trace extends Course {
  /** The positions in the log, legal or not. */
  length: number;
  /** The solver that does just the same; or else the one that does at first. */
  matches?: Likeness;
  nearly?: Likeness;
}

/** Fewer cells than this are shared by chance. */
const LEAST_SHARED = 3;

/** Gives nothing for a text with no positions. */
export function* judgeTrace(text: string, maze: Maze): Task<Trace | undefined> {
  const log = yield* parseLog(text);
  if (!log) return undefined;
  let course = yield* courseOf(log, maze);
  let likeness = yield* likest(maze, course.cells);

  // Many programs see the goal from the cell before it, and never log it.
  const { cells, steps, fault } = course;
  const last = cells[cells.length - 1];
  const [way] = waysTo(maze, last, (next) => maze.grid.isGoal(next));
  const isSearch = !course.isWalk && likeness.shared === cells.length;
  if (fault?.kind === 'skipped' && way !== undefined && (log.saysFound || isSearch)) {
    course = {
      ...course,
      fault: undefined,
      cells: appended(cells, maze.grid.neighbour(last, way)),
      steps: appended(steps, log.lines.length),
    };
    if (likeness.shared === cells.length) likeness = { ...likeness, shared: cells.length + 1 };
  }
  const isSame = !course.fault && likeness.shared === course.cells.length;
  const isNear =
    !isSame && likeness.next !== undefined && likeness.shared >= Math.max(LEAST_SHARED, cells.length / 4);
  return {
    ...course,
    length: log.lines.length,
    matches: isSame ? likeness : undefined,
    nearly: isNear ? likeness : undefined,
  };
}

function appended(items: Int32Array, item: number): Int32Array {
  const longer = new Int32Array(items.length + 1).fill(item, -1);
  longer.set(items);
  return longer;
}

/** The mirror image of a faulty log may get a little farther by chance, so it must do much better to be meant. */
function* courseOf(log: Log, maze: Maze): Task<Course> {
  const start = String(maze.grid.position(maze.start));
  const fitting = log.notations.filter((notation) => String(positionAt(log.numbers, 0, notation)) === start);
  const courses: Course[] = [];
  for (const notation of fitting.length ? fitting : log.notations)
    courses.push(yield* follow(log, notation, maze));
  const reach = ({ fault, cells }: Course): number => (fault ? cells.length : Infinity);
  return courses.reduce((best, next) =>
    reach(next) > (fitting.length ? 2 * reach(best) + 2 : reach(best)) ? next : best,
  );
}

/** Does on a board what the log did. */
export function* retrace({ cells, isWalk, fault }: Course, board: Board): Task<Ending> {
  const { maze, grid } = board;
  const walker = new Walker(board);
  if (!isWalk) board.step(Kind.Expand, maze.start, 0);
  yield* each(cells.length - 1, 32, (index) => {
    const cell = cells[index + 1];
    if (!isWalk)
      return board.step(Kind.Reach, cell, opposite(waysTo(maze, cell, (next) => board.marks[next])[0]));
    const wayOn = (): number | undefined => waysTo(maze, walker.cell, (next) => next === cell)[0];
    while (wayOn() === undefined && board.state(walker.cell) === State.Trail) walker.retreat();
    walker.advance(wayOn() as number);
  });
  const goal = cells[cells.length - 1];
  if (fault || !grid.isGoal(goal)) return { reason: fault && 'fault' };
  if (!isWalk) yield* traceBack(board, goal);
  return { goal };
}
