import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../support/editor';
import { FORK, lines } from '../support/editor/mazes';
import { expectPainted } from '../support/editor/paint';
import { useWorkbench } from './support';

const SOLVER = readFileSync('test/fixtures/programs/solver.mjs', 'utf8');
const LOG = lines('Searching', 'visit (1, 1)', 'visit (1, 2)', 'visit (1, 3)', 'visit (2, 3)');

describe("the user's own program", () => {
  const ui = useWorkbench({
    viewport: { width: 1400, height: 850 },
    files: {
      'room.maze': lines('#######', '#S..#.#', '#.#...#', '#...#E#', '#######'),
      'solve.mjs': SOLVER.replace('process.argv.slice(2)', "['pairs', 'depth-first', process.argv[2]]"),
      'fork.maze': FORK,
      'run.log': LOG,
    },
    settings: { 'maze.test.expect': 'shortest', 'maze.test.cases': 24, 'workbench.reduceMotion': 'on' },
  });
  const saved = (name: string) => eventually(() => existsSync(join(ui.workbench.folder, name)), true);

  it('is tested, from the command to the painted failure, which is tried again once it is saved', async () => {
    await ui.open('room.maze');
    await ui.workbench.open('solve.mjs');
    await ui.command('Maze: Test My Program');
    await eventually(() => ui.page.locator('.quick-input-box input').inputValue(), 'node solve.mjs {}');
    await ui.press('Enter');
    await ui.expectNotice(/has 4 moves, but the shortest has 2.*smallest maze/);
    await expectPainted(ui.page, lines('E*', '+*', 'S*'), 1);
    await ui.expectText('.test-explorer .monaco-list-row', /node solve.mjs \{\}.*\d+ of 25 passed/);
    await ui.shot('program');
    assert.match(
      readFileSync(join(ui.workbench.folder, '.vscode/settings.json'), 'utf8'),
      /"maze.program": "node solve.mjs \{\}"/,
    );

    await ui.command('File: Save');
    await saved('room-failure-1.maze');
    await ui.command('Test: Run All Tests');
    await ui.expectText('.test-explorer .monaco-list-row', /\d+ of 26 passed/);
    await ui.workbench.setSettings({ 'maze.test.expect': 'valid' });
    await ui.command('Test: Run All Tests');
    await ui.expectNotice(/All 26 answers are valid, but \d+ are not the shortest/);
    await ui.command('View: Show Explorer');
  });

  it('has its log replayed up to the fault', async () => {
    await ui.open('fork.maze');
    await ui.workbench.open('run.log');
    await ui.command('Maze: Replay My Trace');
    await ui.expectNotice(/Fault at step 4 of the log, on line 5: it runs into a wall at 3,4/);
    await ui.expectStatus(/your trace: step 0 of 2/);
    await ui.press('End');
    await expectPainted(ui.page, lines('#######', '#S**..#', '#.#!###', '#....E#', '#######'));
    await ui.shot('trace');
    await ui.press('Escape');
    await ui.expectStatus(/Your trace has a fault/);
    await ui.expectHover(2, 3, /on the trail: first reached at step 1/);
    await ui.command('Maze: Open Preview');
    await ui.expectText('body', /Fault at step 4/, await ui.workbench.webview('canvas'));
  });
});
