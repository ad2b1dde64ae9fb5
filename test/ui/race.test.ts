import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../support/editor';
import { FORK, lines } from '../support/editor/mazes';
import { Canvas } from './canvas';
import { useWorkbench } from './support';

const example = (name: string) => readFileSync(join('examples', name), 'utf8');
const THEMES = [
  'Default Dark Modern',
  'Default Light Modern',
  'Default High Contrast',
  'Default High Contrast Light',
];

describe('pictures that teach', () => {
  const ui = useWorkbench({
    files: {
      'fork.maze': FORK,
      'room.maze': lines('S.......', '........', '........', '........', 'E.......'),
      'log.txt': 'visit (1, 1)\nvisit (2, 1)\nvisit (3, 1)\nvisit (3, 2)\n',
      ...Object.fromEntries(
        ['terrain.maze', 'island.maze', 'thin-walls.maze'].map((name) => [name, example(name)]),
      ),
    },
    settings: { 'workbench.reduceMotion': 'on' },
  });

  async function race(...toggled: string[]) {
    await ui.command('Mazes: Race Solvers');
    await ui.expectText('.quick-input-title', /two to four/);
    for (const label of toggled) {
      await ui.page.locator('.quick-input-box input').fill(label);
      await ui.page
        .locator('.quick-input-list .monaco-list-row', { hasText: label })
        .first()
        .getByRole('checkbox')
        .click();
    }
    await ui.page.getByRole('button', { name: 'OK', exact: true }).click();
    await ui.expectStatus(/Race: step 0 of/);
    return Canvas.find(ui.workbench);
  }

  async function preview(file: string, solver: string) {
    await ui.open(file);
    await ui.selectSolver(solver);
    await ui.command('Maze: Open Preview');
    return Canvas.find(ui.workbench);
  }

  async function save(kind: string, name: string, then?: string) {
    await ui.command('Maze: Export as SVG, PNG or GIF');
    await ui.choose(kind);
    if (then) await ui.choose(then);
    await eventually(
      () => ui.page.locator('.quick-input-box input').inputValue(),
      join(ui.workbench.folder, name),
    );
    await ui.page.getByRole('button', { name: 'OK', exact: true }).click();
  }

  async function saved(name: string) {
    await ui.expectNotice(new RegExp(`Saved .*${name}`));
    return readFileSync(join(ui.workbench.folder, name), 'latin1');
  }

  it('number the cells as of the step, in the preview, in hover and in the queue', async () => {
    const canvas = await preview('fork.maze', 'bfs');
    await ui.command('Maze: Replay');
    await ui.expectStatus(/step 0 of/);
    await ui.press('.', '.', '.', '.', '.');
    await ui.expectText('.sidebar .monaco-list-row', /^3,21 move from the start\n2,42 moves from the start$/);
    await eventually(() => canvas.texts(), '0 1 2 1');
    await canvas.frame.selectOption('#numbers', 'order');
    await eventually(() => canvas.texts(), '1 2');
    await canvas.point(2, 3);
    await ui.expectText('#tooltip', /6 = cost 1 \+ estimate 5, 1 move from the start, visit 2/, canvas.frame);
    await canvas.frame.selectOption('#numbers', 'none');
    await eventually(() => canvas.texts(), '');
  });

  it('race solvers under one slider and one set of keys, and follow an edit', async () => {
    await ui.open('fork.maze');
    const { frame } = await race();
    await ui.expectText('.lane h2', /^bfs\ndfs\nastar$/, frame);
    await ui.press('.', '.', '.');
    await ui.expectText(
      '.counts',
      /^step 3, 5 reached, 2 waiting\nstep 3, 4 reached, 0 backtracked\nstep 3, 5 reached, 2 waiting$/,
      frame,
    );
    await ui.press('End');
    await ui.expectText('.lane h2', /^bfs: done first\ndfs: done third\nastar: done first$/, frame);
    await ui.command('View: Focus First Editor Group');
    await ui.workbench.goTo(4, 4);
    await ui.press('Delete', '#');
    await ui.expectText('.counts', /^(no solution.*\n?){3}$/, frame);
    await ui.press('Backspace', 'Space');
    await ui.expectText('.counts', /^(6 moves.*\n?){3}$/, frame);
    await ui.press('Escape');
    await eventually(() => frame.locator('.lane').count(), 1);
  });

  it('take a race to the step at which its first lane reaches the cursor', async () => {
    await ui.open('fork.maze');
    await race();
    await ui.command('View: Focus First Editor Group');
    await ui.workbench.goTo(2, 5);
    await ui.command('Maze: Go to the Step That Reaches the Cursor');
    // bfs queues that cell at its fourth visit, which is the ninth step of its own replay.
    await ui.expectStatus(/Race: step 4 of/);
  });

  it('keep their place in a race through a passing edit, and come back after a reload', async () => {
    await ui.open('fork.maze');
    await race();
    await ui.press('.', '.', '.', '.', '.');
    await ui.command('View: Focus First Editor Group');
    await ui.workbench.goTo(2, 4);
    await ui.command('Maze: Toggle Wall');
    await ui.workbench.goTo(3, 2);
    await ui.command('Maze: Toggle Wall');
    await ui.expectStatus(/step 2 of 2/);
    await ui.command('File: Revert File');
    await ui.expectStatus(/step 5 of/);
    await Promise.all([ui.page.waitForEvent('load'), ui.command('Developer: Reload Window')]);
    await ui.expectText('.lane h2', /^bfs\ndfs\nastar$/, (await Canvas.find(ui.workbench)).frame);
  });

  it("race a program's trace", async () => {
    await ui.open('fork.maze');
    await ui.workbench.open('log.txt');
    const { frame } = await race('astar', 'My trace');
    await ui.press('End');
    await ui.expectText('.lane h2', /^your trace\nbfs: done first\ndfs: done second$/, frame);
  });

  it('race the rows that are ticked in Compare, and export that', async () => {
    await ui.open('fork.maze');
    await ui.command('Maze: Compare All Methods');
    const table = await ui.workbench.webview('#race');
    await table.check('#tick-greedy');
    assert.ok(await table.isDisabled('#race'));
    await table.check('#tick-tremaux');
    await ui.shot('compare');
    await table.click('#race');
    await ui.expectText('.lane h2', /^greedy\ntremaux$/, (await Canvas.find(ui.workbench)).frame);
    await save('Animated GIF of the race', 'fork-race.gif');
    assert.match(await saved('fork-race.gif'), /^GIF89a/);
    await save('SVG of this step', 'fork-step-0.svg');
    assert.match(await saved('fork-step-0.svg'), />greedy<.*>tremaux</s);
  });

  it('say that there is no route before a solution is exported', async () => {
    await ui.open('island.maze');
    await ui.selectSolver('left-hand');
    await save('SVG with the solution', 'island-unsolved.svg', 'Export it without a route');
    assert.match(await saved('island-unsolved.svg'), /left-hand gave up/);
    await save('SVG with the solution', 'island-solved.svg', 'Export the route that bfs finds');
    assert.match(await saved('island-solved.svg'), /Solved in \d+ moves by bfs/);
  });

  it('save a key beside its worksheet, and ask where one is there already', async () => {
    await ui.open('fork.maze');
    await save('SVG worksheet and its key', 'fork-worksheet.svg');
    assert.match(await saved('fork-key.svg'), /Key: /);
    const key = join(ui.workbench.folder, 'fork-key.png');
    writeFileSync(key, 'mine');
    await save('PNG worksheet and its key', 'fork-worksheet.png');
    await eventually(() => ui.page.locator('.quick-input-box input').inputValue(), key);
    assert.equal(readFileSync(key, 'utf8'), 'mine');
  });

  it('offer the race to one who types it under Maze', async () => {
    await ui.open('fork.maze');
    await ui.press('F1');
    await ui.page.keyboard.type('Maze: Race Solvers');
    await ui.expectText('.quick-input-list .monaco-list-row.focused .label-name', /Race Solvers/);
  });

  it('group the solvers, the commonly taught first', async () => {
    await ui.open('fork.maze');
    await ui.command('Maze: Switch Solver');
    await ui.expectText('.quick-input-list-separator', /^Commonly taught/);
    await ui.shot('solvers');
  });

  for (const theme of THEMES) {
    it(`are drawn in ${theme}`, async () => {
      await ui.workbench.setSettings({ 'workbench.colorTheme': theme });
      if (await ui.page.locator('.part.sidebar').isVisible())
        await ui.command('View: Close Primary Side Bar');
      for (const [file, solver, legend] of [
        ['room.maze', 'backtrack', /Path/],
        ['terrain.maze', 'astar', /Cost to enter/],
        ['island.maze', 'flood-fill', /Wall not yet seen/],
        ['thin-walls.maze', 'tremaux', /Backtracked/],
      ] as const) {
        await ui.closeAll();
        const canvas = await preview(file, solver);
        await ui.expectText('#legend', legend, canvas.frame);
        await eventually(async () => (await canvas.countPixels('path')) > 500, true);
        if (file === 'room.maze')
          assert.ok(
            (await ui.page
              .locator('.view-overlays .cdr')
              .evaluateAll(
                (all) => all.filter((part) => getComputedStyle(part).borderLeftWidth === '3px').length,
              )) > 10,
          );
        await ui.shot(`${file} ${theme}`);
      }
      await ui.closeAll();
      await ui.open('island.maze');
      const { frame } = await race('greedy');
      await frame.locator('#step').fill('90');
      await ui.expectText('.counts', /step 90/, frame);
      await ui.shot(`race ${theme}`);
    });
  }
});
