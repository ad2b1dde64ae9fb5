import assert from 'node:assert/strict';
import { eventually } from '../support/editor';
import { FORK, FORK_PLAIN, FORK_SOLVED, lines } from '../support/editor/mazes';
import { expectPainted } from '../support/editor/paint';
import { Canvas } from './canvas';
import { useWorkbench } from './support';

describe('the preview', () => {
  const ui = useWorkbench({ files: { 'fork.maze': FORK }, settings: { 'workbench.reduceMotion': 'on' } });
  let canvas: Canvas;

  beforeEach(async () => {
    await ui.open('fork.maze');
    await ui.command('Maze: Open Preview');
    canvas = await Canvas.find(ui.workbench);
  });

  it('draws the run, tells of a cell, and reveals it at a click', async () => {
    await canvas.expectColour([3, 3], 'wall');
    await canvas.expectColour([4, 3], 'path', false);
    await canvas.frame.click('#solve');
    await canvas.expectColour([4, 3], 'path');
    await expectPainted(ui.page, FORK_SOLVED);
    await ui.expectText('#caption', /^Solved in 6 moves by backtrack/, canvas.frame);
    await ui.expectText('#legend li', /Path\nBacktracked/, canvas.frame);
    await canvas.point(4, 3);
    await ui.expectText('#tooltip', /4,3 · maze\[3\]\[2\].*on the path, move 3 of 6/, canvas.frame);
    await canvas.drag([2, 5]);
    await ui.command('View: Focus First Editor Group');
    await ui.expectText('[id="status.editor.selection"]', /Ln 2, Col 5/);
  });

  it('replays by its slider and its buttons, in step with the text', async () => {
    await canvas.frame.click('#solve');
    await canvas.frame.locator('#step').fill('3');
    await ui.expectText('#caption', /^Step 3:/, canvas.frame);
    await canvas.expectColour([2, 4], 'path');
    await canvas.expectColour([4, 3], 'path', false);
    await expectPainted(ui.page, FORK_PLAIN.replace('S...', 'S***'));
    for (const step of [2, 1]) {
      await canvas.frame.click('#back');
      await ui.expectText('#caption', new RegExp(`^Step ${step}:`), canvas.frame);
    }
    await canvas.expectColour([2, 4], 'path', false);
    await canvas.frame.click('#play');
    await ui.expectText('#caption', /The route is found/, canvas.frame);
    await canvas.expectColour([4, 3], 'path');
  });

  it('draws a stroke as one edit, which is undone and redone from there', async () => {
    const drawn = FORK_PLAIN.replace('S....', 'S.###');
    await canvas.frame.click('#draw');
    await canvas.drag([2, 4], [2, 6]);
    await expectPainted(ui.page, drawn);
    await canvas.expectColour([2, 5], 'wall');
    await ui.press('ControlOrMeta+z');
    await expectPainted(ui.page, FORK_PLAIN);
    await canvas.expectColour([2, 5], 'wall', false);
    await ui.page.locator('.editor-group-container.active .tab', { hasText: 'Preview' }).waitFor();
    await eventually(() => canvas.frame.evaluate(() => document.hasFocus()), true);
    await ui.press('ControlOrMeta+Shift+Z');
    await expectPainted(ui.page, drawn);
  });

  it('keeps both of two strokes that come at once', async () => {
    await canvas.frame.click('#draw');
    await canvas.clickAtOnce([2, 4], [2, 6]);
    await expectPainted(ui.page, FORK_PLAIN.replace('S....', 'S.#.#'));
  });

  it('moves the goal by a drag, as one edit', async () => {
    await canvas.drag([4, 6], [2, 6]);
    await expectPainted(ui.page, lines('#######', '#S...E#', '#.#####', '#.....#', '#######'));
    await ui.command('View: Focus First Editor Group');
    await ui.press('ControlOrMeta+z');
    await expectPainted(ui.page, FORK_PLAIN);
  });

  it('says why an endpoint that is dropped on a wall stays', async () => {
    await canvas.drag([4, 6], [3, 6]);
    await ui.expectNotice(/wall/);
    await expectPainted(ui.page, FORK_PLAIN);
  });

  it("keeps its slider in place when a replay begins, and takes the replay's keys", async () => {
    await ui.command('View: Close Primary Side Bar');
    await ui.command('Maze: Solve');
    await ui.expectStatus(/6 moves/);
    const slider = (await ui.workbench.webview('canvas')).locator('input[type=range]');
    const box = await slider.boundingBox();
    await slider.click({ position: { x: 1, y: box.height / 2 } });
    await ui.expectStatus(/step 0 of/);
    await ui.press('.', '.');
    await ui.expectStatus(/step 2 of/);
    assert.deepEqual(await slider.boundingBox(), box);
  });

  it('zooms and fits', async () => {
    const fitted = await canvas.scale();
    await canvas.frame.click('#zoom-in');
    await eventually(async () => (await canvas.scale()) > fitted, true);
    await canvas.frame.click('#fit');
    await eventually(() => canvas.scale(), fitted);
  });

  it('comes back after a reload', async () => {
    await Promise.all([ui.page.waitForEvent('load'), ui.command('Developer: Reload Window')]);
    canvas = await Canvas.find(ui.workbench);
    await canvas.expectColour([3, 3], 'wall');
    await canvas.frame.click('#solve');
    await canvas.expectColour([4, 3], 'path');
  });
});
