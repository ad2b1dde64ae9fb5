import assert from 'node:assert/strict';
import { analyze } from '../../../src/core/analyze/analysis';
import { UNREACHED } from '../../../src/core/solve/distances';
import { finish } from '../../../src/core/task';
import { draw, forAll, mazeOf, mazes, runOf, tidy } from '../../support/mazes';
import * as oracle from '../../support/oracle';

function check(picture: string, expected: object, options = {}) {
  const analysis = finish(analyze(mazeOf(picture, options)));
  assert.deepEqual(analysis, { ...analysis, ...expected });
  return analysis;
}

describe('analyze', () => {
  it('describes a maze without loops', () => {
    check(
      `#######
       #S....#
       #.###.#
       #.#.#.E
       ###.###`,
      {
        connectivity: 'simply',
        deadEnds: 1,
        junctions: 0,
        unreachable: 2,
        shortest: 7,
        farthest: 7,
        unique: true,
      },
    );
  });

  it('finds a goal on an island, which neither hand reaches', () => {
    const picture = `
      S......
      .#####.
      .#.E.#.
      .#...#.
      .##.##.
      .......`;
    const { maze, isIsland } = check(picture, {
      islands: 1,
      loopAroundGoal: true,
      leftHand: false,
      rightHand: false,
    });
    assert.equal(
      draw(maze, (cell) => isIsland(cell) && 'i'),
      tidy(picture).replaceAll('#', 'i'),
    );
  });

  it('calls a goal in an open room surrounded, though no wall stands free', () => {
    check('S..\n.E.\n...', { connectivity: 'simply', loopAroundGoal: true, unique: false });
  });

  it('counts a bare post as an island', () => {
    check(
      '#####\n#S..#\n#.#.#\n#..E#\n#####',
      { islands: 1, loopAroundGoal: false, shortest: 2 },
      { thin: true },
    );
  });

  it('agrees with a plain search on distances and the shortest route', () => {
    forAll(mazes(), (maze) => {
      const { distances, farthest, shortest, unique, blockage } = finish(analyze(maze));
      const least = oracle.leastTo(maze.grid, [maze.start], maze.moves);
      for (const cell of oracle.lattice(maze.grid))
        assert.equal(distances[cell], least.get(cell) ?? UNREACHED);
      assert.equal(farthest, Math.max(...least.values()));
      assert.equal(shortest ?? Infinity, oracle.fewestMoves(maze));
      assert.equal(unique, oracle.shortestRoutes(maze) === 1);
      assert.equal(blockage === undefined, oracle.hasRoute(maze));
    });
  });

  it('counts dead ends and junctions among the reachable rooms', () => {
    forAll(mazes(), (maze) => {
      const { grid, start, goals } = maze;
      const floor = oracle.floorOf(maze);
      const open = oracle.rooms(grid).filter((cell) => grid.isOpen(cell));
      const reached = open.filter((cell) => floor.has(cell));
      const exits = (cell) => oracle.movesFrom(grid, cell, 4).length;
      const { deadEnds, junctions, unreachable } = finish(analyze(maze));
      assert.equal(
        deadEnds,
        reached.filter((cell) => exits(cell) === 1 && ![start, ...goals].includes(cell)).length,
      );
      assert.equal(junctions, reached.filter((cell) => exits(cell) > 2).length);
      assert.equal(unreachable, open.length - reached.length);
    });
  });

  it('classifies as the definitions do', () => {
    forAll(mazes(), (maze) => {
      const { grid } = maze;
      const analysis = finish(analyze(maze));
      const floor = oracle.floorOf(maze);
      const islands = oracle.islandsOf(grid, floor);
      assert.equal(analysis.islands, islands.length);
      assert.equal(analysis.connectivity, islands.length ? 'multiply' : 'simply');
      assert.deepEqual(new Set(oracle.lattice(grid).filter(analysis.isIsland)), new Set(islands.flat()));

      const goals = maze.goals.filter((goal) => floor.delete(goal));
      const free = oracle.islandsOf(grid, floor).flat();
      assert.equal(analysis.loopAroundGoal, goals.length > 0 && goals.every((goal) => free.includes(goal)));
    });
  });

  it('finds a loop around the goal exactly when one hand, begun on the outer wall, fails', () => {
    forAll(mazes({ cut: false }).filter(oracle.hasRoute), (maze) => {
      const floor = oracle.floorOf(maze);
      // Nothing reachable lies above the first room, so the wall over it is the outer wall.
      const start = oracle.rooms(maze.grid).find((cell) => floor.has(cell));
      const walk = oracle.handWalk({ ...maze, start }, -1, 1);
      assert.equal(finish(analyze(maze)).loopAroundGoal, !maze.goals.includes(walk.at(-1)));
    });
  });

  it('says of each hand what that solver finds', () => {
    forAll(mazes(), (maze) => {
      const { leftHand, rightHand } = finish(analyze(maze));
      assert.equal(leftHand, runOf(maze, 'left-hand').status === 'solved');
      assert.equal(rightHand, runOf(maze, 'right-hand').status === 'solved');
    });
  });
});
