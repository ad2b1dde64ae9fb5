import assert from 'node:assert/strict';
import { newMaze } from '../../src/core/edit/new-maze';
import { DEFAULT_RECIPE } from '../../src/core/generate/generate';
import { finish } from '../../src/core/task';
import { eventually } from '../support/editor';
import { FORK, FORK_SOLVED } from '../support/editor/mazes';
import { expectPainted, painted } from '../support/editor/paint';
import { Canvas } from './canvas';
import { useWorkbench } from './support';

const square = (algorithm: 'eller' | 'blank', rooms: number) =>
  finish(newMaze({ ...DEFAULT_RECIPE, algorithm, rows: rooms, cols: rooms }, 'hash'));

describe('under strain', () => {
  const ui = useWorkbench(() => ({
    settings: { 'workbench.editorLargeFileConfirmation': 100 },
    files: {
      'fork.maze': FORK,
      'large.maze': square('eller', 1000),
      'empty.maze': square('blank', 1000),
      'huge.maze': square('eller', 2000),
      'withheld.maze': `${'#'.repeat(7999)}\n`.repeat(6600),
    },
  }));
  const patches = () => ui.page.locator('.view-overlays .cdr').count();

  for (const name of ['large.maze', 'empty.maze']) {
    it(`solves ${name}, of 2,001 x 2,001, and paints only what is in view`, async () => {
      await ui.open(name);
      for (const solver of ['backtrack', 'dfs', 'tremaux', 'bfs']) {
        await ui.selectSolver(solver);
        await ui.expectStatus(new RegExp(`^${solver}: \\d+ moves`));
      }
      await eventually(async () => (await patches()) > 30, true);
      assert.ok((await patches()) < 12_000);
    });
  }

  it('ends on the result of the last text, after fast typing during a solve', async () => {
    await ui.open('empty.maze');
    await ui.workbench.goTo(3, 3);
    await ui.press('ControlOrMeta+Enter');
    for (let round = 0; round < 5; round++) await ui.press('#', 'Backspace');
    await ui.press('Delete', '#', 'ArrowDown', 'Home', 'ArrowRight', 'Delete', '#');
    await ui.expectStatus(/No solution/);
    await ui.page.locator('.squiggly-warning').waitFor();
  });

  it('pauses a replay of millions of steps, with the cells round the walker painted', async () => {
    await ui.open('large.maze');
    await ui.command('Maze: Replay');
    await ui.expectStatus(/step \d{5,} of/);
    await ui.press('Space');
    await ui.page.locator('.statusbar .codicon-debug-pause').waitFor();
    await eventually(async () => (await patches()) > 1000, true);
  });

  it('shows the progress of long work, which can be cancelled', async () => {
    await ui.command('Maze: New Maze');
    await ui.choose('aldous-broder');
    await ui.answer('Size', '3500');
    await ui.choose('Create');
    await ui.expectNotice(/Making the maze/);
    await ui.page.locator('.notification-list-item .monaco-button', { hasText: 'Cancel' }).click();
    await ui.expectNotice(/^$/);
    assert.equal(await ui.page.locator('.tabs-container .tab').count(), 0);
  });

  it('draws 4,001 x 4,001 in the preview, with the route in sight', async () => {
    await ui.open('huge.maze');
    await ui.command('Maze: Open Preview');
    const canvas = await Canvas.find(ui.workbench);
    assert.ok((await canvas.scale()) < 0.2);
    assert.equal(await canvas.countPixels('path'), 0);
    await canvas.frame.click('#solve');
    await eventually(async () => (await canvas.countPixels('path')) > 400, true);
  });

  it('points to the command line for a file that the editor withholds', async () => {
    await ui.workbench.open('withheld.maze');
    await ui.page.locator('.editor-actions [aria-label^="Solve"]').click();
    await ui.expectNotice(/over 50 MB.*terminal/);
  });

  it('keeps its paint through a change of theme, and drops it with the language', async () => {
    await ui.open('fork.maze');
    await ui.press('ControlOrMeta+Enter');
    await ui.workbench.setSettings({ 'workbench.colorTheme': 'Default High Contrast Light' });
    await expectPainted(ui.page, FORK_SOLVED);
    await ui.command('Change Language Mode');
    await ui.page.getByPlaceholder('Select Language Mode').fill('Ini');
    await ui.choose('Ini');
    await eventually(() => painted(ui.page), '');
  });
});
