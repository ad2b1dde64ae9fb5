import type { Grid } from '../../src/core/maze/grid';
import type { Maze } from '../../src/core/maze/maze';

/* Plain, slow searches to hold the real ones to. They read a grid's bytes and share no code with the solvers. */

export interface Move {
  to: number;
  cost: number;
}

/** Up, right, down, left, then the diagonals. */
const WAYS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
];

export const lattice = (grid: Grid): number[] =>
  Array.from({ length: grid.height * grid.width }, (_, n) =>
    grid.at(Math.floor(n / grid.width), n % grid.width),
  );

export const rooms = (grid: Grid): number[] => lattice(grid).filter((cell) => grid.isRoom(cell));

/** The cell beside this one, for each of the eight ways. */
export const around = ({ stride }: Grid, cell: number): number[] =>
  WAYS.map(([y, x]) => cell + y * stride + x);

export function movesFrom(grid: Grid, cell: number, ways: number): Move[] {
  const { cells, stride, span, costs, cutsCorners } = grid;
  const clear = (from: number, by: number) => cells[from + by] > 0 && cells[from + span * by] > 0;
  const corner = (first: number, second: number) => clear(cell, first) && clear(cell + span * first, second);
  return WAYS.slice(0, ways).flatMap(([y, x]) => {
    const down = y * stride;
    const to = cell + span * (down + x);
    const round = +corner(down, x) + +corner(x, down);
    const slants = cutsCorners ? (span === 1 ? cells[to] > 0 : round > 0) : round === 2;
    const open = y && x ? slants : clear(cell, down + x);
    return open ? [{ to, cost: (costs?.values[to] ?? cells[to] % 16) * Math.hypot(y, x) }] : [];
  });
}

/** The least total weight to each cell that can be reached, by relaxing until nothing changes. */
export function leastTo(
  grid: Grid,
  seeds: readonly number[],
  ways: number,
  weigh: (move: Move) => number = () => 1,
) {
  const least = new Map(seeds.map((seed) => [seed, 0]));
  const changed = [...seeds];
  for (const cell of changed) {
    for (const move of movesFrom(grid, cell, ways)) {
      const total = (least.get(cell) as number) + weigh(move);
      if (total >= (least.get(move.to) ?? Infinity)) continue;
      least.set(move.to, total);
      changed.push(move.to);
    }
  }
  return least;
}

/** Infinity with no route. */
export function fewestMoves({ grid, start, goals, moves }: Maze, weigh?: (move: Move) => number): number {
  const least = leastTo(grid, [start], moves, weigh);
  return Math.min(...goals.map((goal) => least.get(goal) ?? Infinity));
}

export const leastCost = (maze: Maze): number => fewestMoves(maze, ({ cost }) => cost);

export const hasRoute = (maze: Maze): boolean => fewestMoves(maze) < Infinity;

/** How many walks of the shortest length end on a goal. */
export function shortestRoutes(maze: Maze): number {
  if (!hasRoute(maze)) return 0;
  let walks = new Map([[maze.start, 1]]);
  for (let left = fewestMoves(maze); left > 0; left--) {
    const longer = new Map<number, number>();
    for (const [cell, count] of walks) {
      for (const { to } of movesFrom(maze.grid, cell, maze.moves))
        longer.set(to, count + (longer.get(to) ?? 0));
    }
    walks = longer;
  }
  return maze.goals.reduce((sum, goal) => sum + (walks.get(goal) ?? 0), 0);
}

const squeezes = ({ cutsCorners, thin }: Grid) => cutsCorners && !thin;

/** The open cells of the lattice that are joined to the start, gaps included. */
export function floorOf({ grid, start }: Maze): Set<number> {
  const floor = new Set([start]);
  for (const cell of floor) {
    for (const next of around(grid, cell).slice(0, squeezes(grid) ? 8 : 4))
      if (grid.cells[next]) floor.add(next);
  }
  return floor;
}

/** The pieces of all that is not `floor`, joined by sides or corners, that do not reach the edge. */
export function islandsOf(grid: Grid, floor: Set<number>): number[][] {
  const left = new Set(lattice(grid).filter((cell) => !floor.has(cell)));
  const pieces: number[][] = [];
  for (const first of left) {
    const piece = [first];
    left.delete(first);
    for (const cell of piece)
      piece.push(
        ...around(grid, cell)
          .slice(0, squeezes(grid) ? 4 : 8)
          .filter((next) => left.delete(next)),
      );
    pieces.push(piece);
  }
  return pieces.filter((piece) => !piece.some((cell) => grid.isOnEdge(cell)));
}

/** Walks with a hand (-1 left, 1 right) on the wall until a goal, or until a cell and heading come again. */
export function handWalk({ grid, start, goals }: Maze, hand: number, heading: number): number[] {
  const walk = [start];
  const seen = new Set<string>();
  for (let cell = start; !goals.includes(cell);) {
    const sides = around(grid, cell);
    const way = [hand, 0, -hand, 2].map((by) => (heading + by + 4) % 4).find((way) => grid.cells[sides[way]]);
    if (way === undefined || seen.has(`${cell} ${way}`)) break;
    seen.add(`${cell} ${way}`);
    heading = way;
    cell += (sides[way] - cell) * grid.span;
    walk.push(cell);
  }
  return walk;
}
