import { IntList } from '../int-list';
import type { Grid } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { repeat, SLICE, type Task } from '../task';

/** The search notes for each cell the direction in which it was entered, plus one. For the start it notes this. */
const ORIGIN = 9;

/**
 * A breadth-first search in which floor is free and a wall costs 1. Diagonals count only where they may squeeze
 * between two blocks: any other has a straight way round its corner.
 *
 * Each level has two stages: first the cells reached with the grid's edge left whole, then the others, so the
 * edge is opened only where that saves a wall. No more than four stages have cells waiting at once.
 * `onReached` hears the cells that need no wall opened.
 */
export function* fewestWalls(maze: Maze, onReached: (cell: number) => void): Task<number[]> {
  const { grid, start, lastRow } = maze;
  const { deltas } = grid;
  const directions = grid.cutsCorners && !grid.thin ? 8 : 4;
  const firstGoal = lastRow ? grid.cellAt([grid.rows, 1]) : Infinity;
  const waysIn = new Uint8Array(grid.cells.length);
  const queues = Array.from({ length: 4 }, () => new IntList());
  let stage = 0;
  let head = 0;
  let done = 0;
  let goal: number | undefined;

  const step = (): boolean => {
    const queue = queues[stage & 3];
    if (head === queue.length) {
      head = queue.length = 0;
      stage++;
      return queues.some(({ length }) => length > 0);
    }
    const cell = queue.items[head++];
    done++;
    if (stage === 0) onReached(cell);
    if (grid.isGoal(cell) || cell >= firstGoal) goal = cell;
    for (let direction = 0; direction < directions; direction++) {
      const next = cell + deltas[direction];
      if (waysIn[next]) continue;
      if (grid.isOpen(next)) queue.push(next);
      else if (canOpen(grid, next)) queues[((stage + 2) | +grid.isOnEdge(next)) & 3].push(next);
      else continue;
      waysIn[next] = direction + 1;
    }
    return goal === undefined;
  };
  const progress = (): number => done / waysIn.length;

  waysIn[start] = ORIGIN;
  queues[0].push(start);
  yield* repeat(step, progress, SLICE / 2);

  const walls: number[] = [];
  let cell = goal ?? start;
  const stepBack = (): boolean => {
    if (cell === start) return false;
    if (!grid.isOpen(cell)) walls.push(cell);
    cell -= deltas[waysIn[cell] - 1];
    return true;
  };
  yield* repeat(stepBack, progress);
  return walls.reverse();
}

/** Any wall of a block maze may go, but of a thin one only those between two open rooms. */
function canOpen(grid: Grid, wall: number): boolean {
  const y = grid.y(wall);
  const x = grid.x(wall);
  if (y < 0 || x < 0 || y >= grid.height || x >= grid.width) return false;
  if (!grid.thin) return true;
  const across = grid.deltas[grid.across(wall)];
  return ((y ^ x) & 1) === 1 && grid.isOpen(wall - across) && grid.isOpen(wall + across);
}
