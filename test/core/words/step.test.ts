import assert from 'node:assert/strict';
import type { Maze } from '../../../src/core/maze/maze';
import { Replay } from '../../../src/core/solve/replay';
import { SOLVER_IDS, type SolverId } from '../../../src/core/solve/solvers';
import { finish } from '../../../src/core/task';
import { narrate } from '../../../src/core/words/step';
import { english } from '../../../src/core/words/translate';
import { forAll, mazeOf, mazes, runOf } from '../../support/mazes';

function story(maze: Maze, solver: SolverId) {
  const replay = finish(Replay.record(runOf(maze, solver)));
  return Array.from({ length: replay.run.steps + 1 }, (_, step) => {
    replay.seek(step);
    return narrate(english, replay);
  });
}

describe('narration', () => {
  const fork = mazeOf('S..\n.##\nE##');

  it('tells what a depth-first search tried', () =>
    assert.deepEqual(story(fork, 'backtrack'), [
      'Step 0: begin at 1,1',
      'Step 1: up is a wall, right is open: move right to 1,2',
      'Step 2: up is a wall, right is open: move right to 1,3',
      'Step 3: Dead end: back to 1,2',
      'Step 4: No way on: back to 1,1',
      'Step 5: up is a wall, right is visited, down is open: move down to 2,1',
      'Step 6: up is visited, right is a wall, down is open: move down to 3,1. The route is found.',
    ]));

  it('tells when a cheaper way to a queued cell is found', () => {
    const told = story(mazeOf('S1.\n19.\n..E', { moves: 8 }), 'dijkstra').filter((line) =>
      line.includes('cheaper'),
    );
    assert.match(
      told.join('\n'),
      /^Step \d+: \w+ is a cheaper way to 2,2, which is in the queue: its cost falls from 12.73 to 10$/,
    );
  });

  const lines: Record<SolverId, string> = {
    backtrack: 'Dead end: back to 1,2',
    dfs: 'left is a wall, right is visited, up is a wall, down is open: move down to 2,1',
    'trial-and-error': 'chance picks down: move down to 3,1',
    'dead-end': '1,3 is a dead end: cross it out',
    'left-hand': 'with the left hand on the wall, the way on is left: back to 1,1',
    'right-hand': 'with the right hand on the wall, the way on is down',
    tremaux: 'right is marked, down is open',
    bfs: 'take 1,2 from the queue',
    astar: 'down is open: 2,1 joins the queue',
    dijkstra: 'trace the route through 2,1',
    greedy: 'the route is traced back to the start',
    bidirectional: 'the goal at 3,1 joins the queue',
    pledge: 'until the turns add up to zero',
    'flood-fill': 'by the walls seen so far, down is nearest the goal',
  };

  for (const solver of SOLVER_IDS) {
    it(`gives the reasons of ${solver}`, () =>
      assert.match(story(fork, solver).join('\n'), new RegExp(lines[solver])));

    it(`names only open cells in every step of ${solver}, and ends with the result`, () => {
      forAll(mazes({ size: 4 }), (maze) => {
        const told = story(maze, solver).join('\n');
        assert.doesNotMatch(told.replace(/falls from [\d.]+ to [\d.]+/g, ''), /undefined|NaN|\{|\d\.\d/);
        for (const [, row, col] of told.matchAll(/(-?\d+),(-?\d+)/g))
          assert.ok(maze.grid.isOpen(maze.grid.cellAt([+row, +col])));
        const endings = {
          solved: 'The route is found.',
          'no-solution': 'There is no solution.',
          'gave-up': 'It gives up.',
        };
        assert.ok(told.endsWith(endings[runOf(maze, solver).status]));
      });
    });
  }
});
