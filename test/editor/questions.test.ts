import assert from 'node:assert/strict';
import { commands, type TextDocument, Uri, window, workspace } from 'vscode';
import {
  at,
  closeAll,
  diagnostics,
  eventually,
  expectCodes,
  expectOneStep,
  hover,
  lines,
  open,
  overtype,
  placeOf,
  run,
  select,
  takeAction,
} from './support';

const EITHER = lines('0 0 0 0 0', '0 0 1 0 0', '0 S 1 E 0', '0 0 1 0 0', '0 0 0 0 0');

const expectKind = (document: TextDocument, line: number, column: number, kind: RegExp) =>
  eventually(() => hover(document, at(line, column)), kind);

async function openBeside({ uri }: TextDocument, name: string, text: string): Promise<TextDocument> {
  const other = Uri.joinPath(uri, '..', name);
  await workspace.fs.writeFile(other, Buffer.from(text));
  return (await window.showTextDocument(other, { preview: false })).document;
}

describe('a question', () => {
  afterEach(closeAll);

  it('is a diagnostic whose quick fixes are its choices, on a grid that is read meanwhile', async () => {
    const document = await open(EITHER);
    await expectCodes(document, 'which-wall');
    await expectKind(document, 2, 5, /wall/);
    await takeAction(document, '1 is floor');
    await expectCodes(document);
    await expectOneStep(document, EITHER, `walls: 0\n${EITHER}`);
  });

  it('may be answered for every file of the folder that raises it, and for no other', async () => {
    const first = await open(EITHER);
    await takeAction(first, 'In this whole folder: 1 is floor');
    await expectKind(first, 1, 1, /wall/);
    const second = await openBeside(first, 'b.maze', EITHER.replace('0 0 0 0 0', '0 0 1 0 0'));
    await expectKind(second, 1, 1, /wall/);
    await expectCodes(second);
    const plain = await openBeside(first, 'c.maze', lines('1 1 1 1', '1 S E 1', '1 0 0 1', '1 1 1 1'));
    await expectKind(plain, 3, 3, /floor/);
    assert.deepEqual([first.version, second.version], [1, 1]);
    await expectCodes(await open(EITHER), 'which-wall');
  });

  it('about costs comes only with a solver that would use them', async () => {
    const document = await open(
      lines('walls: 0', 'start: 1,1', 'goal: 1,5', '1,9,9,9,1', '1,0,0,0,1', '1,1,1,1,1'),
    );
    await run('selectSolver', 'bfs');
    await expectKind(document, 4, 9, /move 4 of 4/);
    const solving = run('selectSolver', 'dijkstra');
    await expectCodes(document);
    await eventually(() => hover(document, at(4, 3)), /cost 9/);
    await commands.executeCommand('workbench.action.acceptSelectedQuickOpenItem');
    await solving;
    assert.match(document.getText(), /^costs: yes/);
    await expectKind(document, 5, 9, /move 8 of 8/);
  });

  it('in a fence writes its key inside the list', async () => {
    const text = `- Item\n\n  \`\`\`maze\n${EITHER.replace(/^/gm, '  ')}\n  \`\`\`\n`;
    const document = await open(text, 'notes.md');
    select(at(5, 3));
    await run('swapWalls');
    await expectOneStep(document, text, text.replace('maze\n', 'maze\n  walls: 0\n'));
  });
});

describe('an open document', () => {
  afterEach(closeAll);

  it('keeps its reading through the edit of one cell, and says that a fresh one would differ', async () => {
    const document = await open(lines('0 0 0 0', '0 1 1 0', '0 0 1 0', '1 0 0 0'));
    await expectKind(document, 1, 1, /start/);
    await overtype(at(1, 1), '0');
    await overtype(at(4, 1), '0');
    await expectCodes(document);
    const gaps = await open(lines('#####', '....#', '#.#..', '#...#', '#####'));
    await expectKind(gaps, 2, 1, /start/);
    await overtype(at(1, 3), '.');
    await expectCodes(gaps, 'held');
    await expectKind(gaps, 2, 1, /start/);
    await takeAction(gaps, 'Pin This Reading');
    await expectCodes(gaps);
    assert.match(gaps.getText(), /^start: 2,1\n/);
  });

  it('warns of each item that cannot be reached', async () => {
    const document = await open(lines('111111111', '1PCE1C1C1', '111111111'), 'level.ber');
    await run('solve');
    await expectCodes(document, 'lost-item', 'lost-item');
    assert.deepEqual(
      diagnostics(document).map(({ range }) => placeOf(range)),
      ['2,6', '2,8'],
    );
  });
});
