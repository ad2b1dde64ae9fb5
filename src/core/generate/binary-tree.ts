import { LEFT, UP } from '../maze/direction';
import type { Task } from '../task';
import type { Site } from './site';

/** Joins each room to the one above it or the one left of it. */
export const binaryTree = (site: Site): Task<void> =>
  site.scan((room, row, col) => {
    site.open(room);
    if (row > 0 && (col === 0 || site.random(2) === 0)) site.breach(room, UP);
    else if (col > 0) site.breach(room, LEFT);
  });
