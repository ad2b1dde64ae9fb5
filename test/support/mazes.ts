import fc from 'fast-check';
import { FLOOR, GOAL, Grid, WALL } from '../../src/core/maze/grid';
import type { Maze } from '../../src/core/maze/maze';
import { DEFAULT_SEED, type Plan, type Run, solve } from '../../src/core/solve/solve';
import type { SolverId } from '../../src/core/solve/solvers';
import { stateOf } from '../../src/core/solve/step';
import { finish } from '../../src/core/task';

export interface Options {
  thin?: boolean;
  moves?: 4 | 8;
  lastRow?: boolean;
  cut?: boolean;
}

/** A picture without its indentation and blank lines. Floor at either end of a row must be a dot. */
export const tidy = (picture: string): string =>
  picture
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');

/** `#` is wall, a space or `.` floor, a digit a cost, `S` the start, `E` a goal and `B` both. */
export function mazeOf(
  picture: string,
  { thin = false, moves = 4, lastRow = false, cut = false }: Options = {},
): Maze {
  const lines = tidy(picture).split('\n');
  const grid = new Grid(lines.length, lines[0].length, thin ? 2 : 1);
  grid.cutsCorners = cut && moves === 8;
  const goals: number[] = [];
  let start = -1;
  lines.forEach((line, y) =>
    [...line].forEach((symbol, x) => {
      const cell = grid.at(y, x);
      grid.cells[cell] = symbol === '#' ? WALL : Number(symbol) || FLOOR;
      if ('SB'.includes(symbol)) start = cell;
      const isExit = lastRow && symbol !== '#' && grid.isRoom(cell) && grid.position(cell)[0] === grid.rows;
      if (!isExit && !'EB'.includes(symbol)) return;
      grid.cells[cell] |= GOAL;
      goals.push(cell);
    }),
  );
  grid.hasCosts = /[2-9]/.test(picture);
  return { grid, start, goals, lastRow, moves };
}

export const runOf = (maze: Maze, solver: SolverId, choices: Partial<Plan> = {}): Run =>
  finish(solve(maze, { solver, seed: DEFAULT_SEED, ...choices }));

/** The maze, with what `symbolOf` gives on each cell but the start and the goals. */
export function draw({ grid, start }: Maze, symbolOf: (cell: number) => string | false): string {
  const symbol = (cell: number) => {
    if (cell === start) return grid.isGoal(cell) ? 'B' : 'S';
    return grid.isGoal(cell) ? 'E' : symbolOf(cell) || (grid.isOpen(cell) ? '.' : '#');
  };
  const row = (y: number) => Array.from({ length: grid.width }, (_, x) => symbol(grid.at(y, x))).join('');
  return Array.from({ length: grid.height }, (_, y) => row(y)).join('\n');
}

/** `*` is the path, `b` backtracked, `o` explored, `q` still queued and `x` crossed out. */
export const drawRun = ({ maze, marks }: Run): string =>
  draw(maze, (cell) => marks[cell] !== 0 && '.*boqx'[stateOf(marks[cell])]);

export interface Shape extends Options {
  /** The most rooms to a side. */
  size?: number;
  /** The shares of wall to choose from, in percent. */
  walls?: number[];
}

/** Small mazes of every kind: open or dense, with a border or none, one row, one column, several goals. */
export function mazes({ size = 9, walls = [0, 10, 25, 35, 50], ...fixed }: Shape = {}): fc.Arbitrary<Maze> {
  const side = fc.noBias(fc.integer({ min: 1, max: size }));
  const sometimes = fc.constantFrom(false, false, false, true);
  const spot = fc.noBias(fc.nat(size * size * 8));
  const rolls = (2 * size + 1) ** 2;
  return fc
    .record({
      rows: side,
      cols: side,
      thin: sometimes,
      lastRow: sometimes,
      border: sometimes,
      costs: sometimes,
      cut: sometimes,
      moves: fc.constantFrom(4 as const, 8 as const),
      share: fc.constantFrom(...walls),
      start: spot,
      goals: fc.oneof(
        { weight: 4, arbitrary: fc.tuple(spot) },
        { weight: 1, arbitrary: fc.array(spot, { minLength: 2, maxLength: 14, size: 'max' }) },
      ),
      dice: fc.noShrink(fc.noBias(fc.uint8Array({ minLength: rolls, maxLength: rolls, max: 99 }))),
    })
    .map((chosen) => {
      const { rows, cols, thin, lastRow, border, costs, cut, moves, share, start, goals, dice } = {
        ...chosen,
        ...fixed,
      };
      const span = thin ? 2 : 1;
      const edge = thin || border ? 1 : 0;
      const [height, width] = [rows, cols].map((rooms) => (rooms - 1) * span + 1 + 2 * edge);
      const symbols = Array.from({ length: height * width }, (_, index): string => {
        const [y, x] = [Math.floor(index / width), index % width];
        if (edge && (y % (height - 1) === 0 || x % (width - 1) === 0)) return '#';
        const floor = costs ? String(1 + (dice[index] % 9)) : '.';
        if (thin && y % 2 === x % 2) return y % 2 ? floor : '#';
        return dice[index] < share ? '#' : floor;
      });
      const room = (n: number) =>
        (edge + span * (Math.floor(n / cols) % rows)) * width + edge + span * (n % cols);
      for (const goal of lastRow ? [] : goals) symbols[room(goal)] = 'E';
      symbols[room(start)] = symbols[room(start)] === 'E' ? 'B' : 'S';
      const picture = symbols.join('').replace(new RegExp(`.{${width}}`, 'g'), '$&\n');
      const options = { thin, moves, lastRow, cut };
      const show = () => `\n${picture}${JSON.stringify(options)}`;
      return Object.assign(mazeOf(picture, options), { [fc.toStringMethod]: show });
    });
}

/** Checks a property on the same mazes every time. `MAZE_RUNS` asks for more of them. */
export function forAll(arbitrary: fc.Arbitrary<Maze>, check: (maze: Maze) => void): void {
  fc.assert(fc.property(arbitrary, check), { seed: 1, numRuns: Number(process.env.MAZE_RUNS ?? 300) });
}
