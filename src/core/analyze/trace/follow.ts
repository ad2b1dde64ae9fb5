import { IntList } from '../../int-list';
import { directionOf } from '../../maze/direction';
import type { Position } from '../../maze/grid';
import type { Maze } from '../../maze/maze';
import { waysTo } from '../../solve/wave';
import { repeat, type Task } from '../../task';
import { type Notation, positionAt } from '../route/positions';
import type { Log } from './log';

export interface TraceFault {
  kind: 'wall' | 'outside' | 'jump' | 'repeat' | 'skipped';
  /** The log's positions and its lines count from 1. */
  step: number;
  line: number;
  position: Position;
}

/** A log as far as it is legal. */
export interface Course {
  notation: Notation;
  /** The cells in the order in which it first comes to them, from the start, and the step of each. */
  cells: Int32Array;
  steps: Int32Array;
  /** It goes on from the end of its trail, or backs up along that, and never leaps as a search with a queue does. */
  isWalk: boolean;
  fault?: TraceFault;
}

/** Follows a log up to a goal or its first fault. */
export function* follow(log: Log, notation: Notation, maze: Maze): Task<Course> {
  const { grid, start } = maze;
  const [cells, steps, trail] = [new IntList(), new IntList(), new IntList()];
  const seen = new Uint8Array(grid.cells.length);
  let [index, isWalk] = [0, true];
  const top = (down = 0): number | undefined => trail.view()[trail.length - 1 - down];
  const enter = (cell: number, step: number): void => {
    seen[cell] = 1;
    cells.push(cell);
    steps.push(step);
    trail.push(cell);
  };

  const take = (position: Position): TraceFault['kind'] | undefined => {
    if (!grid.contains(position)) return 'outside';
    const cell = grid.cellAt(position);
    if (!grid.isOpen(cell)) return 'wall';
    if (seen[cell]) {
      const isStepBack = isWalk && cell === top(1);
      if (isStepBack) trail.pop();
      return isStepBack || log.lines[index] < 0 || index === 0 ? undefined : 'repeat';
    }
    const sides = waysTo(maze, cell, (next) => seen[next]).map((way) => grid.neighbour(cell, way));
    const [row, col] = grid.position(top() ?? start);
    const way = directionOf(position[0] - row, position[1] - col);
    if (sides.length === 0) return way >= 0 && way < maze.moves ? 'wall' : 'jump';
    while (isWalk && trail.length > 0 && !sides.includes(top() as number)) trail.pop();
    isWalk &&= trail.length > 0;
    enter(cell, index + 1);
    return undefined;
  };

  let fault: TraceFault | undefined;
  const isThere = (): boolean => grid.isGoal(cells.items[cells.length - 1]);
  const step = (): boolean => {
    const position = positionAt(log.numbers, index, notation);
    const kind = take(position);
    if (kind) fault = { kind, step: index + 1, line: Math.abs(log.lines[index]), position };
    return !kind && !isThere() && ++index < log.lines.length;
  };
  enter(start, 1);
  if (!isThere()) yield* repeat(step, () => index / log.lines.length, 2048);

  let left = fault || isThere() ? 0 : cells.length;
  const lookRound = (): boolean => {
    const cell = cells.items[--left];
    const [way] = waysTo(maze, cell, (next) => !seen[next]);
    const [step, line] = [log.lines.length, Math.abs(log.lines[log.lines.length - 1])];
    if (way !== undefined)
      fault = { kind: 'skipped', step, line, position: grid.position(grid.neighbour(cell, way)) };
    return !fault && left > 0;
  };
  if (left) yield* repeat(lookRound, () => 1 - left / cells.length, 2048);
  return { notation, cells: cells.view(), steps: steps.view(), isWalk, fault };
}
