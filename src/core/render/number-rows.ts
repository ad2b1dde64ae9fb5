import type { Grid } from '../maze/grid';
import type { Labeller } from '../solve/numbers';
import { finish } from '../task';
import { brief } from './details';

/** The maze as a table, a line at a time: a room's number or a dot, and its walls as `#`. */
export function* numberRows(grid: Grid, numberAt: Labeller): Generator<string> {
  const textAt = (room: number): string => {
    const number = numberAt(room);
    return number === undefined ? '.' : brief(number);
  };
  let width = 1;
  finish(grid.eachRoom((room) => (width = Math.max(width, textAt(room).length))));
  for (let y = 0; y < grid.height; y++) {
    const cells = Array.from({ length: grid.width }, (_, x) => {
      const cell = grid.at(y, x);
      const columns = grid.thin && x % 2 === 0 ? 1 : width;
      return grid.isOpen(cell)
        ? (grid.isRoom(cell) ? textAt(cell) : '').padStart(columns)
        : '#'.repeat(columns);
    });
    yield `${cells.join(' ').trimEnd()}\n`;
  }
}
