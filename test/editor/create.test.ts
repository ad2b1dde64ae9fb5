import assert from 'node:assert/strict';
import { STYLE_IDS } from '../../src/core/edit/styles';
import { read } from '../../src/core/read/read';
import { SHORTEST, solve } from '../../src/core/solve/solve';
import { finish } from '../../src/core/task';
import { activeEditor, closeAll, FORK, open, run } from './support';

/** The new document, and what a plain search finds in it. */
function created() {
  const { document } = activeEditor();
  assert.deepEqual([document.isUntitled, document.languageId], [true, 'maze']);
  const text = document.getText();
  const { maze, problems } = finish(read(text));
  assert.ok(maze, JSON.stringify(problems));
  return { text, grid: maze.grid, ...finish(solve(maze, SHORTEST)) };
}

describe('a new document', () => {
  afterEach(closeAll);

  it('from New Maze has the size asked for, and says how to make it again', async () => {
    await run('generate', { algorithm: 'prim', rows: 3, cols: 4, seed: 7 });
    const { text, grid, status } = created();
    assert.deepEqual([grid.rows, grid.cols, status], [7, 9, 'solved']);
    assert.match(text, /^\/\/ maze generate --algorithm prim --rows 3 --cols 4 .*--seed 7/);
  });

  it('from Open an Example can be solved', async () => {
    await run('openExample');
    assert.equal(created().status, 'solved');
  });

  for (const style of STYLE_IDS) {
    it(`from Convert To ${style} is the same maze`, async () => {
      const source = await open(FORK);
      await run('convert', style);
      assert.equal(created().moves, style === 'thin' ? 3 : 6);
      assert.equal(source.version, 1);
    });
  }
});
