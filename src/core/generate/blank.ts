import { LEFT, UP } from '../maze/direction';
import type { Task } from '../task';
import type { Site } from './site';

/** Leaves only the border and the posts. */
export const blank = (site: Site): Task<void> =>
  site.scan((room, row, col) => {
    site.open(room);
    if (row > 0) site.breach(room, UP);
    if (col > 0) site.breach(room, LEFT);
  });
