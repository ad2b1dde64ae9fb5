import { Race } from '../../src/core/solve/race';
import { finish } from '../../src/core/task';
import { runOf } from './mazes';

/** As much of a drawing as a scene needs. */
export const drawingOf = ({ grid, start }) => ({ grid, start }) as never;

export const raceOf = (maze, ...solvers) => finish(Race.record(solvers.map((id) => runOf(maze, id))));
