import type { TraceFault } from '../analyze/trace/follow';
import type { Likeness } from '../analyze/trace/likeness';
import { judgeTrace, retrace, type Trace } from '../analyze/trace/trace';
import type { Maze } from '../maze/maze';
import { DEFAULT_SEED, type Run, runOf } from '../solve/solve';
import type { Task } from '../task';
import { wordHabits } from './route';
import { at, directionName, type Translate } from './translate';

/** A log as a run, which tells of itself in the log's terms. */
export const traceRun = (trace: Trace, maze: Maze): Task<Run> =>
  runOf(
    maze,
    {
      method: (board) => retrace(trace, board),
      keeps: trace.isWalk ? 'stack' : 'queue',
      walks: trace.isWalk && { why: (t) => t('as your log says') },
      name: (t) => t('your trace'),
      ending: (t) => wordTrace(t, trace, maze),
      faultAt:
        trace.fault &&
        (trace.fault.kind === 'outside' ? trace.cells.at(-1) : maze.grid.cellAt(trace.fault.position)),
    },
    { seed: DEFAULT_SEED },
  );

function wordFault(t: Translate, { kind, step, line, position }: TraceFault): string {
  const place = at(position);
  if (kind === 'skipped')
    return t('It gives up after step {0}, though {1} is open and was never tried', step, place);
  const what = {
    wall: t('it runs into a wall at {0}', place),
    outside: t('{0} is off the grid', place),
    jump: t('it jumps to {0}, which is beside no cell that it has been to', place),
    repeat: t('it expands {0} again', place),
  }[kind];
  return t('Fault at step {0} of the log, on line {1}: {2}', step, line, what);
}

const wordLikeness = (t: Translate, { solver, order }: Likeness): string =>
  order ? t('{0} in the order {1}', solver, order.map((way) => directionName(t, way)).join(', ')) : solver;

/** The log's step at which it leaves the solver that it nearly is. */
export const stepOfParting = ({ steps, fault, length }: Trace, { shared }: Likeness): number =>
  steps[shared] ?? (fault?.kind === 'skipped' ? length + 1 : (fault?.step ?? length));

export function wordTrace(t: Translate, trace: Trace, { grid }: Maze): string {
  const { fault, cells, matches, nearly, notation } = trace;
  const outcome = grid.isGoal(cells[cells.length - 1])
    ? t('No fault: it reaches the goal, having been to {0} cells', cells.length)
    : t('No fault: it has been to all the {0} cells that can be reached, and none is a goal', cells.length);
  const habits = wordHabits(t, notation);
  return [
    (fault ? wordFault(t, fault) : outcome) + (habits.length ? ` (${habits.join('; ')})` : ''),
    matches && t('It does the same as {0}', wordLikeness(t, matches)),
    nearly &&
      t(
        'It does the same as {0} until step {1}, where that goes to {2}',
        wordLikeness(t, nearly),
        stepOfParting(trace, nearly),
        at(grid.position(nearly.next as number)),
      ),
  ]
    .filter(Boolean)
    .join('. ');
}

export const wordNoTrace = (t: Translate): string =>
  t(
    'This is not a trace. Have the program print each cell that it comes to on a line of its own, such as "visit (1, 2)".',
  );

/** The run that a program's log shows, or nothing if the text is no log. */
export function* logRun(log: string, maze: Maze): Task<Run | undefined> {
  const trace = yield* judgeTrace(log, maze);
  return trace && (yield* traceRun(trace, maze));
}
