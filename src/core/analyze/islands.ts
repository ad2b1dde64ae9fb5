import { IntList } from '../int-list';
import { DOWN, RIGHT } from '../maze/direction';
import type { Grid } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { UNREACHED } from '../solve/distances';
import { each, repeat, SLICE, type Task } from '../task';

/**
 * The pieces of wall that stand free. They are joined by sides and, unless a route may squeeze between them, by
 * corners. Unreachable floor counts as wall.
 */
export interface Islands {
  count: number;
  includes: (cell: number) => boolean;
  isOuterWall: (cell: number) => boolean;
}

const enum Ground {
  /** Wall that has not been found to join the grid's edge. */
  Island,
  Floor,
  OuterWall,
}

const joinsOf = ({ cutsCorners, thin, deltas }: Grid): readonly number[] =>
  cutsCorners && !thin ? deltas.slice(0, 4) : deltas;

export function* findIslands(grid: Grid, fromStart: Int32Array): Task<Islands> {
  const ground = new Uint8Array(grid.cells.length);
  const count = yield* layFloor(grid, fromStart, ground);
  if (count > 0) yield* floodOuterWall(grid, ground);
  const includes = (cell: number): boolean => count > 0 && (ground[cell] as Ground) === Ground.Island;
  const isOuterWall = (cell: number): boolean => (ground[cell] as Ground) !== Ground.Floor && !includes(cell);
  return { count, includes, isOuterWall };
}

/** Whether every reachable goal would be part of an island, were it wall. If not, one touches the outer wall. */
export function* isSurrounded({ grid, goals }: Maze, fromStart: Int32Array, islands: Islands): Task<boolean> {
  const joins = joinsOf(grid);
  let surrounded = true;
  yield* each(goals.length, grid.deltas.length, (index) => {
    const goal = goals[index];
    if (fromStart[goal] === UNREACHED) return;
    surrounded &&= !joins.some((delta) => islands.isOuterWall(goal + delta));
  });
  return surrounded;
}

/**
 * Marks the reachable floor and counts the holes in it. By Euler's formula it has passages - rooms + 1 faces,
 * and each of those is either an island or the point in the middle of four open cells.
 */
function* layFloor(grid: Grid, fromStart: Int32Array, ground: Uint8Array): Task<number> {
  let holes = 1;
  const layPassage = (cell: number, direction: number): void => {
    if (!grid.canMove(cell, direction)) return;
    ground[cell + grid.deltas[direction]] = Ground.Floor;
    holes++;
  };
  const squeezes = (cell: number, side: number): number =>
    +(!grid.isOpen(cell + side) && grid.isOpen(cell + grid.stride + side));
  yield* grid.eachRoom((cell) => {
    if (fromStart[cell] === UNREACHED) return;
    ground[cell] = Ground.Floor;
    holes--;
    layPassage(cell, RIGHT);
    layPassage(cell, DOWN);
    if (grid.thin) return;
    const below = cell + grid.stride;
    if (grid.isOpen(cell + 1) && grid.isOpen(below) && grid.isOpen(below + 1)) holes--;
    if (grid.cutsCorners && !grid.isOpen(below)) holes += squeezes(cell, -1) + squeezes(cell, 1);
  });
  return holes;
}

/** It begins in a corner of the ring around the grid, which joins every wall on the edge. */
function* floodOuterWall(grid: Grid, ground: Uint8Array): Task<void> {
  const joins = joinsOf(grid);
  const stack = new IntList();
  let flooded = 0;
  const flood = (cell: number): void => {
    if (cell < 0 || cell >= ground.length || (ground[cell] as Ground) !== Ground.Island) return;
    ground[cell] = Ground.OuterWall;
    stack.push(cell);
    flooded++;
  };
  const step = (): boolean => {
    const cell = stack.pop();
    for (let direction = 0; direction < joins.length; direction++) flood(cell + joins[direction]);
    return stack.length > 0;
  };
  flood(0);
  yield* repeat(step, () => flooded / ground.length, SLICE / 2);
}
