import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Maze } from '../../src/core/maze/maze';
import { SOLVER_IDS } from '../../src/core/solve/solvers';
import { readingOf } from '../core/edit/forms';
import { runOf } from '../support/mazes';
import { FIXTURES, maze } from './run';

const PROGRAMS = { console: '--solver dfs --format matrix', map: '--solver backtrack --format marks' };

for (const [program, flags] of Object.entries(PROGRAMS)) {
  describe(`the ${program} program's output`, () => {
    const folder = join(FIXTURES, 'reference', program);
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.txt'))) {
      it(`is matched, and passes the check, for ${file}`, () => {
        const out = file.replace('.txt', '.out');
        assert.equal(
          maze(`solve ${file} ${flags}`, '', folder).stdout,
          readFileSync(join(folder, out), 'utf8'),
        );
        assert.match(maze(`check ${file} --route @${out} --format summary`, '', folder).stdout, /^Valid/);
      });
    }
  });
}

describe('the awkward inputs', () => {
  const textOf = (file: string) => readFileSync(join(FIXTURES, 'inputs', file), 'utf8');
  const json = (args: string) => JSON.parse(maze(`${args} --format json`).stdout);
  const MESSAGES: Record<string, RegExp> = {
    'goal-in-wall.maze': /The goal, .* is in a wall/,
    'stray-character.maze': /:2:5: .* "\?" is floor or wall/,
    'two-starts.maze': /at \d+,\d+ and at \d+,\d+/,
    'no-endpoints.maze': /--start ROW,COL and --goal ROW,COL/,
    'dropped-cell.maze': /Line 3 is one cell short/,
  };

  for (const line of textOf('expected.tsv').trim().split('\n').slice(1)) {
    const [file, exit, shortest] = line.split('\t');
    it(`${file} exits with ${exit}`, () => {
      const { status, stdout, stderr } = maze(`solve ${file} --solver bfs --format json`);
      assert.equal(status, +exit);
      if (status !== 2) return assert.equal(JSON.parse(stdout).moves, shortest ? +shortest : null);
      assert.equal(stdout, '');
      assert.match(stderr, new RegExp(`^${file}:\\d+:\\d+: `));
      assert.match(stderr, MESSAGES[file]);
    });

    if (exit === '2') continue;
    it(`${file} gets a true answer from every solver`, () => {
      const given = readingOf(textOf(file)).maze as Maze;
      for (const solver of SOLVER_IDS) {
        const { status, path, passages } = runOf(given, solver);
        const mayGiveUp = exit === '0' && /hand|pledge/.test(solver) && file !== 'detour-loop.maze';
        if (status === 'gave-up' && (mayGiveUp || solver === 'pledge')) continue;
        assert.equal(status, exit === '0' ? 'solved' : 'no-solution', solver);
        assert.equal(new Set(path).size, path.length);
        assert.equal(path.length === 0, exit === '1');
        path.forEach((cell, index) => {
          assert.ok(index === 0 || given.grid.deltas.slice(0, 4).includes(cell - path[index - 1]));
          assert.ok([0, 1, 2, 3].every((direction) => (passages?.walked(cell, direction) ?? 0) <= 2));
        });
      }
    });
  }

  it('make both one-hand rules give up at an island', () => {
    for (const hand of ['left', 'right']) {
      const { status, stdout } = maze(`solve island-goal.maze --solver ${hand}-hand --format summary`);
      assert.equal(status, 3);
      assert.match(stdout, /^\w+-hand gave up: .* A route exists/);
    }
  });

  it('are classified', () => {
    const kinds = ['island-goal', 'detour-loop'].map((name) => json(`analyze ${name}.maze`));
    assert.deepEqual(
      kinds.map(({ connectivity, loopAroundGoal }) => [connectivity, loopAroundGoal]),
      [
        ['multiply', true],
        ['multiply', false],
      ],
    );
    assert.equal(json('analyze walled-off.maze').wallsToOpen.length, 1);
  });

  it('have their endpoints where they should be', () => {
    assert.deepEqual(json('solve wide.maze').goals, [[2, 13]]);
    assert.equal(json('solve start-is-goal.maze').path.length, 1);
    assert.match(
      maze('solve many-exits.maze').stdout,
      /\(1 is wall; from the gap at 3,1 to the last row\)\n$/,
    );
  });
});
