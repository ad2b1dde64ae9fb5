import assert from 'node:assert/strict';
import { join } from 'node:path';
import { checkNeed, solveFile, tableOf } from '../support/needs';

const FOLDER = join(__dirname, '../fixtures/reading');

describe('files that are easy to misread', () => {
  for (const row of tableOf(FOLDER)) it(`${row.path}: ${row.need}`, () => checkNeed(FOLDER, row));

  it('are refused by their cause', () => {
    const causes = {
      'gbk.txt': /not UTF-8/,
      'goal-in-wall.json': /goal, 3,1, is in a wall/,
      'lying-header.txt': /99999 x 99999/,
      'one-line-board.txt': /one line/,
      'three-d-cases.txt': /three dimensions/,
    };
    for (const [path, cause] of Object.entries(causes))
      assert.match(solveFile(FOLDER, path, []).stderr, cause);
  });

  it('are asked about in a line for each choice', () => {
    const { status, stdout, stderr } = solveFile(FOLDER, 'one-is-floor.txt', []);
    assert.deepEqual([status, stdout], [2, '']);
    assert.deepEqual(stderr.trimEnd().split('\n'), [
      'one-is-floor.txt:1:1: It is not clear which digit is wall. Choose one:',
      '  --walls 0  1 is floor, from the top left to the bottom right',
      '  --walls 1  0 is floor, from the gap at 1,2 to the gap at 4,3',
    ]);
  });
});
