import assert from 'node:assert/strict';
import { commands, type CompletionList, Selection } from 'vscode';
import {
  activeEditor,
  at,
  closeAll,
  eventually,
  expectOneStep,
  expectText,
  FORK,
  lines,
  open,
  run,
  select,
  takeAction,
} from './support';

const ROWS = ['S....', '.#...', '..#..', '...#.', '....E'];
const MAZE = lines(...ROWS);

describe('which cell a command takes:', () => {
  afterEach(closeAll);

  const cases: Record<string, [command: string, before: string, selection: number[], after: string]> = {
    'the line that is selected': ['deleteRow', MAZE, [3, 1, 4, 1], lines(...ROWS.toSpliced(2, 1))],
    'all the lines that are selected': ['deleteRow', MAZE, [2, 1, 4, 6], lines(ROWS[0], ROWS[4])],
    'the column that is selected': [
      'deleteColumn',
      MAZE,
      [2, 2, 2, 3],
      lines(...ROWS.map((row) => row[0] + row.slice(2))),
    ],
    'all the columns that are selected': [
      'deleteColumn',
      MAZE,
      [1, 2, 1, 4],
      lines(...ROWS.map((row) => row[0] + row.slice(3))),
    ],
    'the cell that is selected': ['moveStart', MAZE, [1, 3, 1, 4], MAZE.replace('S..', '..S')],
    'the nearest of three goals': ['moveGoal', 'E.S..E..E', [1, 5, 1, 5], 'E.S.E...E'],
    'rooms, between thin walls': [
      'deleteRow',
      lines('+-+-+', '|S  |', '+ + +', '| | |', '+ + +', '|  E|', '+-+-+'),
      [4, 1, 6, 1],
      lines('+-+-+', '|S  |', '+ + +', '|  E|', '+-+-+'),
    ],
    "a column, with a CSV's header": [
      'insertColumn',
      lines('c1,c2,c3', 'S,0,1', '1,0,E'),
      [2, 3, 2, 3],
      lines('c1,c2,c3,c4', 'S,0,0,1', '1,0,0,E'),
    ],
    'a column of indented JSON': [
      'insertColumn',
      JSON.stringify(
        [
          ['S', '.'],
          ['#', 'E'],
        ],
        null,
        1,
      ),
      [3, 3, 3, 3],
      JSON.stringify(
        [
          ['.', 'S', '.'],
          ['#', '#', 'E'],
        ],
        null,
        1,
      ),
    ],
    'a row beside an index column': [
      'insertRow',
      lines('0,S,0,1', '1,1,0,1', '2,1,0,0', '3,1,1,E'),
      [2, 5, 2, 5],
      lines('0,S,0,1', '1,1,0,1', '2,1,0,1', '3,1,0,0', '4,1,1,E'),
    ],
    'a row to delete beside an index column': [
      'deleteRow',
      lines('1,S,0,1', '2,1,0,1', '3,1,0,0', '4,0,0,0', '5,1,1,E'),
      [2, 5, 2, 5],
      lines('1,S,0,1', '2,1,0,0', '3,0,0,0', '4,1,1,E'),
    ],
  };
  for (const [name, [command, before, [line, column, toLine, toColumn], after]] of Object.entries(cases)) {
    it(name, async () => {
      const document = await open(before);
      select(at(line, column), at(toLine, toColumn));
      await run(command);
      await expectOneStep(document, before, after);
    });
  }

  it('the rows of several cursors', async () => {
    const document = await open(MAZE);
    activeEditor().selections = [2, 4].map((line) => new Selection(at(line, 1), at(line, 1)));
    await run('deleteRow');
    await expectOneStep(document, MAZE, lines(ROWS[0], ROWS[2], ROWS[4]));
  });

  it('the one where the cursor was when it was invoked, in the editor that had the focus', async () => {
    const document = await open(MAZE);
    const toggles = [2, 3, 4].map((column) => {
      select(at(1, column));
      return run('toggleWall');
    });
    const other = await open(FORK);
    await Promise.all(toggles);
    await expectText(document, MAZE.replace('S...', 'S###'));
    assert.equal(other.version, 1);
  });
});

describe('help with keys', () => {
  afterEach(closeAll);

  const completions = async (text: string, column: number) => {
    const { uri } = await open(text);
    await run('solve');
    return (
      await commands.executeCommand<CompletionList>(
        'vscode.executeCompletionItemProvider',
        uri,
        at(1, column),
      )
    ).items;
  };

  it('replaces the whole of a value', async () => {
    const { range } = (await completions(`solver: backtrack\n${FORK}`, 9)).find(
      ({ label }) => label === 'bfs',
    );
    const { start, end } = 'replacing' in range ? range.replacing : range;
    assert.deepEqual([start.character, end.character], [8, 17]);
  });

  it('offers no goal that is wall', async () => {
    const labels = (await completions(`goal: 4,6\n${FORK}`, 7)).map(({ label }) => label);
    assert.deepEqual(
      labels.filter((label) => /,/.test(String(label))),
      ['4,5'],
    );
  });

  it('mends two letters that are the wrong way round', async () => {
    const document = await open(`solver: bsf\n${FORK}`);
    await takeAction(document, 'Change to "bfs"');
    await eventually(() => document.lineAt(0).text, 'solver: bfs');
  });
});
