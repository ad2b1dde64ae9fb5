import assert from 'node:assert/strict';
import { type CodeLens, commands, env, Uri, window, workspace } from 'vscode';
import {
  activeEditor,
  at,
  closeAll,
  diagnostics,
  eventually,
  expectCodes,
  expectOneStep,
  FORK,
  hover,
  lines,
  open,
  placeOf,
  run,
  select,
} from './support';

const PROGRAM = lines(
  'import sys',
  'DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]',
  'grid = [',
  '    [0, 0, 1],',
  '    [1, 0, 0],',
  '    [0, 0, 0],',
  ']',
  'print(grid)',
);
const CASES = lines('3', '2 3', 'S.#', '#.E', '2 3', 'S#.', '#.E', '2 3', 'S##', '##E');

describe('which maze a command takes:', () => {
  afterEach(closeAll);

  it('nothing in a program until a command has run there, and then its one maze from anywhere', async () => {
    const document = await open(PROGRAM.replace('[1, 0, 0]', '[1, 1, 1]'), 'main.py');
    assert.deepEqual([await hover(document, at(4, 6)), diagnostics(document)], ['', []]);
    await run('solve');
    await expectCodes(document, 'no-solution');
    assert.equal(document.languageId, 'python');
  });

  for (const [name, text, line] of [
    ['main.py', PROGRAM, 6],
    ['notes.md', lines('# Notes', '', '```text', '0 0 1', '1 0 0', '0 0 0', '```', 'Words.'), 6],
  ] as const) {
    it(`the same one in ${name}, with its goal, after a click on another line`, async () => {
      const document = await open(text, name);
      const corner = at(line, name === 'main.py' ? 6 : 1);
      select(corner);
      await run('moveGoal');
      await run('solve');
      select(at(1, 1));
      await run('selectSolver', 'bfs');
      assert.match(await hover(document, corner), /goal.*move 4 of 4/s);
      assert.deepEqual([diagnostics(document), document.version], [[], 1]);
    });
  }

  it('each case has its own lens and its own "No solution"', async () => {
    const document = await open(CASES, 'input.txt');
    await run('solve');
    await eventually(() => diagnostics(document).map(({ range }) => placeOf(range)), ['6,1', '9,1']);
    const lenses = await commands.executeCommand<CodeLens[]>('vscode.executeCodeLensProvider', document.uri);
    const solves = lenses.filter(({ command }) => command?.title === 'Solve');
    assert.deepEqual(
      solves.map(({ range }) => placeOf(range)),
      ['2,1', '5,1', '8,1'],
    );
    await commands.executeCommand('maze.openWalls', document.uri, 2);
    await eventually(() => diagnostics(document).map(({ range }) => placeOf(range)), ['6,1']);
  });

  it('the whole maze, where some of its rows are selected', async () => {
    const document = await open(lines('#######', '#S.#.E#', '#..#..#', '#.....#', '#######'));
    select(at(1, 1), at(3, 8));
    await run('solve');
    assert.match(await hover(document, at(2, 6)), /on the path/);
    assert.deepEqual(diagnostics(document), []);
  });

  it('the route in the clipboard, where the maze is still selected', async () => {
    const document = await open(FORK);
    await env.clipboard.writeText('DDRRRR');
    select(at(1, 1), at(5, 8));
    await run('checkRoute');
    assert.match(await hover(document, at(4, 3)), /on your route, move 3/);
  });

  it("the last real maze, after Solve on a program's log", async () => {
    const document = await open(FORK);
    const log = await open(lines('Searching the maze...', 'Found a path:', 'DDRRRR'), 'out.log');
    await run('solve');
    select(at(3, 1), at(3, 7));
    await run('checkRoute');
    assert.match(await hover(document, at(4, 3)), /on your route/);
    assert.deepEqual(diagnostics(log), []);
  });
});

describe('walls given room by room', () => {
  afterEach(closeAll);

  const HEX = lines('D3', 'D6', '', '0,0', '0,1', 'ESW');

  it("have their file's own route checked", async () => {
    const document = await open(HEX, 'maze.txt');
    await run('solve');
    await run('checkRoute');
    assert.match(await hover(document, at(2, 2)), /on your route, move 2/);
  });

  it('are toggled in both rooms', async () => {
    const document = await open(HEX, 'maze.txt');
    await run('solve');
    select(at(2, 1));
    const toggling = run('toggleWall');
    await eventually(
      async () => (
        await commands.executeCommand('workbench.action.acceptSelectedQuickOpenItem'),
        document.isDirty
      ),
      true,
    );
    await toggling;
    await expectOneStep(document, HEX, HEX.replace('D3\nD6', '93\nC6'));
  });

  it('get an error where two rooms disagree', async () => {
    const document = await open(HEX.replace('D6', 'C6'), 'maze.txt');
    await run('solve');
    await expectCodes(document, 'rooms-disagree');
    assert.equal(placeOf(diagnostics(document)[0].range), '2,1');
  });

  it('open as a new document from the bytes of a .maz file', async () => {
    const uri = Uri.joinPath(workspace.workspaceFolders?.[0].uri as Uri, 'open.maz');
    const wallsOf = (x: number, y: number) => +(y === 15) + 2 * +(x === 15) + 4 * +(y === 0) + 8 * +(x === 0);
    await workspace.fs.writeFile(
      uri,
      Uint8Array.from({ length: 256 }, (_, index) => wallsOf(index >> 4, index % 16)),
    );
    await run('openAsMaze', uri);
    const { document } = activeEditor();
    assert.deepEqual(
      [document.languageId, document.isUntitled, window.visibleTextEditors.length],
      ['maze', true, 1],
    );
    await run('selectSolver', 'bfs');
    assert.match(await hover(document, at(32, 3)), /start.*move 0 of 14/s);
  });
});
