import { FLOOR, type Grid, WALL } from '../maze/grid';
import { each, type Task } from '../task';
import type { Table } from './table';

/** The gaps in a maze's border, in reading order, each a run of open cells with its first cell first. */
export function findGaps(table: Table, grid: Grid): number[][] {
  const runs: number[][] = [];
  let [wasOpen, firstOpen] = [false, false];
  table.eachOnBorder((y, x) => {
    const cell = grid.at(y, x);
    const open = grid.isOpen(cell);
    if (open && !wasOpen) runs.push([]);
    if (open) runs[runs.length - 1].push(cell);
    if (y === 0 && x === 0) firstOpen = open;
    wasOpen = open;
  });
  const isRing = grid.height > 1 && grid.width > 1;
  if (isRing && firstOpen && wasOpen && runs.length > 1) runs[0] = runs[0].concat(runs.pop() ?? []);
  return runs.map((run) => run.sort((a, b) => a - b)).sort((a, b) => a[0] - b[0]);
}

/** Makes a thin-wall lattice regular and closes its border. Gives the gaps that the border had. */
export function* settleLattice(table: Table, grid: Grid): Task<number[]> {
  yield* each(grid.height, grid.width, (y) => settleRow(grid, y));
  const openings = findGaps(table, grid).flat();
  for (const opening of openings) grid.cells[opening] = WALL;
  return openings;
}

/** Posts are wall, an open gap costs nothing, and a filled room is sealed. */
function settleRow(grid: Grid, y: number): void {
  const { cells } = grid;
  for (let x = 0, cell = grid.at(y, 0); x < grid.width; x++, cell++) {
    if (!((x | y) & 1)) cells[cell] = WALL;
    else if (!(x & y & 1)) cells[cell] &&= FLOOR;
    else if (cells[cell] === WALL) {
      for (const delta of grid.deltas.slice(0, 4)) cells[cell + delta] = WALL;
      cells[cell] = FLOOR;
    }
  }
}
