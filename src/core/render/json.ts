import type { Analysis } from '../analyze/analysis';
import type { Run } from '../solve/solve';
import { wallPlace } from '../words/result';

export function runJson({
  maze,
  plan,
  status,
  moves,
  cost,
  visited,
  backtracked,
  path,
  steps,
  attempts,
  reason,
}: Run): string {
  const { grid } = maze;
  const { rows, cols } = grid;
  const [start, goals] = [grid.position(maze.start), maze.goals.map((goal) => grid.position(goal))];
  const head = {
    status,
    solver: plan.solver,
    rows,
    cols,
    start,
    goals,
    moves,
    cost,
    visited,
    backtracked,
    steps,
    attempts,
    reason,
  };
  // A path can have millions of cells, and an array for each would take more memory than all the rest.
  const parts: string[] = [];
  for (let from = 0; from < path.length; from += 4096) {
    parts.push(
      JSON.stringify(Array.from(path.subarray(from, from + 4096), (cell) => grid.position(cell))).slice(
        1,
        -1,
      ),
    );
  }
  return `${JSON.stringify(head).slice(0, -1)},"path":[${parts.join(',')}]}`;
}

export function analysisJson(analysis: Analysis): string {
  const { maze, blockage, connectivity, islands, loopAroundGoal, deadEnds, junctions, unreachable } =
    analysis;
  const { shortest, unique, leftHand, rightHand, farthest } = analysis;
  const { grid } = maze;
  return JSON.stringify({
    ...{ rows: grid.rows, cols: grid.cols, connectivity, islands, loopAroundGoal, leftHand, rightHand },
    ...{ deadEnds, junctions, unreachable, farthest, shortest, unique },
    nearest: blockage ? grid.position(blockage.nearest) : null,
    wallsToOpen: blockage?.walls.map((wall) => wallPlace(grid, wall)) ?? [],
  });
}
