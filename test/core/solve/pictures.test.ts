import assert from 'node:assert/strict';
import { parseOrder } from '../../../src/core/maze/direction';
import type { SolverId } from '../../../src/core/solve/solvers';
import { drawRun, mazeOf, runOf, tidy } from '../../support/mazes';

/** Solves the maze under the picture's marks, and expects the same marks back. See `drawRun` for them. */
function check(solver: SolverId, picture: string, { order = undefined, ...options } = {}) {
  const run = runOf(mazeOf(picture.replace(/[*boqx]/g, '.'), options), solver, { order });
  assert.equal(drawRun(run), tidy(picture));
  return run;
}

describe('the solvers, in pictures', () => {
  it('backtrack tries up, right, down, left', () => {
    check(
      'backtrack',
      `
      #########
      #b#***#b#
      #b#*#*#b#
      #S**.***#
      #.###.#*#
      #.#...#E#
      #########`,
    );
  });

  it('dfs tries left, right, up, down', () => {
    check(
      'dfs',
      `
      #########
      #.#...#b#
      #.#.#.#b#
      #S******#
      #.###.#*#
      #.#...#E#
      #########`,
    );
  });

  it('trial-and-error gives up whole attempts', () => {
    check(
      'trial-and-error',
      `
      #########
      #b#***#.#
      #b#*#*#.#
      #S**b***#
      #b###b#*#
      #b#bbb#E#
      #########`,
    );
  });

  it('dead-end crosses out the dead ends and searches the rest', () => {
    check(
      'dead-end',
      `
      #########
      #x#ooo#x#
      #x#o#o#x#
      #S******#
      #x###x#*#
      #x#xxx#E#
      #########`,
    );
  });

  it('left-hand takes every turning on the left', () => {
    check(
      'left-hand',
      `
      #########
      #b#***#b#
      #b#*#*#b#
      #S**.***#
      #.###.#*#
      #.#...#E#
      #########`,
    );
  });

  it('right-hand takes every turning on the right', () => {
    check(
      'right-hand',
      `
      #########
      #.#...#.#
      #.#.#.#.#
      #S******#
      #b###b#*#
      #b#bbb#E#
      #########`,
    );
  });

  it('tremaux prefers a clean passage', () => {
    check(
      'tremaux',
      `
      #########
      #b#***#b#
      #b#*#*#b#
      #S**.***#
      #.###.#*#
      #.#...#E#
      #########`,
    );
  });

  it('bfs spreads evenly', () => {
    check(
      'bfs',
      `
      #########
      #o#ooo#q#
      #o#o#o#o#
      #S******#
      #o###o#*#
      #o#.qo#E#
      #########`,
    );
  });

  it('astar looks only where the route could be shortest', () => {
    check(
      'astar',
      `
      #########
      #.#...#.#
      #q#q#q#q#
      #S******#
      #q###q#*#
      #.#...#E#
      #########`,
    );
  });

  it('dijkstra spreads until the goal leaves the queue', () => {
    check(
      'dijkstra',
      `
      #########
      #o#ooo#o#
      #o#o#o#o#
      #S******#
      #o###o#*#
      #o#qoo#E#
      #########`,
    );
  });

  it('greedy heads for the goal', () => {
    check(
      'greedy',
      `
      #########
      #.#...#.#
      #q#q#q#q#
      #S******#
      #q###q#*#
      #.#...#E#
      #########`,
    );
  });

  it('bidirectional spreads from both ends', () => {
    check(
      'bidirectional',
      `
      #########
      #o#q..#q#
      #o#o#.#o#
      #S******#
      #o###.#*#
      #o#...#E#
      #########`,
    );
  });

  it('pledge heads up, and follows what is in the way', () => {
    check(
      'pledge',
      `
      #########
      #b#***#b#
      #b#*#*#b#
      #S**.***#
      #.###.#*#
      #.#...#E#
      #########`,
    );
  });

  it('flood-fill walks as if there were no walls but those it has seen', () => {
    check(
      'flood-fill',
      `
      #########
      #.#...#.#
      #.#.#.#.#
      #S******#
      #.###.#*#
      #.#...#E#
      #########`,
    );
  });

  it('backtrack takes another order', () => {
    check(
      'backtrack',
      `
      S..
      *..
      **E`,
      { order: parseOrder('DRUL') },
    );
  });

  it('a walker with no route gives up every cell that it entered', () => {
    const { status, visited, backtracked } = check(
      'backtrack',
      `
      Sb#.
      bb#E`,
    );
    assert.deepEqual([status, visited, backtracked], ['no-solution', 4, 4]);
  });

  it('the wall followers give up on a goal that stands free', () => {
    const picture = `
      Sbbbb
      b...b
      b.E.b
      b...b
      bbbbb`;
    assert.equal(check('left-hand', picture).reason, 'circling');
    assert.equal(check('right-hand', picture).reason, 'circling');
    assert.equal(check('pledge', picture).reason, 'unwinding');
  });

  it('pledge lets go of an island that one hand circles for ever', () => {
    const maze = mazeOf(`
      E....
      .....
      ..#S.
      .....
      .....`);
    assert.equal(runOf(maze, 'left-hand').status, 'gave-up');
    assert.equal(runOf(maze, 'pledge').status, 'solved');
  });

  it('the cheapest route goes round a dear cell, and the shortest through it', () => {
    const maze = mazeOf('S9E\n...');
    const ids = ['astar', 'dijkstra', 'bfs', 'greedy'] as const;
    assert.deepEqual(
      ids.map((id) => runOf(maze, id).cost),
      [4, 4, 10, 10],
    );
  });

  it('a diagonal does not cut a corner', () => {
    assert.equal(runOf(mazeOf('S.\n.E', { moves: 8 }), 'astar').cost, Math.SQRT2);
    assert.equal(runOf(mazeOf('S#\n.E', { moves: 8 }), 'astar').cost, 2);
  });

  it('a thin maze is walked from room to room', () => {
    const { moves } = check(
      'backtrack',
      `
      #######
      #S.*.b#
      ###.###
      #E.*#.#
      #######`,
      { thin: true },
    );
    assert.equal(moves, 3);
  });
});
