import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { eventually } from '../support/editor';
import { FORK, lines } from '../support/editor/mazes';
import { expectPainted, painted } from '../support/editor/paint';
import { useWorkbench } from './support';

const EITHER = lines('00000', '00100', '0S1E0', '00100', '00000');
const TILES = lines('7,7,12,7,7', '7,40,12,7,7', '7,7,12,7,40', '7,7,7,3,7', '5,5,7,7,7');
const HEX = lines('BD53917', '853AAC3', 'ABC687A', 'C293E92', 'D46C56E', '', '0,0', '6,4');
const PROGRAM = lines(
  'import sys',
  '',
  'maze = ["#########",',
  '        "#S  #   #",',
  '        "# # # # #",',
  '        "# #   #E#",',
  '        "#########"]',
  '',
  'print(maze)',
);
const CASES = lines(
  '3',
  '3 5',
  'S..#.',
  '.#...',
  '...#E',
  '3 5',
  'S.#..',
  '..#..',
  '..#.E',
  '2 5',
  'S...#',
  '##..E',
);
const GAPS = lines('1,1,1,1,1', '0,0,0,1,1', '1,1,0,0,0', '1,1,1,1,1');
const PIXELS = ['#.###', '#...#', '###.#'];

describe('reading in a real window', () => {
  const ui = useWorkbench({
    viewport: { width: 1400, height: 850 },
    files: {
      'either.txt': EITHER,
      'course/a.txt': EITHER,
      'tiles.csv': TILES,
      'hex.txt': HEX,
      'main.py': PROGRAM,
      'cases.txt': CASES,
      'gaps.csv': GAPS,
      'fork.maze': FORK,
      'short.maze': lines('My first maze', 'S..#', '.#.', '...E'),
      'rooms.num': lines(
        '0 0 0 1 1 1',
        '0 1 1 0 0 1',
        '1 0 0 0 1 1',
        '1 1 1 1 0 0',
        '2 0 0 1 1 0',
        '2 1 1 1 0 1',
      ),
      'Map.txt': readFileSync('examples/Map.txt'),
      'terrain.maze': readFileSync('examples/terrain.maze'),
      'picture.png': encode({
        width: 5,
        height: 3,
        channels: 1,
        data: Uint8Array.from(PIXELS.join(''), (cell) => (cell === '#' ? 0 : 255)),
      }),
    },
  });

  async function solve(name: string) {
    await ui.workbench.open(name);
    await ui.command('Maze: Solve');
  }

  it('"Maze: Solve" and Enter solves, in a fresh profile', async () => {
    await ui.open('fork.maze');
    await ui.press('F1');
    await ui.page.keyboard.type('Maze: Solve');
    await ui.expectText('.quick-input-list .monaco-list-row.focused .label-name', /^Maze: Solve$/);
    await ui.press('Enter');
    await ui.expectStatus(/backtrack: 6 moves/);
  });

  it('a question repaints the maze for the choice in focus', async () => {
    await solve('either.txt');
    await eventually(() => painted(ui.page), /^.*\n..#/);
    await ui.workbench.webview('body[data-maze]');
    await ui.shot('question');
    await ui.press('ArrowDown');
    await expectPainted(ui.page, lines('#####', '##b##', '#S*E#', '##.##', '#####'));
    await ui.press('Escape');
    await ui.expectStatus(/Choose how to read/);
    await ui.page.locator('.statusbar-item[id$="maze-lab.result"]').click();
    await ui.choose('1 is floor');
    await ui.expectStatus(/: 2 moves/);
    await ui.expectStatus(/remembered: walls: 0/, 'reading');
    await ui.expectText('.tab', /^either.txt$/);
  });

  it('a choice is extended to its folder, and the status bar says so and changes it', async () => {
    await solve('course/a.txt');
    await ui.page.locator('.quick-input-list .monaco-list-row.focused .codicon-folder').click();
    await ui.expectStatus(/for this folder: walls: 1/, 'reading');
    await ui.page.locator('.statusbar-item[id$="maze-lab.reading"]').click();
    await ui.choose('Change the Choice for This Folder');
    await ui.choose('1 is floor');
    await ui.expectStatus(/for this folder: walls: 0/, 'reading');
  });

  it('the symbols of a tile map are ticked, each with its count', async () => {
    await solve('tiles.csv');
    await ui.expectText('.quick-input-list .monaco-list-row', /^7.*17 cells\n12.*3 cells/);
    await ui.page.locator('.quick-input-list .monaco-list-row', { hasText: '17 cells' }).click();
    await ui.page.locator('.quick-input-list .monaco-list-row', { hasText: '3 cells' }).click();
    await eventually(() => painted(ui.page), /^....###/);
    await ui.shot('tiles');
    await ui.page.locator('.quick-input-action .monaco-button', { hasText: 'OK' }).click();
    await ui.expectStatus(/remembered: walls: 12/, 'reading');
  });

  it('"Cannot read the maze" leads to the way forward, and notes are dimmed', async () => {
    await ui.open('short.maze');
    await ui.expectStatus(/Cannot read the maze/);
    await ui.page.locator('.statusbar-item[id$="maze-lab.result"]').click();
    await ui.choose('Fill the row with wall');
    await ui.expectStatus(/1 line is set aside as a note/, 'reading');
    await eventually(
      () =>
        ui.page
          .locator('.view-line span span', { hasText: 'first' })
          .evaluate((span) => getComputedStyle(span).opacity),
      '0.55',
    );
  });

  it('the rows of a literal line up on the screen, and the cell at the cursor is outlined', async () => {
    await solve('main.py');
    await ui.expectStatus(/12 moves/);
    const lefts = () =>
      ui.page
        .locator('.view-lines')
        .first()
        .evaluate((root) =>
          [...root.querySelectorAll('.view-line')].flatMap((line) => {
            const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
            while (texts.nextNode()) {
              const index = texts.currentNode.textContent.indexOf('#');
              if (index < 0) continue;
              const range = new Range();
              range.setStart(texts.currentNode, index);
              range.setEnd(texts.currentNode, index + 1);
              return Math.round(range.getBoundingClientRect().x);
            }
            return [];
          }),
        );
    await eventually(async () => [(await lefts()).length, new Set(await lefts()).size], [5, 1]);
    await ui.workbench.goTo(4, 12);
    await eventually(
      () =>
        ui.page
          .locator('.view-overlays .cdr')
          .evaluateAll((all) => all.filter((one) => getComputedStyle(one).borderTopWidth === '2px').length),
      1,
    );
    await ui.shot('literal');
  });

  it('three cases are all painted', async () => {
    await solve('cases.txt');
    await expectPainted(
      ui.page,
      lines('S**#b', '.#***', '...#E', 'S.#..', '..#..', '..#.E', 'S...#', '##..E'),
    );
    await ui.expectStatus(/maze 1 of 3$/, 'reading');
    await eventually(() => ui.page.locator('.codelens-decoration', { hasText: 'Solve' }).count(), 3);
    await ui.shot('cases');
  });

  it('a hex maze is painted on its digits, with its walls round them', async () => {
    await solve('hex.txt');
    await ui.expectStatus(/moves/);
    await eventually(() => painted(ui.page), /^S.*\n(.{7}\n){3}.{6}E$/);
    await eventually(
      () =>
        ui.page
          .locator('.view-overlays .cdr')
          .evaluateAll(
            (all) => all.filter((one) => getComputedStyle(one).borderTopStyle === 'solid').length >= 35,
          ),
      true,
    );
    await ui.shot('hex');
  });

  it('a list of rooms opens the preview', async () => {
    await solve('rooms.num');
    await ui.expectText('body', /Solved in 2 moves/, await ui.workbench.webview('canvas'));
    await ui.shot('rooms');
  });

  it('a picture opens as a maze', async () => {
    await ui.page.locator('.explorer-item', { hasText: 'picture.png' }).dblclick();
    await ui.expectText('.tab.active', /picture.png/);
    await ui.command('Maze: Open as Maze');
    await expectPainted(ui.page, lines('#S###', '#...#', '###E#'));
  });

  it('an edit that the file alone cannot tell says what a terminal needs', async () => {
    await solve('gaps.csv');
    await ui.workbench.goTo(1, 5);
    await ui.press('Alt+Enter');
    await ui.expectNotice(/in a terminal, add .*--start 2,1 --goal 3,5/);
    await ui.expectStatus(/5 moves/);
  });

  it('Ctrl+Z takes back a start that was moved in a file with no edits', async () => {
    await solve('Map.txt');
    await ui.workbench.goTo(2, 3);
    await ui.command('Maze: Move Start Here');
    await ui.expectStatus(/remembered: start: 2,2/, 'reading');
    await ui.press('ControlOrMeta+z');
    await ui.expectStatus(/^(?!.*remembered)./, 'reading');
  });

  it('Compare marks the cheapest routes where there are costs', async () => {
    await ui.open('terrain.maze');
    await ui.command('Maze: Compare All Methods');
    const report = await ui.workbench.webview('#dijkstra');
    await ui.expectText('tr:has(#flood-fill) td', /^solved/, report);
    assert.deepEqual(await report.locator('tr:has(.good) button, tr.good button').allTextContents(), [
      'astar',
      'dijkstra',
    ]);
  });

  it("the example's goal is on the screen, beside the side bar", async () => {
    await ui.command('Maze: Open an Example');
    await eventually(() => painted(ui.page), /E/);
    const [goal, editor] = await Promise.all(
      ['.view-line span:text-is("E") >> nth=-1', '.editor-instance'].map((selector) =>
        ui.page.locator(selector).boundingBox(),
      ),
    );
    assert.ok(goal.x + goal.width < editor.x + editor.width / 2 && goal.y < 850, JSON.stringify(goal));
  });

  it('a reload keeps the maze of a program with its solver and preview, and a text file as a maze', async () => {
    await solve('Map.txt');
    await ui.expectStatus(/moves/);
    await solve('main.py');
    await ui.selectSolver('bfs');
    await ui.command('Maze: Open Preview');
    await ui.expectText('body', /Solved in 12 moves by bfs/, await ui.workbench.webview('canvas'));
    await Promise.all([ui.page.waitForEvent('load'), ui.command('Developer: Reload Window')]);
    await ui.expectText('body', /Solved in 12 moves by bfs/, await ui.workbench.webview('canvas'));
    await ui.page.locator('.tab', { hasText: 'Map.txt' }).click();
    await ui.expectText('[id="status.editor.mode"]', /Maze/);
    await ui.expectStatus(/moves/);
  });
});
