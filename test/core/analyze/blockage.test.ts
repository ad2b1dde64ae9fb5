import assert from 'node:assert/strict';
import { explain } from '../../../src/core/analyze/blockage';
import { FLOOR } from '../../../src/core/maze/grid';
import { finish } from '../../../src/core/task';
import { draw, forAll, mazeOf, mazes, tidy } from '../../support/mazes';
import * as oracle from '../../support/oracle';

/** In the picture, `!` is a wall to open and `n` the nearest cell, unless that is the start. */
function check(picture: string, options = {}) {
  const maze = mazeOf(picture.replaceAll('!', '#'), options);
  const { walls, nearest } = finish(explain(maze));
  assert.equal(
    draw(maze, (cell) => (walls.includes(cell) ? '!' : cell === nearest && 'n')),
    tidy(picture),
  );
}

const blocked = (shape) =>
  mazes({ walls: [35, 50, 70, 90], ...shape }).filter((maze) => !oracle.hasRoute(maze));

const targets = ({ grid, goals, lastRow }) =>
  lastRow ? oracle.rooms(grid).filter((cell) => grid.position(cell)[0] === grid.rows) : goals;

const openable = ({ grid }) =>
  oracle
    .lattice(grid)
    .filter((cell) => !grid.isOpen(cell) && !(grid.thin && (grid.isPost(cell) || grid.isOnEdge(cell))));

function solvesWithout(maze, walls) {
  const grid = maze.grid.copy();
  for (const wall of walls) grid.cells[wall] = FLOOR;
  return oracle.hasRoute({ ...maze, grid, goals: targets(maze) });
}

function* choices(items, count) {
  if (count === 0) yield [];
  else
    for (const [index, item] of items.entries())
      for (const rest of choices(items.slice(index + 1), count - 1)) yield [item, ...rest];
}

describe('explain', () => {
  it('goes a long way round to open fewer walls', () => {
    check(`
      #########
      #Sn###.E#
      #.#####.#
      #....!..#
      #########`);
  });

  it('leaves the edge whole when that costs nothing', () => {
    check(`
      Sn#E.
      ..!..
      ..#..`);
  });

  it('opens the last row itself', () => {
    check('S..\n##n\n##!', { lastRow: true });
  });

  it('opens only gaps in a thin maze', () => {
    check('#######\n#S!.!E#\n#######', { thin: true });
  });

  it('names walls that make a route, in order from the start', () => {
    forAll(blocked({}), (maze) => {
      const { walls } = finish(explain(maze));
      assert.ok(walls.every((wall) => openable(maze).includes(wall)));
      assert.ok(solvesWithout(maze, walls));
      walls.forEach((wall, index) => {
        assert.ok(
          solvesWithout(
            { ...maze, lastRow: false, goals: [maze.grid.roomNear(wall)] },
            walls.slice(0, index + 1),
          ),
        );
      });
    });
  });

  it('names the fewest', () => {
    forAll(blocked({ size: 4 }), (maze) => {
      const { walls } = finish(explain(maze));
      for (const fewer of choices(openable(maze), walls.length - 1)) assert.ok(!solvesWithout(maze, fewer));
    });
  });

  it('opens the edge only when no other choice is as good', () => {
    forAll(blocked({ size: 4, thin: false }), (maze) => {
      const { walls } = finish(explain(maze));
      const inner = openable(maze).filter((wall) => !maze.grid.isOnEdge(wall));
      const avoidable = [...choices(inner, walls.length)].some((others) => solvesWithout(maze, others));
      assert.equal(
        walls.every((wall) => inner.includes(wall)),
        avoidable,
      );
    });
  });

  it('gives the reachable rooms, and the one nearest a goal', () => {
    forAll(blocked({ size: 12 }), (maze) => {
      const { grid } = maze;
      const { reached, reachable, nearest } = finish(explain(maze));
      const rooms = [...oracle.leastTo(grid, [maze.start], maze.moves).keys()];
      assert.deepEqual(new Set(oracle.lattice(grid).filter((cell) => reached[cell])), new Set(rooms));
      assert.equal(reachable, rooms.length);

      const apart = (a, b) => Math.abs(grid.y(a) - grid.y(b)) + Math.abs(grid.x(a) - grid.x(b));
      const toGoal = (cell) => Math.min(...targets(maze).map((goal) => apart(cell, goal)));
      assert.ok(rooms.includes(nearest));
      assert.equal(toGoal(nearest), Math.min(...rooms.map(toGoal)));
    });
  });
});
