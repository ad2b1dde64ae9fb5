import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../support/editor';
import { hasDisplay } from '../support/editor/desktop';
import { FORK, FORK_PLAIN, FORK_SOLVED, lines } from '../support/editor/mazes';
import { expectPainted } from '../support/editor/paint';
import { useWorkbench } from './support';

const withCrlf = (text: string) => text.replaceAll('\n', '\r\n');

describe(`what differs between systems, in ${hasDisplay ? 'desktop VS Code' : 'code-server'}`, () => {
  const ui = useWorkbench({
    desktop: hasDisplay,
    files: {
      'fork.maze': FORK,
      'route.txt': withCrlf('R L D D\nR R R R\n'),
      'my mazes/crlf.maze': withCrlf(FORK),
    },
    // With reduced motion a replay waits at its first step.
    settings: { 'workbench.reduceMotion': 'on' },
  });
  const onDisk = (name: string) => readFileSync(join(ui.workbench.folder, name), 'utf8');

  it('the keys solve, switch the solver and clear', async () => {
    await ui.open('fork.maze');
    await ui.press('ControlOrMeta+Enter');
    await expectPainted(ui.page, FORK_SOLVED);
    await ui.press('Control+Shift+Backspace');
    await expectPainted(ui.page, FORK_PLAIN);
    await ui.press('ControlOrMeta+Shift+Enter');
    await ui.page.getByPlaceholder('Select a solver').fill('bfs');
    await ui.choose('bfs');
    await ui.expectStatus(/^bfs: 6 moves/);
  });

  it('the keys step through a replay', async () => {
    await ui.open('fork.maze');
    await ui.command('Maze: Replay');
    await ui.expectStatus(/step 0 of/);
    await ui.press('.', '.', ',');
    await ui.expectStatus(/step 1 of/);
    await ui.press('Escape');
    await ui.expectStatus(/6 moves/);
  });

  it('a route that is copied from another file is checked', async () => {
    await ui.workbench.open('route.txt');
    await ui.press('ControlOrMeta+a', 'ControlOrMeta+c');
    await ui.command('View: Close Editor');
    await ui.open('fork.maze');
    await ui.command('Maze: Check My Route');
    await ui.expectNotice(/Valid: 8 moves/);
  });

  it('an edit is saved with the line ends of its file, and so is its undoing', async () => {
    const name = 'my mazes/crlf.maze';
    await ui.open(name);
    await ui.workbench.goTo(3, 6);
    await ui.press('Alt+Enter');
    await expectPainted(ui.page, lines('#######', '#S....#', '#.###.#', '#....E#', '#######'));
    await ui.press('ControlOrMeta+s');
    await eventually(() => onDisk(name), withCrlf(FORK.replace('# #####', '# ### #')));
    await ui.press('ControlOrMeta+z');
    await expectPainted(ui.page, FORK_PLAIN);
    await ui.press('ControlOrMeta+s');
    await eventually(() => onDisk(name), withCrlf(FORK));
  });

  it('a picture is saved beside its maze', async () => {
    await ui.open('my mazes/crlf.maze');
    await ui.command('Maze: Export as SVG, PNG or GIF');
    await ui.choose('SVG of the maze alone');
    await eventually(() => ui.page.locator('.quick-input-box input').inputValue(), /my mazes[\\/]crlf\.svg$/);
    await ui.page.getByRole('button', { name: 'OK', exact: true }).click();
    await ui.expectNotice(/Saved crlf\.svg/);
    assert.match(onDisk('my mazes/crlf.svg'), /<svg/);
  });
});
