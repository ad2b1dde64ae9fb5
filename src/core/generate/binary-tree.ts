import { LEFT, UP } from '../maze/direction';
import type { Task } from '../task';
import type { Carver } from './carver';

/** Joins each room to the one above it or the one left of it. */
export const binaryTree = (carver: Carver): Task<void> =>
  carver.scan((room, row, col) => {
    carver.open(room);
    if (row > 0 && (col === 0 || carver.random(2) === 0)) carver.breach(room, UP);
    else if (col > 0) carver.breach(room, LEFT);
  });
