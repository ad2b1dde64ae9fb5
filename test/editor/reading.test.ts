import assert from 'node:assert/strict';
import { commands, type TextDocument, Uri, window, workspace, WorkspaceEdit } from 'vscode';
import {
  at,
  closeAll,
  eventually,
  expectCodes,
  expectOneStep,
  expectText,
  FORK,
  hover,
  lines,
  open,
  run,
  select,
  takeAction,
} from './support';

const GAPS = lines('1,1,1,1,1', '0,0,0,0,1', '1,0,1,0,0', '1,1,1,1,1');
const MOVING_AI = lines('type octile', 'height 3', 'width 4', 'map', '.@..', '.@..', '....');

const expectKind = (document: TextDocument, line: number, column: number, kind: RegExp) =>
  eventually(() => hover(document, at(line, column)), kind);

describe('correcting how a .maze file is read writes keys:', () => {
  afterEach(closeAll);

  for (const [name, before, cursor, keys] of [
    ['setStart', GAPS, at(3, 3), 'start: 3,2'],
    ['moveGoal', GAPS, at(2, 7), 'goal: 2,4'],
    ['toggleSymbol', FORK.replace('# ####', '# ###~'), at(3, 6), 'walls: #,~'],
    ['swapWalls', GAPS, at(1, 1), 'walls: 0'],
    ['pinReading', GAPS, at(1, 1), 'walls: 1\nstart: 2,1\ngoal: 3,5'],
  ] as const) {
    it(name, async () => {
      const document = await open(before);
      select(cursor);
      await run(name);
      await expectOneStep(document, before, `${keys}\n${before}`);
    });
  }

  it('the code actions', async () => {
    const document = await open(GAPS);
    await takeAction(document, 'Swap wall and floor');
    await expectOneStep(document, GAPS, `walls: 0\n${GAPS}`);
    await takeAction(document, 'Write this reading as keys');
    await expectOneStep(document, GAPS, `walls: 1\nstart: 2,1\ngoal: 3,5\n${GAPS}`);
  });
});

describe('correcting how JSON in a .maze file is read keeps it JSON:', () => {
  afterEach(closeAll);

  const TILES = '[\n[10,12,11,13],\n[14,12,10,15],\n[11,10,13,10]\n]';

  it('the walls of a refused reading become a field, and the start is remembered', async () => {
    const document = await open(`{"grid": ${TILES}}`);
    await expectCodes(document, 'tile-map');
    select(at(2, 5));
    await run('toggleSymbol');
    assert.equal(JSON.parse(document.getText()).walls, '12');
    const text = document.getText();
    select(at(3, 2));
    await run('setStart');
    await expectKind(document, 3, 2, /start/);
    assert.equal(document.getText(), text);
  });
});

describe('correcting how another file is read', () => {
  afterEach(closeAll);

  async function openWithStart(): Promise<TextDocument> {
    const document = await open(GAPS, 'level.txt');
    select(at(3, 3));
    await run('setStart');
    await expectKind(document, 3, 3, /start/);
    return document;
  }

  it('leaves it unedited, and can be reset', async () => {
    const document = await openWithStart();
    await run('resetReading');
    await expectKind(document, 2, 1, /start/);
    assert.equal(document.version, 1);
  });

  it('is remembered when it is closed, and when its folder is renamed', async () => {
    const { uri } = await openWithStart();
    await closeAll();
    const [edit, folder] = [new WorkspaceEdit(), Uri.joinPath(uri, '../../renamed')];
    edit.renameFile(Uri.joinPath(uri, '..'), folder);
    await workspace.applyEdit(edit);
    const { document } = await window.showTextDocument(Uri.joinPath(folder, 'level.txt'));
    await run('solve');
    await expectKind(document, 3, 3, /start/);
  });

  it('moves with an edit, and back with its undo', async () => {
    const document = await openWithStart();
    select(at(1, 1));
    await run('addBorder');
    await expectKind(document, 4, 5, /start/);
    await commands.executeCommand('undo');
    await expectText(document, GAPS);
    await expectKind(document, 3, 3, /start/);
  });

  it('gives a Moving AI map its endpoints', async () => {
    const document = await open(MOVING_AI, 'arena.map');
    await run('solve');
    await expectCodes(document, 'no-endpoints');
    select(at(5, 1));
    await run('setStart');
    select(at(5, 3));
    await run('setGoal');
    await expectCodes(document);
    await expectKind(document, 7, 2, /on the path/);
    assert.equal(document.version, 1);
  });

  it('says which tiles of a map block the way', async () => {
    const document = await open(lines('10,12,11,13', '14,12,10,15', '11,10,13,10'), 'tiles.csv');
    select(at(1, 4));
    await run('toggleSymbol');
    await run('solve');
    await expectKind(document, 2, 4, /wall/);
    await expectKind(document, 3, 4, /on the path/);
    assert.equal(document.version, 1);
  });
});
