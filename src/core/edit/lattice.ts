import { COST, FLOOR, GOAL, Grid, WALL } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { eachStretch, type Task } from '../task';

/** A maze's cells taken as blocks (a span of 1) or as rooms between thin walls (2). */
export const withSpan = (maze: Maze, span: 1 | 2): Maze => ({ ...maze, grid: maze.grid.copy(span) });

/** Whether a block maze is a thin-wall one written with blocks: walled, with open rooms between solid posts. */
export function* isLattice({ grid, start, goals, lastRow }: Maze): Task<boolean> {
  const { height, width } = grid;
  const isRoom = (cell: number): boolean => (grid.y(cell) & grid.x(cell) & 1) === 1;
  let fits = !lastRow && height % 2 === 1 && width % 2 === 1 && isRoom(start) && goals.every(isRoom);
  yield* eachStretch(fits ? height : 0, width, (y, from, to) => {
    for (let x = from; x < to && fits; x++) {
      const value = grid.cells[grid.at(y, x)];
      const isPostOrBorder = !((x | y) & 1) || y % (height - 1) === 0 || x % (width - 1) === 0;
      if (x & y & 1) fits = value !== WALL;
      else fits = value === WALL || (value === FLOOR && !isPostOrBorder);
    }
  });
  return fits;
}

/** A thin-wall maze with a room for each cell. A wall cell becomes a room with no way in. */
export function* roomPerCell(maze: Maze): Task<Maze> {
  const { grid: blocks } = maze;
  const grid = new Grid(2 * blocks.height + 1, 2 * blocks.width + 1, 2);
  const roomOf = (cell: number): number => grid.cellAt(blocks.position(cell));
  yield* blocks.eachRoom((cell) => {
    const room = roomOf(cell);
    grid.cells[room] = blocks.cells[cell] & (COST | GOAL) || FLOOR;
    for (let direction = 0; direction < 4 && blocks.isOpen(cell); direction++) {
      if (blocks.canMove(cell, direction)) grid.cells[room + grid.deltas[direction]] = FLOOR;
    }
  });
  return { ...maze, grid, start: roomOf(maze.start), goals: maze.goals.map(roomOf) };
}
