import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, until } from '../support/editor';
import { Cleanup } from '../support/editor/cleanup';
import { FORK, FORK_SOLVED } from '../support/editor/mazes';
import { expectPainted, painted } from '../support/editor/paint';
import { run } from '../support/tools';
import { Canvas } from './canvas';
import { useWorkbench } from './support';

const reference = (name: string) => readFileSync(join(__dirname, '../fixtures/reference', name));

describe('the packaged extension, in a clean and untrusted editor', () => {
  const ui = useWorkbench(() => {
    const vsix = join(new Cleanup().temporaryFolder(), 'maze-lab.vsix');
    run('npm', ['run', 'package', '--', '--out', vsix]);
    const files = {
      'Map.txt': reference('map/01.txt'),
      'console.txt': reference('console/01.txt'),
      'closed.txt': reference('console/09.txt'),
    };
    const settings = { 'workbench.quickOpen.closeOnFocusLost': false, 'workbench.reduceMotion': 'on' };
    return { vsix, files, settings, untrusted: true, viewport: { width: 1800, height: 900 } };
  });

  async function solve(name: string): Promise<void> {
    await ui.workbench.open(name);
    await ui.command('Maze: Solve');
  }

  // First, as the editor never ticks off a step that was done before it had loaded the walkthrough.
  it('leads through Get Started', async () => {
    const step = (id: string) => ui.page.locator(`.getting-started-step[data-step-id$="#${id}"]`);
    const expectDone = (id: string) => step(id).locator('.codicon.complete').waitFor();
    const follow = async (id: string) => {
      if ((await step(id).getAttribute('aria-expanded')) !== 'true')
        await step(id).locator('.step-title').click();
      await step(id).locator('.monaco-button').click();
    };
    // The walkthrough takes the focus when it likes, so the maze is worked with the pointer.
    const mark = (symbol: string) => ui.page.locator('.view-line').getByText(symbol, { exact: true });

    await ui.command('Welcome: Open Walkthrough...');
    await ui.choose('Get Started with Maze Lab');
    await follow('open');
    await ui.expectStatus(/^17 × 23/, 'reading');
    await follow('solve');
    await ui.expectStatus(/^backtrack: \d+ moves/);
    await mark('S').hover();
    await ui.expectText('.monaco-hover', /on the path/);
    await follow('switch');
    await ui.page.getByPlaceholder('Select a solver').fill('bfs');
    await ui.choose('bfs');
    await follow('replay');
    await ui.expectStatus(/^bfs: step/);
    const goal = await until('the goal', async () => (await mark('E').boundingBox()) ?? false);
    await ui.page.mouse.click(goal.x + 2, goal.y - goal.height / 2);
    await follow('break');
    await ui.expectStatus(/No solution/);
    await follow('mend');
    await ui.expectStatus(/^bfs: \d+ moves/);
    for (const id of ['open', 'solve', 'hover', 'switch', 'replay', 'break', 'mend']) await expectDone(id);
  });

  it('has a page and a changelog with no broken picture', async () => {
    await ui.command('View: Show Extensions');
    await ui.page.locator('.extension-list-item', { hasText: 'Maze Lab' }).click();
    for (const [tab, file] of [
      ['Details', 'README.md'],
      ['Changelog', 'CHANGELOG.md'],
    ]) {
      await ui.page.locator('.extension-editor .navbar').getByText(tab).click();
      const [title] = /(?<=^# ).*/.exec(readFileSync(file, 'utf8'));
      const page = await ui.workbench.webview(`h1:text-is("${title}")`);
      const broken = (all: HTMLImageElement[]) =>
        all.filter((one) => !one.naturalWidth).map(({ alt }) => alt);
      assert.deepEqual(await page.locator('img').evaluateAll(broken), []);
    }
    await ui.command('View: Show Explorer');
  });

  it('solves Map.txt', async () => {
    await ui.expectText('[id^="status.workspaceTrust"]', /Restricted Mode/);
    await solve('Map.txt');
    await eventually(() => painted(ui.page), /^##\*{14}bb#\nSS\*\*##\.{4}\*{6}###$/m);
    await ui.expectHover(3, 3, /on the path, move 1 of \d+/);
  });

  it('solves a grid of 1s and 2s with its size and endpoints', async () => {
    await solve('console.txt');
    await ui.expectStatus(/^dfs: \d+ moves/);
    await eventually(() => painted(ui.page), /^\*{5}\n\*\*##\*$/m);
    await ui.expectHover(3, 1, /on the path/);
  });

  it('runs no program', async () => {
    await ui.command('Maze: Test My Program');
    await ui.expectNotice(/Trust this workspace first/);
  });

  it('says that there is no solution', async () => {
    await solve('closed.txt');
    await ui.expectStatus(/No solution/);
    await ui.page.locator('.squiggly-warning').waitFor();
  });
});

describe('the web extension', () => {
  const ui = useWorkbench({ web: true, files: { 'fork.maze': FORK } });

  it('solves and previews in a worker that has no `process`', async () => {
    await ui.open('fork.maze');
    await ui.command('Maze: Solve');
    await expectPainted(ui.page, FORK_SOLVED);
    await ui.expectHover(4, 3, /on the path/);
    await ui.command('Maze: Open Preview');
    await (await Canvas.find(ui.workbench)).expectColour([4, 3], 'path');

    assert.match(await ui.workbench.hostLog(), /_doActivateExtension maze-lab\.maze-lab/);
    const hosts = [];
    for (const worker of ui.page.workers()) {
      const [name, process] = await worker.evaluate<string[]>('[self.name, typeof process]');
      if (/ExtensionHost/i.test(name)) hosts.push(process);
    }
    assert.deepEqual(hosts, ['undefined']);
  });
});
