import assert from 'node:assert/strict';
import { generate, GOAL_PLACES } from '../../../src/core/generate/generate';
import { GENERATOR_IDS } from '../../../src/core/generate/generators';
import { opposite } from '../../../src/core/maze/direction';
import { FLOOR, Grid, WALL } from '../../../src/core/maze/grid';
import { solve } from '../../../src/core/solve/solve';
import { Kind, movesInto, movesOutOf, State, stateOf } from '../../../src/core/solve/step';
import { finish } from '../../../src/core/task';
import { forAll, mazeOf, mazes, runOf } from '../../support/mazes';
import * as oracle from '../../support/oracle';

/** Every cell that the walker stands on, in order. */
function walkOf(maze, solver) {
  const walk = [];
  finish(
    solve(maze, { solver, seed: 1 }, (kind, cell, direction) => {
      if (kind === Kind.Begin || movesInto(kind)) walk.push(cell);
      else if (movesOutOf(kind)) walk.push(maze.grid.neighbour(cell, direction));
    }),
  );
  return walk;
}

const cellsIn = ({ marks }, state) =>
  new Set([...marks.keys()].filter((cell) => stateOf(marks[cell]) === state));

describe('backtrack and dfs', () => {
  for (const [id, order] of [
    ['backtrack', [0, 1, 2, 3]],
    ['dfs', [3, 1, 0, 2]],
  ] as const) {
    it(`${id} is the recursive search`, () => {
      forAll(mazes(), (maze) => {
        const seen = new Set();
        const from = (cell) => {
          seen.add(cell);
          if (maze.goals.includes(cell)) return [cell];
          for (const way of order) {
            const next = maze.grid.neighbour(cell, way);
            const rest = maze.grid.canMove(cell, way) && !seen.has(next) && from(next);
            if (rest) return [cell, ...rest];
          }
          return undefined;
        };
        const { path, visited } = runOf(maze, id);
        assert.deepEqual([...path], from(maze.start) ?? []);
        assert.equal(visited, seen.size);
      });
    });
  }
});

describe('trial-and-error', () => {
  it('counts an attempt each time it begins', () => {
    forAll(
      mazes().filter(({ grid, start }) => !grid.isGoal(start)),
      (maze) => {
        let begun = 0;
        const { attempts } = finish(
          solve(maze, { solver: 'trial-and-error', seed: 3 }, (kind) => (begun += +(kind === Kind.Begin))),
        );
        assert.equal(attempts, begun);
      },
    );
  });

  it('goes another way with another seed', () => {
    const maze = mazeOf('S....\n.....\n.....\n....E');
    assert.notDeepEqual(
      runOf(maze, 'trial-and-error', { seed: 1 }).path,
      runOf(maze, 'trial-and-error', { seed: 2 }).path,
    );
  });
});

describe('dead-end', () => {
  it('crosses out until no dead end is left, then takes the shortest way', () => {
    forAll(
      mazes({ moves: 4 }).filter(({ grid, start }) => !grid.isGoal(start)),
      (maze) => {
        const { grid, start, goals } = maze;
        const run = runOf(maze, 'dead-end');
        const crossed = new Set();
        const ways = (cell) => oracle.movesFrom(grid, cell, 4).filter(({ to }) => !crossed.has(to)).length;
        const rooms = oracle
          .rooms(grid)
          .filter((cell) => grid.isOpen(cell) && ways(cell) > 0 && ![start, ...goals].includes(cell));
        for (let end; (end = rooms.find((cell) => !crossed.has(cell) && ways(cell) <= 1));) crossed.add(end);
        assert.deepEqual(cellsIn(run, State.CrossedOut), crossed);
        assert.equal(run.moves ?? Infinity, oracle.fewestMoves(maze));
      },
    );
  });
});

describe('the one-hand rules', () => {
  for (const [id, hand] of [
    ['left-hand', -1],
    ['right-hand', 1],
  ] as const) {
    it(`${id} goes up to a wall, turns right until that is at its hand, and follows it`, () => {
      forAll(mazes(), (maze) => {
        const { grid } = maze;
        const approach = [];
        let start = maze.start;
        for (; grid.exits(start) === 4 && !grid.isGoal(start); start = grid.neighbour(start, 0))
          approach.push(start);
        const heading = [0, 1, 2, 3].find((way) => !grid.canMove(start, (way + hand + 4) % 4));
        const expected = [...approach, ...oracle.handWalk({ ...maze, start }, hand, heading)];
        const walk = walkOf(maze, id);
        assert.deepEqual(walk.slice(0, expected.length), expected);
        // It knows that it is circling only once it has made a move for the second time.
        assert.ok(walk.length <= expected.length + 1);
      });
    });
  }
});

describe('tremaux', () => {
  it('walks no passage more than twice, marks each as often as it walked it, and leaves the route dotted', () => {
    forAll(
      mazes().filter(({ grid, start }) => !grid.isGoal(start)),
      (maze) => {
        const { grid } = maze;
        const { passages, path } = runOf(maze, 'tremaux');
        const crossings = (cells, a, b) =>
          cells.filter(
            (cell, index) => (cell === a && cells[index + 1] === b) || (cell === b && cells[index + 1] === a),
          ).length;
        const walk = walkOf(maze, 'tremaux');
        for (const cell of oracle.rooms(grid)) {
          for (const way of [0, 1, 2, 3]) {
            const next = grid.neighbour(cell, way);
            const walked = crossings(walk, cell, next);
            assert.ok(walked <= 2);
            assert.equal(passages.walked(cell, way), walked);
            assert.equal(passages.walked(next, opposite(way)), walked);
            assert.equal(walked === 1, crossings([...path], cell, next) === 1);
          }
        }
      },
    );
  });
});

describe('pledge', () => {
  it('always finds an exit on the outer edge', () => {
    forAll(mazes({ size: 14, cut: false }), (maze) => {
      const { grid } = maze;
      const floor = oracle.floorOf(maze);
      const onEdge = (cell) => {
        const [row, col] = grid.position(cell);
        return row === 1 || col === 1 || row === grid.rows || col === grid.cols;
      };
      if (maze.goals.some((goal) => floor.has(goal) && onEdge(goal)))
        assert.equal(runOf(maze, 'pledge').status, 'solved');
    });
  });
});

describe('flood-fill', () => {
  /** Floods its whole map afresh before every move. */
  function naiveMouse({ grid, start, goals }) {
    const known = new Grid(grid.height, grid.width, grid.span);
    for (const cell of oracle.lattice(grid))
      known.cells[cell] = grid.thin && grid.isOnEdge(cell) ? WALL : FLOOR;
    const walk = [start];
    for (let cell = start; !goals.includes(cell); walk.push(cell)) {
      for (const side of oracle.around(grid, cell).slice(0, 4))
        if (!grid.isOpen(side)) known.cells[side] = WALL;
      const distance = oracle.leastTo(known, goals, 4);
      if (!distance.has(cell)) break;
      cell = oracle.movesFrom(known, cell, 4).find(({ to }) => distance.get(to) < distance.get(cell)).to;
    }
    return walk;
  }

  it('walks as a mouse that floods its map afresh would', () => {
    forAll(mazes({ size: 12 }), (maze) => assert.deepEqual(walkOf(maze, 'flood-fill'), naiveMouse(maze)));
  });

  for (const [index, algorithm] of GENERATOR_IDS.entries()) {
    it(`does so in a ${algorithm} maze that is too wide to be flooded whole`, () => {
      const recipe = { algorithm, rows: 4, cols: 45, loops: index % 2 ? 0.2 : 0, seed: index };
      const maze = finish(generate({ ...recipe, goal: GOAL_PLACES[index % 3] }));
      for (const span of [1, 2] as const) {
        const spanned = { ...maze, grid: maze.grid.copy(span) };
        assert.deepEqual(walkOf(spanned, 'flood-fill'), naiveMouse(spanned));
      }
    });
  }
});
