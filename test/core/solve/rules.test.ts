import assert from 'node:assert/strict';
import type { Maze } from '../../../src/core/maze/maze';
import { SOLVER_IDS, SOLVERS } from '../../../src/core/solve/solvers';
import { State, stateOf } from '../../../src/core/solve/step';
import { forAll, mazeOf, mazes, runOf } from '../../support/mazes';
import * as oracle from '../../support/oracle';

const MAY_GIVE_UP = ['left-hand', 'right-hand', 'pledge'];

const assertClose = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) < 1e-9, `${actual} ≠ ${expected}`);

for (const id of SOLVER_IDS) {
  const { diagonal, best, walks } = SOLVERS[id];

  describe(`the rules for ${id}`, () => {
    it('says "no solution" exactly when there is none, and why it gave up', () => {
      forAll(mazes(), (maze) => {
        const { status, reason, path, moves, cost } = runOf(maze, id);
        assert.equal(status === 'no-solution', !oracle.hasRoute(maze));
        assert.equal(status === 'gave-up', reason !== undefined);
        const needsDiagonals = oracle.hasRoute(maze) && !oracle.hasRoute({ ...maze, moves: 4 });
        assert.equal(reason === 'straight', needsDiagonals && !diagonal);
        if (!MAY_GIVE_UP.includes(id) && reason !== 'straight') assert.notEqual(status, 'gave-up');
        if (status !== 'solved') assert.deepEqual([path.length, moves, cost], [0, null, null]);
      });
    });

    it('takes legal moves from the start to the first goal on its way, and repeats no cell', () => {
      forAll(mazes(), (maze) => {
        const { status, path, moves, cost } = runOf(maze, id);
        if (status !== 'solved') return;
        assert.equal(path[0], maze.start);
        assert.equal(
          path.findIndex((cell) => maze.goals.includes(cell)),
          moves,
        );
        assert.equal(new Set(path).size, path.length);
        assert.equal(moves, path.length - 1);
        const taken = [...path.slice(1)].map((cell, index) =>
          oracle.movesFrom(maze.grid, path[index], diagonal ? maze.moves : 4).find(({ to }) => to === cell),
        );
        assert.ok(taken.every(Boolean));
        assertClose(
          cost,
          taken.reduce((sum, move) => sum + move.cost, 0),
        );
      });
    });

    it('marks its path, and counts what it marks', () => {
      forAll(mazes(), (maze) => {
        const { marks, path, visited, backtracked } = runOf(maze, id);
        const marked = (...states: State[]) =>
          [...marks.keys()].filter((cell) => states.includes(stateOf(marks[cell])));
        const seen = marked(State.Trail, State.Backtracked, State.Explored, State.Queued);
        assert.deepEqual(new Set(marked(State.Trail)), new Set(path));
        assert.equal(visited, seen.length);
        assert.equal(backtracked, marked(State.Backtracked).length);
        assert.ok(
          [...seen, ...marked(State.CrossedOut)].every(
            (cell) => maze.grid.isOpen(cell) && maze.grid.isRoom(cell),
          ),
        );
        assert.deepEqual(walks ? marked(State.Explored, State.Queued) : marked(State.Backtracked), []);
      });
    });

    it('makes the same run again, and leaves the maze as it was', () => {
      forAll(mazes(), (maze) => {
        const cells = maze.grid.cells.slice();
        assert.deepEqual(runOf(maze, id, { seed: 7 }), runOf(maze, id, { seed: 7 }));
        assert.deepEqual(maze.grid.cells, cells);
      });
    });

    it('takes no moves when the start is a goal', () => {
      const { status, moves, cost, visited } = runOf(mazeOf('.B.E'), id);
      assert.deepEqual([status, moves, cost, visited], ['solved', 0, 0, 1]);
    });

    it('goes deeper than any call stack, over many slices', () => {
      assert.equal(runOf(mazeOf(`S${'.'.repeat(99_999)}E`), id).moves, 100_000);
    });

    if (best) {
      it(`finds the least ${best}`, () => {
        const least: (maze: Maze) => number = best === 'moves' ? oracle.fewestMoves : oracle.leastCost;
        forAll(mazes({ size: 14 }).filter(oracle.hasRoute), (maze) =>
          assertClose(runOf(maze, id)[best], least(maze)),
        );
      });
    }
  });
}
