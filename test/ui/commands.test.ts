import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { eventually } from '../support/editor';
import { FORK, FORK_PLAIN, lines } from '../support/editor/mazes';
import { expectPainted, painted } from '../support/editor/paint';
import { useWorkbench } from './support';

const RING = lines('#######', '#S    #', '# # ###', '#    E#', '#######');
const HALL = lines('S.......', '.#.#.#..', '........', '.#.#.#..', '.......E');

describe('commands that ask or report', () => {
  const ui = useWorkbench({
    files: {
      'fork.maze': FORK,
      'ring.maze': RING,
      'hall.maze': HALL,
      'lesson.ipynb': JSON.stringify({
        nbformat: 4,
        nbformat_minor: 2,
        metadata: {},
        cells: [{ cell_type: 'code', metadata: {}, outputs: [], source: `maze = """\n${FORK}"""` }],
      }),
      'noted.maze': lines('#####', '#S  #', '// the way down', '### #', '#E  #', '#####'),
      'level.txt': lines('1 1 1 1', '0 0 0 1', '1 1 0 0', '1 1 1 1'),
    },
  });

  it('Compare paints the row that is chosen, and follows edits', async () => {
    await ui.open('fork.maze');
    await ui.page.locator('.codelens-decoration a', { hasText: 'Compare' }).click();
    const report = await ui.workbench.webview('#dead-end');
    await ui.expectText('tr:has(#flood-fill) td', /^solved\n6\n0\n/, report);
    await report.click('#dead-end');
    await expectPainted(ui.page, lines('#######', '#Sxxxx#', '#*#####', '#****E#', '#######'));
    await ui.command('View: Focus First Editor Group');
    await ui.workbench.goTo(3, 2);
    await ui.press('Alt+Enter');
    await ui.expectText('tr:has(#bfs) td', /^no solution/, report);
  });

  it('Compare follows a new seed, which the status bar shows', async () => {
    await ui.open('hall.maze');
    await ui.selectSolver('trial-and-error');
    await ui.expectStatus(/trial-and-error \(seed 1\)/);
    await ui.command('Maze: Compare All Methods');
    const report = await ui.workbench.webview('#trial-and-error');
    await ui.expectText('tr:has(#trial-and-error) td', /^solved/, report);
    const row = () => report.locator('tr:has(#trial-and-error)').innerText();
    const first = await row();
    await ui.command('Maze: Solve Again with a New Seed');
    await ui.expectStatus(/seed 2/);
    await eventually(async () => (await row()).replace(first, 'stale'), /solved/);
  });

  it('Analyze paints each overlay, and takes it away again', async () => {
    const plain = RING.replaceAll(' ', '.');
    await ui.open('ring.maze');
    await ui.command('Maze: Analyze');
    const report = await ui.workbench.webview('#islands');
    await ui.expectText('table', /multiply/i, report);
    await report.click('#islands');
    await expectPainted(ui.page, plain.replace('#.#.#', '#.i.#'));
    await report.click('#deadEnds');
    await expectPainted(ui.page, plain.replace('S....', 'S...d'));
    await report.click('#heat');
    await ui.expectStatus(/Distance from the start/);
    await report.click('#heat[aria-pressed=true]');
    await ui.expectStatus(/^backtrack$/);
  });

  async function exported(kind: string, name: string): Promise<Buffer> {
    await ui.command('Maze: Export as SVG, PNG or GIF');
    await ui.choose(kind);
    const path = join(ui.workbench.folder, name);
    await eventually(() => ui.page.locator('.quick-input-box input').inputValue(), path);
    await ui.page.getByRole('button', { name: 'OK', exact: true }).click();
    await ui.expectNotice(new RegExp(`Saved ${name}`));
    return readFile(path);
  }

  it('Export saves a worksheet and a solution beside the maze', async () => {
    await ui.open('fork.maze');
    assert.ok(decode(await exported('PNG of the maze alone', 'fork.png')).width > 7);
    await expectPainted(ui.page, FORK_PLAIN);
    assert.match(String(await exported('SVG with the solution', 'fork-solved.svg')), /<svg.*#12854a/s);
  });

  it('New Maze takes a setting, or every default', async () => {
    await ui.command('Maze: New Maze');
    await ui.choose('prim');
    await ui.answer('Size', '3 x 4');
    await ui.choose('Create');
    await ui.expectStatus(/^7 × 9/, 'reading');

    await ui.command('Maze: New Maze');
    for (const title of ['What kind of maze?', 'Create the maze'])
      await ui.page.getByPlaceholder(title).press('Enter');
    await ui.expectStatus(/^25 × 33/, 'reading');
  });

  it('New Maze keeps its settings when one of them is left with Esc', async () => {
    await ui.command('Maze: New Maze');
    await ui.choose('prim');
    await ui.answer('Size', '3 x 4');
    await ui.choose('Seed');
    await ui.expectText('.quick-input-message', /./);
    await ui.press('Escape');
    await ui.choose('Create');
    await ui.expectStatus(/^7 × 9/, 'reading');
  });

  it("Export from a notebook's cell saves beside the notebook", async () => {
    await ui.page.locator('.explorer-item', { hasText: 'lesson.ipynb' }).dblclick();
    await ui.page.locator('.cell .view-line', { hasText: '#S' }).click();
    await ui.command('Maze: Solve');
    await ui.expectStatus(/6 moves/);
    assert.match(String(await exported('SVG of the maze alone', 'lesson.svg')), /<svg/);
  });

  it('completion opens after a key', async () => {
    await ui.open('fork.maze');
    await ui.press('Enter', 'ArrowUp');
    await ui.page.keyboard.type('solver:', { delay: 50 });
    await ui.expectText('.suggest-widget .monaco-list-row', /astar/);
  });

  it('Toggle Wall on the start says why it does nothing', async () => {
    await ui.open('fork.maze');
    await ui.workbench.goTo(2, 2);
    await ui.press('Alt+Enter');
    await ui.expectNotice(/The start or the goal is there/);
  });

  it('Convert To says that a comment between the rows is left out', async () => {
    await ui.open('noted.maze');
    await ui.command('Maze: Convert To');
    await ui.choose('# grid');
    await ui.expectNotice(/comments|notes/i);
  });

  it('Check My Route reads the clipboard', async () => {
    await ui.open('fork.maze');
    await ui.page.evaluate(() => navigator.clipboard.writeText('R D'));
    await ui.command('Maze: Check My Route');
    await ui.expectNotice(/move 2, from 2,3 to 3,3, runs into a wall/);
    await eventually(() => painted(ui.page), /^#S\*\.{3}#\n#\.!/m);
  });

  it('the status bar shows a guess, and what is remembered in its place', async () => {
    await ui.workbench.open('level.txt');
    await ui.command('Maze: Solve');
    await ui.expectStatus(/^4 × 4 · 1 is wall; from the gap/, 'reading');
    await ui.workbench.goTo(2, 5);
    await ui.page.locator('[id$="maze-lab.reading"] a').dispatchEvent('click');
    await ui.choose('Move the Start to the Cursor');
    await ui.expectStatus(/remembered: start: 2,3/, 'reading');
  });
});
