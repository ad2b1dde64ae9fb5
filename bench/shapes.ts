import { asciiText, code } from '../src/core/ascii';
import { DEFAULT_RECIPE, generate } from '../src/core/generate/generate';
import { seeded } from '../src/core/random';
import { finish } from '../src/core/task';

type Cell = (y: number, x: number) => string;

const draw = (height: number, width: number, cell: Cell) =>
  `${finish(asciiText(height, width, '', '\n', (y, x) => code(cell(y, x))))}\n`;

/** A walled square from the top left to the bottom right, unless the shape puts the goal elsewhere. */
const walled = (side: number, inside: Cell, goal = [side - 2, side - 2]) =>
  draw(side, side, (y, x) => {
    if (y % (side - 1) === 0 || x % (side - 1) === 0) return '#';
    return y === 1 && x === 1 ? 'S' : y === goal[0] && x === goal[1] ? 'E' : inside(y, x);
  });

function dug(side: number): Cell {
  const rooms = (side - 1) / 2;
  const { grid } = finish(generate({ ...DEFAULT_RECIPE, rows: rooms, cols: rooms }));
  return (y, x) => (grid.isOpen(grid.at(y, x)) ? ' ' : '#');
}

/** Each makes the text of a maze of about `side` by `side` cells. `side` is odd. */
export const SHAPES = {
  perfect: (side: number) => walled(side, dug(side)),
  loops(side: number) {
    const [maze, random] = [dug(side), seeded(2)];
    return walled(side, (y, x) => ((y + x) % 2 && random(10) === 0 ? ' ' : maze(y, x)));
  },
  open(side: number) {
    const random = seeded(3);
    const isNearEnd = (y: number, x: number) => y + x < 8 || y + x > 2 * side - 10;
    return walled(side, (y, x) => (random(4) === 0 && !isNearEnd(y, x) ? '#' : ' '));
  },
  spiral(side: number) {
    const ring = (y: number, x: number) => Math.min(y, x, side - 1 - y, side - 1 - x);
    const isSeam = (y: number, x: number) => y === x + 1 && y <= side / 2;
    return walled(side, (y, x) => ((ring(y, x) % 2 === 0) !== isSeam(y, x) ? '#' : ' '), [
      (side >> 1) | 1,
      (side >> 1) | 1,
    ]);
  },
  serpentine: (side: number) => walled(side, (y, x) => (y % 2 || x === (y % 4 ? side - 2 : 1) ? ' ' : '#')),
  empty: (side: number) => walled(side, () => ' '),
  row: (side: number) => `S${'.'.repeat(side * side - 2)}E\n`,
  column: (side: number) => `S\n${'.\n'.repeat(side * side - 2)}E\n`,
  blocked(side: number) {
    const maze = dug(side);
    return walled(side, (y, x) => (y === side - 3 || (y === side - 2 && x === side - 3) ? '#' : maze(y, x)));
  },
  goals(side: number) {
    const maze = dug(side);
    return walled(side, (y, x) => (y > side * 0.8 && y % 4 === 3 && x % 4 === 3 ? 'E' : maze(y, x)));
  },
};

export type Shape = keyof typeof SHAPES;
