import assert from 'node:assert/strict';
import type { Position } from '../../../src/core/maze/grid';
import type { Run } from '../../../src/core/solve/solve';
import { SOLVER_IDS } from '../../../src/core/solve/solvers';
import { stateOf } from '../../../src/core/solve/step';
import { watch } from '../../../src/core/solve/visit';
import { finish } from '../../../src/core/task';
import { cellAddress, cellKind, wordHistory } from '../../../src/core/words/cell';
import { english } from '../../../src/core/words/translate';
import { mazeOf, runOf } from '../../support/mazes';

function history(run: Run, position: Position) {
  const cell = run.maze.grid.cellAt(position);
  const index = run.path.indexOf(cell);
  const move = index < 0 ? undefined : { index, of: run.path.length - 1 };
  const visit = finish(watch(run, cell));
  return wordHistory(english, cell, {
    state: stateOf(run.marks[cell]),
    visit,
    move,
    passages: run.passages,
  }).join('; ');
}

describe('the words for a cell', () => {
  const fork = mazeOf('S.5\n.##\nE#.');

  it('give its position, and its index from 0', () =>
    assert.deepEqual(cellAddress(fork.grid, fork.grid.cellAt([3, 1])), ['3,1', 'maze[2][0]']));

  it('say what it is', () => {
    const kinds = [0, 1, 2, 4, 6, 8].map((n) =>
      cellKind(english, fork.grid, fork.start, fork.grid.at(Math.floor(n / 3), n % 3)),
    );
    assert.deepEqual(kinds, [
      'start',
      'floor, corridor',
      'floor, dead end, cost 5',
      'wall',
      'goal',
      'floor, closed in',
    ]);
  });

  it('name the parts of a thin-wall maze', () => {
    const { grid, start } = mazeOf('#######\n#S..#E#\n#######', { thin: true });
    const kinds = [grid.at(0, 0), grid.at(0, 1), grid.at(1, 2), grid.at(1, 4)].map((cell) =>
      cellKind(english, grid, start, cell),
    );
    assert.deepEqual(kinds, ['post', 'border', 'gap between 1,1 and 1,2', 'wall between 1,2 and 1,3']);
  });

  it('tell what the run did there', () => {
    assert.equal(
      history(runOf(fork, 'backtrack'), [1, 2]),
      'backtracked: entered at step 1, left at step 4; entered 2 times',
    );
    assert.equal(history(runOf(fork, 'dead-end'), [1, 3]), 'crossed out at step 1');
    assert.equal(history(runOf(fork, 'bfs'), [1, 2]), 'explored: reached at step 2');
    assert.match(history(runOf(fork, 'tremaux'), [1, 1]), /marks: a cross right, a dot down$/);
  });

  for (const solver of SOLVER_IDS) {
    it(`tell the path of ${solver} from what it never reached`, () => {
      const run = runOf(fork, solver);
      assert.match(history(run, [2, 1]), /^on the path, move 1 of 2/);
      assert.equal(history(run, [3, 3]), 'not visited');
    });
  }
});
