import { RIGHT, UP } from '../maze/direction';
import type { Task } from '../task';
import type { Carver } from './carver';

/** Cuts each row into runs, and joins each run to the row above at one of its rooms. */
export function* sidewinder(carver: Carver): Task<void> {
  let runStart = 0;
  yield* carver.scan((room, row, col) => {
    carver.open(room);
    if (col + 1 < carver.cols && (row === 0 || carver.random(2) === 0)) carver.breach(room, RIGHT);
    else if (row > 0) {
      carver.breach(carver.room(row, runStart + carver.random(col + 1 - runStart)), UP);
      runStart = (col + 1) % carver.cols;
    }
  });
}
