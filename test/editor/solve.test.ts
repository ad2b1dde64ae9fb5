import assert from 'node:assert/strict';
import { commands, Range, type TextDocument, workspace } from 'vscode';
import { SOLVER_IDS } from '../../src/core/solve/solvers';
import {
  activeEditor,
  at,
  BLOCKED,
  closeAll,
  diagnostics,
  eventually,
  expectCodes,
  FORK,
  hover,
  lines,
  open,
  overtype,
  placeOf,
  run,
  select,
} from './support';

describe('Solve', () => {
  const setSolver = (id?: string) => workspace.getConfiguration('maze').update('solver', id);
  /** Each kind of solver leaves the dead end of `FORK` in a state of its own. */
  const deadEnd = (document: TextDocument) => hover(document, at(document.lineCount - 3, 6));

  afterEach(closeAll);
  after(() => setSolver(undefined));

  it('takes the pick over the key, and the key over the setting', async () => {
    const document = await open(FORK);
    await run('solve');
    assert.match(await deadEnd(document), /backtracked/);
    await setSolver('bfs');
    await eventually(() => deadEnd(document), /explored/);
    await activeEditor().edit((edit) => edit.insert(at(1, 1), 'solver: dead-end\n'));
    await eventually(() => deadEnd(document), /crossed out/);
    await run('selectSolver', 'backtrack');
    assert.match(await deadEnd(document), /backtracked/);
    await setSolver(undefined);
  });

  it('never edits', async () => {
    const document = await open(FORK);
    for (const solver of SOLVER_IDS) await run('selectSolver', solver);
    for (const name of ['solveAgain', 'replay', 'showIslands', 'showDeadEnds', 'clear']) await run(name);
    assert.deepEqual([document.version, document.isDirty], [1, false]);
  });

  it('makes a maze document of Map.txt, and keeps the result', async () => {
    const document = await open(lines('1 1 1 1', '0 0 0 1', '1 1 0 1', '1 1 0 1'), 'Map.txt');
    await run('solve');
    assert.equal(document.languageId, 'maze');
    assert.match(await hover(document, at(4, 5)), /on the path, move 4 of 4/);
  });

  it('follows edits, until Clear Solution', async () => {
    const document = await open(FORK);
    await run('solve');
    await overtype(at(3, 6), ' ');
    await eventually(() => deadEnd(document), /on the path/);
    await run('clear');
    assert.doesNotMatch(await deadEnd(document), /path/);
  });

  it('ends a replay at an undo, and shows the run of the text that is left', async () => {
    const document = await open(FORK);
    await overtype(at(3, 6), ' ');
    await run('replay');
    await commands.executeCommand('undo');
    await eventually(() => hover(document, at(4, 2)), /on the path, move 2 of 6/);
    await run('replay.toStart');
    assert.match(await hover(document, at(4, 2)), /on the path/);
  });

  describe('on part of a document', () => {
    const fenced = (maze: string) => `\`\`\`maze\n${maze}\n\`\`\`\n`;
    const NOTES = `# Two mazes\n\n${fenced(FORK)}\nAnd:\n\n${fenced(BLOCKED)}`;

    it('solves the Markdown block at the cursor, and follows it through edits above', async () => {
      const document = await open(NOTES, 'notes.md');
      select(at(5, 1));
      await run('solve');
      assert.match(await hover(document, at(7, 6)), /\*\*4,6\*\*.*move 6 of 6/s);
      await activeEditor().edit((edit) => edit.insert(at(2, 1), 'Words.\n'));
      await eventually(() => hover(document, at(8, 6)), /move 6 of 6/);

      select(at(16, 1));
      await run('solve');
      await expectCodes(document, 'no-solution');
      assert.equal(placeOf(diagnostics(document)[0].range), '16,2');
      assert.doesNotMatch(await hover(document, at(8, 6)), /path/);
    });

    it('lets go of a block that is deleted', async () => {
      const document = await open(NOTES, 'notes.md');
      select(at(15, 1));
      await run('solve');
      await expectCodes(document, 'no-solution');
      await activeEditor().edit((edit) => edit.delete(new Range(at(11, 1), at(20, 1))));
      await expectCodes(document);
    });

    it('solves a selection in source code', async () => {
      const document = await open(`def level():\n    return """\n${FORK}\n"""\n`, 'game.py');
      select(at(3, 1), at(7, 8));
      await run('solve');
      assert.match(await hover(document, at(6, 6)), /move 6 of 6/);
    });

    it('solves an array that is selected within a line', async () => {
      const array = '[[0,0,0],[1,1,0],[1,1,0]]';
      const document = await open(
        `import os\ndef f():\n    return ${array}\nb = [[1,2],[3,4]]\nprint(f(), b)\n`,
        'game.py',
      );
      select(at(3, 12), at(3, 12 + array.length));
      await run('solve');
      assert.match(await hover(document, at(3, 14)), /move 0 of 4/);
    });

    it('takes no notice of some selected cells of a maze', async () => {
      const document = await open(FORK);
      for (const [from, to] of [
        [at(2, 2), at(4, 7)],
        [at(1, 1), at(3, 8)],
      ]) {
        select(from, to);
        await run('solve');
        assert.match(await hover(document, at(4, 6)), /\*\*4,6\*\*.*move 6 of 6/s);
      }
    });
  });
});

describe('Check My Route', () => {
  afterEach(closeAll);

  it('shows a valid route', async () => {
    const document = await open(FORK);
    await run('checkRoute', 'DDRRRR');
    assert.match(await hover(document, at(4, 3)), /on your route, move 3/);
    assert.deepEqual(diagnostics(document), []);
  });

  it('points to the first illegal move of a route selected in another file', async () => {
    const document = await open(FORK);
    await open('(2,2) (2,3) (3,3) (4,3)', 'output.log');
    select(at(1, 1), at(1, 24));
    await run('checkRoute');
    await expectCodes(document, 'invalid-route');
    assert.match(diagnostics(document)[0].message, /move 2, from 2,3 to 3,3, runs into a wall/);
  });

  it('checks against the last maze when run in another file with nothing selected', async () => {
    const document = await open(FORK);
    const output = await open('0 1 0\n0 0 0\n', 'output.txt');
    await run('checkRoute', 'RD');
    await expectCodes(document, 'invalid-route');
    assert.equal(output.languageId, 'plaintext');
  });

  it('judges each route afresh', async () => {
    const document = await open(FORK);
    await run('checkRoute', 'RD');
    await expectCodes(document, 'invalid-route');
    await run('checkRoute', 'DDRRRR');
    await expectCodes(document);
  });

  it('leaves the run in place when given no route', async () => {
    const document = await open(FORK);
    await run('solve');
    await run('checkRoute', 'good morning');
    assert.match(await hover(document, at(4, 3)), /on the path/);
  });
});
