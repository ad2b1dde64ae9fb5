import type { Analysis } from '../analyze/analysis';
import { type Expectation, outcomeOf, type Unreadable, type Verdict } from '../analyze/route/verdict';
import type { Likeness } from '../analyze/trace/likeness';
import type { Trace } from '../analyze/trace/trace';
import { spellOrder } from '../maze/direction';
import type { Maze } from '../maze/maze';
import type { Labeller } from '../solve/numbers';
import type { Run } from '../solve/solve';
import { wordUnreadable, wordVerdict } from '../words/route';
import { stepOfParting, wordTrace } from '../words/trace';
import { english } from '../words/translate';

/** A path can have millions of cells, and an array for each at once would take more memory than all the rest. */
const BATCH = 4096;

/** In pieces, as the whole may be longer than a string can be. With `numberAt` it has each room's number, row by row. */
export function* runJson(run: Run, guesses?: string, numberAt?: Labeller): Generator<string> {
  const { maze, plan, status, moves, cost, visited, backtracked, steps, attempts, reason, path } = run;
  const { grid } = maze;
  const positions = (cells: ArrayLike<number>): Generator<string> =>
    list(cells.length, (at) => grid.position(cells[at]));
  const fields = (object: object): string => JSON.stringify(object).slice(1, -1);
  yield `{${fields({ status, solver: plan.solver, rows: grid.rows, cols: grid.cols, start: grid.position(maze.start) })},"goals":`;
  yield* positions(maze.goals);
  yield `,${fields({ moves, cost, visited, backtracked, steps, attempts, reason, guesses })},"path":`;
  yield* positions(path);
  for (let row = 1; numberAt && row <= grid.rows; row++) {
    yield row === 1 ? ',"labels":[' : ',';
    yield* list(grid.cols, (at) => numberAt(grid.cellAt([row, at + 1])) ?? null);
  }
  yield numberAt ? ']}\n' : '}\n';
}

function* list(length: number, itemAt: (index: number) => unknown): Generator<string> {
  yield '[';
  for (let from = 0; from < length; from += BATCH) {
    const items = Array.from({ length: Math.min(BATCH, length - from) }, (_, at) => itemAt(from + at));
    yield (from ? ',' : '') + JSON.stringify(items).slice(1, -1);
  }
  yield ']';
}

export function analysisJson(analysis: Analysis, guesses?: string): string {
  const { maze, blockage, connectivity, islands, loopAroundGoal, deadEnds, junctions, unreachable } =
    analysis;
  const { shortest, unique, leftHand, rightHand, farthest, lostItems } = analysis;
  const { grid } = maze;
  return JSON.stringify({
    ...{ rows: grid.rows, cols: grid.cols, connectivity, islands, loopAroundGoal, leftHand, rightHand },
    ...{ deadEnds, junctions, unreachable, farthest, shortest, unique, guesses },
    items: maze.items?.map((item) => grid.position(item)) ?? [],
    unreachableItems: lostItems.map((item) => grid.position(item)),
    nearest: blockage ? grid.position(blockage.nearest) : null,
    wallsToOpen: blockage?.walls.map((wall) => (grid.thin ? grid.sidesOf(wall) : grid.position(wall))) ?? [],
  });
}

export function verdictJson(verdict: Verdict | Unreadable, expect: Expectation): string {
  if (typeof verdict === 'string')
    return JSON.stringify({
      verdict: 'unreadable',
      moves: null,
      cost: null,
      shortest: null,
      message: wordUnreadable(english, verdict),
    });
  const { moves, cost, best } = verdict;
  const shortest = best.isByCost ? best.cheapest : best.shortest;
  return JSON.stringify({
    verdict: outcomeOf(verdict, expect),
    moves,
    cost,
    shortest,
    message: wordVerdict(english, verdict),
  });
}

export function traceJson(trace: Trace, maze: Maze): string {
  const { length: steps, fault = null, matches, nearly } = trace;
  const named = ({ solver, order }: Likeness): object => ({
    solver,
    order: order ? spellOrder(order) : null,
  });
  return JSON.stringify({
    steps,
    fault,
    matches: matches ? named(matches) : null,
    nearly: nearly
      ? {
          ...named(nearly),
          step: stepOfParting(trace, nearly),
          position: maze.grid.position(nearly.next as number),
        }
      : null,
    message: wordTrace(english, trace, maze),
  });
}
