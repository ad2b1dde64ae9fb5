import assert from 'node:assert/strict';
import { solve } from '../../../src/core/solve/solve';
import { SOLVER_IDS } from '../../../src/core/solve/solvers';
import { SLICE } from '../../../src/core/task';
import { mazeOf } from '../../support/mazes';

describe('a long run', () => {
  const corridor = mazeOf(`S${'.'.repeat(16 * SLICE)}E`);

  for (const solver of SOLVER_IDS) {
    it(`of ${solver} pauses every few slices of steps, with its progress`, () => {
      let steps = 0;
      for (const progress of solve(corridor, { solver, seed: 1 }, () => steps++)) {
        assert.ok(progress >= 0 && progress <= 1);
        assert.ok(steps <= 4 * SLICE, `${steps} steps without a pause`);
        steps = 0;
      }
      assert.ok(steps <= 4 * SLICE);
    });
  }
});
