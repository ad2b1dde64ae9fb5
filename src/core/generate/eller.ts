import { FLOOR } from '../maze/grid';
import type { Task } from '../task';
import type { Carver } from './carver';

/** The chance, in sixteenths, of joining two sets, and of a floor under a room. It gives a nearly even grain. */
const CHANCE = 10;

/**
 * Digs row by row, remembering only which columns are connected so far.
 *
 * Each set of connected columns is a ring, in order from left to right. Passages cannot cross, so two
 * neighbouring columns are in one set exactly when one follows the other in its ring.
 */
export function* eller(carver: Carver): Task<void> {
  const { cells, rows, cols, random } = carver;
  const { stride } = carver.grid;
  const after = new Int32Array(cols);
  const before = new Int32Array(cols);
  const link = (left: number, right: number): void => {
    after[left] = right;
    before[right] = left;
  };
  yield* carver.scan((room, row, col) => {
    const right = col + 1;
    const lastRow = row === rows - 1;
    const dice = random(256);
    cells[room] = FLOOR;
    if (row === 0 && right < cols) link(right, right);

    // In the last row, the last room of a set has only this one way to the rest.
    if (right < cols && after[col] !== right && ((dice & 15) < CHANCE || (lastRow && after[col] === col))) {
      link(before[right], after[col]);
      link(col, right);
      cells[room + 1] = FLOOR;
    }
    if (lastRow || (after[col] !== col && dice >> 4 < CHANCE)) {
      link(before[col], after[col]);
      link(col, col);
    } else cells[room + stride] = FLOOR;
  });
}
