import { opposite } from '../maze/direction';
import { repeat, SLICE, type Task } from '../task';
import type { Board } from './board';
import type { Ending } from './method';
import { FROM_GOAL, isLinked, Kind } from './step';
import { traceBack } from './trace';
import { type Contact, directionsOf, Wave } from './wave';

/** The waves take turns a whole level at a time, so their first contact lies on a shortest route. */
export function* bidirectional(board: Board): Task<Ending> {
  const { maze, grid } = board;
  for (const goal of maze.goals) board.step(Kind.Seed, goal, 0);
  const forward = new Wave(board, directionsOf(maze), 'meeting');
  const backward = new Wave(board, directionsOf(maze), 'meeting', maze.goals, FROM_GOAL);
  let pause = SLICE;
  for (let wave = forward; wave.size > 0; wave = wave === forward ? backward : forward) {
    const contact = yield* wave.spread(wave.size);
    if (contact && wave === forward) return yield* join(board, contact);
    if (contact) {
      const { cell, direction } = contact;
      return yield* join(board, { cell: grid.neighbour(cell, direction), direction: opposite(direction) });
    }
    if (board.steps > pause) {
      pause = board.steps + SLICE;
      yield board.progress();
    }
  }
  return {};
}

/** Traces both halves of the route, turning the links of the goal's half round. */
function* join(board: Board, contact: Contact): Task<Ending> {
  let { cell, direction } = contact;
  yield* traceBack(board, cell);
  const step = (): boolean => {
    cell = board.grid.neighbour(cell, direction);
    const linked = isLinked(board.marks[cell]);
    const onward = board.wayBack(cell);
    board.step(Kind.Trace, cell, direction);
    direction = onward;
    return linked;
  };
  yield* repeat(step, board.progress);
  return { goal: cell };
}
