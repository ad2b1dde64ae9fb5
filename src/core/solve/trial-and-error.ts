import { seeded } from '../random';
import type { Task } from '../task';
import type { Board } from './board';
import { type Choices, type Ending, STEP_BUDGET } from './method';
import { Kind, State } from './step';
import { Walker } from './walker';

/** Every failed attempt marks at least one cell dead, so the attempts run out. */
export function* trialAndError(board: Board, { seed }: Choices): Task<Ending> {
  const { grid, maze } = board;
  const walker = new Walker(board);
  const random = seeded(seed);
  const dead = new Uint8Array(grid.cells.length);
  const ways = [0, 0, 0, 0];
  let attempts = 1;
  let stuck = false;

  const listWays = (): number => {
    let count = 0;
    for (let direction = 0; direction < 4; direction++) {
      if (!grid.canMove(walker.cell, direction)) continue;
      const next = grid.neighbour(walker.cell, direction);
      if (!dead[next] && board.state(next) !== State.Trail) ways[count++] = direction;
    }
    return count;
  };

  const step = (): boolean => {
    const count = listWays();
    if (count === 0) {
      dead[walker.cell] = 1;
      stuck = true;
      return walker.retreat();
    }
    if (stuck) {
      walker.dropTo(maze.start);
      board.step(Kind.Begin, maze.start, 0);
      attempts++;
      stuck = false;
    } else walker.advance(ways[count > 1 ? random(count) : 0]);
    return board.steps < STEP_BUDGET;
  };

  const ending = yield* walker.walk(step, () => board.steps / STEP_BUDGET);
  return { ...ending, attempts, reason: board.steps < STEP_BUDGET ? undefined : 'budget' };
}
