import { LEFT, UP } from '../maze/direction';
import type { Task } from '../task';
import type { Carver } from './carver';

/** Leaves only the border and the posts. */
export const blank = (carver: Carver): Task<void> =>
  carver.scan((room, row, col) => {
    carver.open(room);
    if (row > 0) carver.breach(room, UP);
    if (col > 0) carver.breach(room, LEFT);
  });
