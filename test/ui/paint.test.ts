import assert from 'node:assert/strict';
import { eventually } from '../support/editor';
import { BLOCKED, FORK, FORK_PLAIN, FORK_SOLVED, lines } from '../support/editor/mazes';
import { expectPainted, painted } from '../support/editor/paint';
import { useWorkbench } from './support';

const FORMS = {
  'spaced.maze': [
    lines('1 1 1 1 1', '1 S 0 0 1', '1 0 1 1 1', '1 0 0 E 1', '1 1 1 1 1'),
    lines('#########', '##SSbbbb#', '##**#####', '##****EE#', '#########'),
  ],
  'array.maze': [
    lines('walls: 1', '[[0, 0, 0],', ' [0, 1, 1],', ' [0, 1, 1],', ' [0, 0, 0]]'),
    lines('..SSSbbbb..', '..***####..', '..***####..', '..******E..'),
  ],
  'double.maze': [
    lines('██████████', '██S     ██', '██  ██████', '██    E ██', '██████████'),
    lines('##########', '##SSbbbb##', '##**######', '##****EE##', '##########'),
  ],
  'thin.maze': [
    lines('+--+--+', '|S    |', '+  +--+', '|    E|', '+--+--+'),
    lines('#######', '#SSbbb#', '#**####', '#***EE#', '#######'),
  ],
};

describe('paint in the text', () => {
  const ui = useWorkbench({
    files: {
      'fork.maze': FORK,
      'blocked.maze': BLOCKED,
      'loop.maze': lines('#####', '#S  #', '# # #', '#E  #', '#####'),
      'trimmed.maze': lines('#####', '#S', '###E#'),
      'notes.md': `Notes\n\n\`\`\`maze\n${FORK}\n\`\`\`\n`,
      ...Object.fromEntries(Object.entries(FORMS).map(([name, [text]]) => [name, text])),
    },
  });

  it('shows the walls at once, and the run, its hover and its result after Solve', async () => {
    await ui.open('fork.maze');
    await expectPainted(ui.page, FORK_PLAIN);
    await ui.command('Maze: Solve');
    await expectPainted(ui.page, FORK_SOLVED);
    await ui.expectStatus(/^backtrack: 6 moves$/);
    await ui.expectHover(4, 3, /4,3 · maze\[3\]\[2\].*on the path, move 3 of 6/s);
  });

  it('shows why there is no solution', async () => {
    await ui.open('blocked.maze');
    await ui.command('Maze: Solve');
    await eventually(() => painted(ui.page), /^#Sbbb\?#\n#*!#*$/m);
    await ui.page.locator('.squiggly-warning').waitFor();
    await ui.expectStatus(/No solution/);
    await ui.expectHover(2, 2, /No solution: opening 1 wall/);
  });

  it('solves, toggles a wall and clears from the keyboard', async () => {
    await ui.open('fork.maze');
    await ui.press('ControlOrMeta+Enter');
    await expectPainted(ui.page, FORK_SOLVED);
    await ui.workbench.goTo(3, 6);
    await ui.press('Alt+Enter');
    await expectPainted(ui.page, lines('#######', '#S****#', '#.###*#', '#....E#', '#######'));
    await ui.press('Control+Shift+Backspace');
    await expectPainted(ui.page, lines('#######', '#S....#', '#.###.#', '#....E#', '#######'));
  });

  it('gives the shortest length in the status bar, whose click changes the solver', async () => {
    await ui.open('loop.maze');
    await ui.press('ControlOrMeta+Enter');
    await ui.expectStatus(/^backtrack: 6 moves \(shortest 2\)$/);
    await ui.page.locator('[id$="maze-lab.result"] a').dispatchEvent('click');
    await ui.page.getByPlaceholder('Select a solver').fill('bfs');
    await ui.choose('bfs');
    await ui.expectStatus(/^bfs: 2 moves$/);
  });

  for (const [name, [, picture]] of Object.entries(FORMS)) {
    it(`lands on the characters of ${name}`, async () => {
      await ui.open(name);
      await ui.press('ControlOrMeta+Enter');
      await expectPainted(ui.page, picture);
    });
  }

  it('goes on past the end of a trimmed row', async () => {
    await ui.open('trimmed.maze');
    await ui.press('ControlOrMeta+Enter');
    const attachments = () =>
      ui.page.locator('.view-line span').evaluateAll((spans) => {
        const drawn = spans.map((span) => getComputedStyle(span, '::after').content);
        return drawn.filter((content) => content !== 'none');
      });
    await eventually(attachments, ['"\u00a0\u00a0"', '"\u00a0"']);
  });

  it('covers only the block in Markdown', async () => {
    await ui.workbench.open('notes.md');
    await ui.workbench.goTo(5, 1);
    await ui.command('Maze: Solve');
    await expectPainted(ui.page, FORK_SOLVED);
    await ui.command('Maze: Clear Solution');
    await expectPainted(ui.page, '');
  });

  it('keeps the walls and drops the answer while a row is half typed, in both editors', async () => {
    await ui.open('fork.maze');
    await ui.press('ControlOrMeta+Enter', 'ControlOrMeta+\\');
    for (const editor of [1, 0]) await expectPainted(ui.page, FORK_SOLVED, editor);
    await ui.workbench.goTo(4, 2);
    await ui.press('Delete', 'S');
    for (const editor of [0, 1])
      await eventually(() => painted(ui.page, editor), /^#{7}\n#S\.{4}#\n#\.#{5}\n[^*b]+$/);
    await ui.press('Backspace', 'Space');
    for (const editor of [0, 1]) await expectPainted(ui.page, FORK_SOLVED, editor);
  });

  it('is only the answer, on narrow cells, with the settings off', async () => {
    const width = async () =>
      (await ui.page.locator('.view-line > span').first().boundingBox())?.width ?? NaN;
    await ui.open('fork.maze');
    await expectPainted(ui.page, FORK_PLAIN);
    const squared = await width();
    await ui.workbench.setSettings({
      'maze.paintWalls': false,
      'maze.squareCells': false,
      'maze.codeLens': false,
    });
    await expectPainted(ui.page, '');
    await ui.expectText('.codelens-decoration', /^$/);
    assert.ok((await width()) < 0.6 * squared);
    await ui.press('ControlOrMeta+Enter');
    await expectPainted(ui.page, lines('.Sbbbb.', '.*.....', '.****E.'));
  });
});
