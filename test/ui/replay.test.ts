import { eventually } from '../support/editor';
import { FORK, FORK_PLAIN, FORK_SOLVED, lines } from '../support/editor/mazes';
import { expectPainted } from '../support/editor/paint';
import { useWorkbench } from './support';

const TALL = lines('###', '#S#', ...Array<string>(200).fill('# #'), '#E#', '###');

describe('Replay', () => {
  // With reduced motion a replay waits at its first step.
  const ui = useWorkbench({
    files: { 'fork.maze': FORK, 'tall.maze': TALL },
    settings: { 'workbench.reduceMotion': 'on' },
  });
  const withTopRow = (row: string) => lines('#######', row, '#.#####', '#....E#', '#######');
  const SIDE = '.sidebar .pane-body';

  /** The walker and the narration are drawn by style sheets. */
  const drawn = (part: '::before' | '::after') =>
    ui.page
      .locator('.view-line span')
      .evaluateAll((spans, part) => spans.map((span) => getComputedStyle(span, part).content).join(), part);

  async function begin(solver?: string): Promise<void> {
    await ui.open('fork.maze');
    if (solver) await ui.selectSolver(solver);
    await ui.command('Maze: Replay');
    await ui.expectStatus(/step 0 of/);
  }

  it('steps forward and back by key, and tells each step', async () => {
    await begin();
    await expectPainted(ui.page, FORK_PLAIN);
    await ui.press('.', '.');
    await expectPainted(ui.page, withTopRow('#S**..#'));
    await eventually(() => drawn('::after'), /Step 2: up is a wall, right is open: move right to 2,4/);
    await eventually(() => drawn('::before'), /▶/);
    await ui.press('/');
    await expectPainted(ui.page, withTopRow('#S***b#'));
    await eventually(() => drawn('::after'), /Dead end: back to 2,5/);
    await ui.press(',', ',');
    await expectPainted(ui.page, withTopRow('#S***.#'));
    await ui.press('End');
    await expectPainted(ui.page, FORK_SOLVED);
    await ui.press('Home');
    await expectPainted(ui.page, FORK_PLAIN);
  });

  it('goes to the cell at the cursor, plays to the end, and gives the keys back', async () => {
    await begin();
    await ui.workbench.goTo(3, 2);
    await ui.press('Enter', '=');
    await ui.expectStatus(/step 9 of 14, 12 a second/);
    await ui.press('Space');
    await ui.expectStatus(/step 14 of 14/);
    await ui.press('Escape');
    await ui.expectStatus(/6 moves/);
    await eventually(() => drawn('::after'), /^(none,?)+$/);
    await ui.press('.');
    await ui.page.locator('.tab.dirty').waitFor();
  });

  it('lists the stack in the side view, where a click reveals the cell', async () => {
    await begin();
    await ui.press('.', '.');
    await ui.expectText(`${SIDE} .monaco-list-row`, /^2,4.*visit 3\n2,3.*visit 2\n2,2.*visit 1$/);
    await ui.page.locator(`${SIDE} .monaco-list-row`, { hasText: '2,3' }).click();
    await ui.expectText('[id="status.editor.selection"]', /Ln 2, Col 3/);
    await ui.press('.');
    await ui.expectStatus(/step 3 of/);
  });

  it('takes its keys by their place, on a Russian layout too', async () => {
    await begin();
    const keyboard = await ui.page.context().newCDPSession(ui.page);
    const key = { key: 'ю', code: 'Period', windowsVirtualKeyCode: 190 };
    await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', text: 'ю', ...key });
    await keyboard.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
    await ui.expectStatus(/step 1 of/);
  });

  it('goes on after an export that is cancelled', async () => {
    await begin();
    await ui.press('.');
    await ui.command('Maze: Export as SVG, PNG or GIF');
    await ui.choose('SVG with the solution');
    await ui.page.getByRole('button', { name: 'OK', exact: true }).waitFor();
    await ui.press('Escape');
    await ui.page.locator('.quick-input-widget').waitFor({ state: 'hidden' });
    await ui.press('.');
    await ui.expectStatus(/step 2 of/);
  });

  it('leaves the view alone until the walker moves', async () => {
    await ui.open('tall.maze');
    await ui.command('Maze: Replay');
    await ui.expectStatus(/step 0 of/);
    await ui.workbench.goTo(200, 2);
    await ui.press('=');
    await ui.expectStatus(/16 a second/);
    await ui.expectText('.line-numbers', /^200$/m);
    await ui.press('.');
    await ui.expectText('.line-numbers', /^3$/m);
  });

  it('names the solver that is playing, whatever the setting becomes', async () => {
    await begin();
    await ui.workbench.setSettings({ 'maze.solver': 'bfs' });
    await ui.press('.');
    await ui.expectStatus(/backtrack: step 1 of/);
    await ui.workbench.setSettings({ 'maze.solver': 'backtrack' });
  });

  it('lists the queue of a search, and ends at an edit', async () => {
    await begin('bfs');
    await ui.press('.', '.', '.');
    await expectPainted(ui.page, lines('#######', '#Sq...#', '#q#####', '#....E#', '#######'));
    await ui.expectText(`${SIDE} .monaco-list-row`, /^2,31 move from the start\n3,21 move from the start$/);
    await ui.workbench.goTo(3, 2);
    await ui.press('Alt+Enter');
    await ui.expectStatus(/bfs: No solution/);
  });
});
