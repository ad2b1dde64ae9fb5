import { RIGHT, UP } from '../maze/direction';
import type { Task } from '../task';
import type { Site } from './site';

/** Cuts each row into runs, and joins each run to the row above at one of its rooms. */
export function* sidewinder(site: Site): Task<void> {
  let runStart = 0;
  yield* site.scan((room, row, col) => {
    site.open(room);
    if (col + 1 < site.cols && (row === 0 || site.random(2) === 0)) site.breach(room, RIGHT);
    else if (row > 0) {
      site.breach(site.room(row, runStart + site.random(col + 1 - runStart)), UP);
      runStart = (col + 1) % site.cols;
    }
  });
}
