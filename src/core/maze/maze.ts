import type { Grid } from './grid';

/** A grid with a task on it. The start and the goals are open, and each goal has its flag in the grid. */
export interface Maze {
  readonly grid: Grid;
  readonly start: number;
  /** Empty only when the goal is the last row and all of that is wall. */
  readonly goals: readonly number[];
  /** Any cell of the last row is a goal, or would be if it were open. */
  readonly lastRow: boolean;
  readonly moves: 4 | 8;
  /** Open cells that hold something to collect. A route need not visit them. */
  readonly items?: readonly number[];
}

/** Whether the cheapest route may be another than the shortest: some cell has a cost, or a move may be diagonal. */
export const hasCosts = ({ grid, moves }: Maze): boolean => moves === 8 || grid.hasCosts;
