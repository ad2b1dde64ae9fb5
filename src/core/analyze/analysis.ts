import type { Maze } from '../maze/maze';
import { Board } from '../solve/board';
import { isDeadEnd } from '../solve/dead-end';
import { distances, UNREACHED } from '../solve/distances';
import { DEFAULT_SEED, search } from '../solve/solve';
import type { SolverId } from '../solve/solvers';
import type { Task } from '../task';
import { type Blockage, explain } from './blockage';
import { findIslands, isSurrounded } from './islands';
import { lostItems } from './items';
import { shortestRoute } from './shortest';

/** What kind of maze this is. Floor that the start cannot reach counts as wall. */
export interface Analysis {
  maze: Maze;
  connectivity: 'simply' | 'multiply';
  islands: number;
  loopAroundGoal: boolean;
  deadEnds: number;
  /** Rooms with three or four ways out. */
  junctions: number;
  /** Open rooms that the start cannot reach. */
  unreachable: number;
  /** The items that the start cannot reach. */
  lostItems: number[];
  /** The fewest moves to a goal. */
  shortest: number | null;
  /** Exactly one route has the fewest moves. */
  unique: boolean;
  /** Whether each one-hand rule finds a goal. */
  leftHand: boolean;
  rightHand: boolean;
  /** The moves from the start to the farthest room that it reaches. */
  farthest: number;
  /** The moves from the start to each room, or `UNREACHED`. */
  distances: Int32Array;
  isIsland: (cell: number) => boolean;
  /** Present when there is no route. */
  blockage?: Blockage;
}

type Census = Pick<Analysis, 'deadEnds' | 'junctions' | 'unreachable' | 'farthest'>;

export function* analyze(maze: Maze): Task<Analysis> {
  const fromStart = yield* distances(maze);
  const { shortest, unique } = yield* shortestRoute(maze, fromStart);
  const islands = yield* findIslands(maze.grid, fromStart);
  const solvable = shortest !== null;
  const loopAroundGoal = solvable && (yield* isSurrounded(maze, fromStart, islands));
  // With one wall only, and a goal beside it, either hand must come to that goal: there is no need to walk.
  const certain = solvable && islands.count === 0 && !loopAroundGoal && !maze.grid.cutsCorners;
  return {
    maze,
    connectivity: islands.count === 0 ? 'simply' : 'multiply',
    islands: islands.count,
    loopAroundGoal,
    ...(yield* census(maze, fromStart)),
    lostItems: yield* lostItems(maze, fromStart),
    shortest,
    unique,
    leftHand: certain || (solvable && (yield* succeeds(maze, 'left-hand'))),
    rightHand: certain || (solvable && (yield* succeeds(maze, 'right-hand'))),
    distances: fromStart,
    isIsland: islands.includes,
    blockage: solvable ? undefined : yield* explain(maze),
  };
}

function* census(maze: Maze, fromStart: Int32Array): Task<Census> {
  const { grid } = maze;
  const counts = { deadEnds: 0, junctions: 0, unreachable: 0, farthest: 0 };
  yield* grid.eachRoom((cell) => {
    if (!grid.isOpen(cell)) return;
    if (fromStart[cell] === UNREACHED) counts.unreachable++;
    else if (grid.exits(cell) > 2) counts.junctions++;
    else if (isDeadEnd(maze, cell)) counts.deadEnds++;
    counts.farthest = Math.max(counts.farthest, fromStart[cell]);
  });
  return counts;
}

function* succeeds(maze: Maze, solver: SolverId): Task<boolean> {
  const { goal } = yield* search(new Board(maze), { solver, seed: DEFAULT_SEED });
  return goal !== undefined;
}
