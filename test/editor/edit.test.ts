import assert from 'node:assert/strict';
import { commands, type Position, Selection } from 'vscode';
import {
  activeEditor,
  at,
  BLOCKED,
  closeAll,
  expectCodes,
  expectOneStep,
  expectText,
  FORK,
  lines,
  open,
  run,
  select,
  takeAction,
} from './support';

describe('an edit command is one undo step:', () => {
  afterEach(closeAll);

  function check(name: string, before: string, cursor: Position, after: string, note = ''): void {
    it(`${name} ${note}`, async () => {
      const document = await open(before);
      select(cursor);
      await run(name);
      await expectOneStep(document, before, after);
    });
  }
  const SMALL = lines('#####', '#S  #', '# # #', '#  E#', '#####');

  check('toggleWall', FORK, at(3, 2), BLOCKED);
  check(
    'toggleWall',
    lines('1,1,1,1', '1,S,0,1', '1,0,E,1', '1,1,1,1'),
    at(2, 5),
    lines('1,1,1,1', '1,S,1,1', '1,0,E,1', '1,1,1,1'),
    'in CSV',
  );
  check(
    'toggleWall',
    lines('+--+--+', '|S    |', '+  +  +', '|    E|', '+--+--+'),
    at(3, 2),
    lines('+--+--+', '|S    |', '+--+  +', '|    E|', '+--+--+'),
    'between rooms',
  );
  check('openWalls', lines('#####', '#S#E#', '#####'), at(1, 1), lines('#####', '#S E#', '#####'));
  check('moveStart', SMALL, at(2, 4), lines('#####', '#  S#', '# # #', '#  E#', '#####'));
  check('moveGoal', SMALL, at(4, 2), lines('#####', '#S  #', '# # #', '#E  #', '#####'));
  check('insertRow', SMALL, at(3, 2), lines('#####', '#S  #', '# # #', '# # #', '#  E#', '#####'));
  check(
    'deleteRow',
    `5 5\n${SMALL}`,
    at(4, 2),
    lines('4 5', '#####', '#S  #', '#  E#', '#####'),
    'under a size header',
  );
  check('insertColumn', SMALL, at(2, 3), lines('######', '#S   #', '# ## #', '#   E#', '######'));
  check('deleteColumn', SMALL, at(2, 3), lines('####', '#S #', '#  #', '# E#', '####'));
  check(
    'addBorder',
    lines('S..', '.#.', '..E'),
    at(1, 1),
    lines('#####', '#S..#', '#.#.#', '#..E#', '#####'),
  );
  check('padRows', lines('#####', '#S', '###E#'), at(1, 1), lines('#####', '#S   ', '###E#'));

  it('toggleWall at several cursors and in a selection', async () => {
    const document = await open(FORK);
    activeEditor().selections = [new Selection(at(3, 2), at(3, 5)), new Selection(at(2, 6), at(2, 6))];
    await run('toggleWall');
    await expectOneStep(document, FORK, lines('#######', '#S   ##', '##  ###', '#    E#', '#######'));
  });

  it('toggleWall from a key that is held down', async () => {
    const document = await open(FORK);
    select(at(3, 2));
    await Promise.all([1, 2, 3].map(() => run('toggleWall')));
    await expectText(document, BLOCKED);
    assert.equal(document.version, 4);
    await commands.executeCommand('undo');
    await expectText(document, FORK);
  });

  it('and none at all where it would take the start away', async () => {
    const document = await open(FORK);
    select(at(2, 2));
    for (const name of ['toggleWall', 'deleteRow', 'deleteColumn']) await run(name);
    assert.equal(document.version, 1);
  });
});

describe('a quick fix is one undo step:', () => {
  afterEach(closeAll);

  function check(code: string, title: string, before: string, after: string): void {
    it(`${code}: ${title}`, async () => {
      const document = await open(before);
      await expectCodes(document, code);
      await takeAction(document, title);
      await expectCodes(document);
      await expectOneStep(document, before, after);
    });
  }
  const row = (middle: string) => lines('#######', middle, '#######');
  const digits = (middle: string) => lines('1 1 1 1 1', '1 S 0 E 1', middle, '1 1 1 1 1');
  const STRAY = lines('#######', 'S.....#', '#.#?#.#', '#.....E', '#######');
  const UNCLEAR = lines('S####', '****#', '#***E');

  check('no-solution', 'Open the wall that blocks the way', row('#S # E#'), row('#S   E#'));
  check('no-solution', 'Open the 2 walls that block the way', row('#S# #E#'), row('#S   E#'));
  check('uneven-row', 'Fill the row with wall', digits('1 0 0 0'), digits('1 0 0 0 1'));
  check('uneven-row', 'Fill the row with floor', digits('1 0 0 0'), digits('1 0 0 0 0'));
  check('uneven-row', 'Remove the extra cells at the end', digits('1 0 0 0 1 1'), digits('1 0 0 0 1'));
  check('second-start', 'Keep only the start at 2,2', row('#S S E#'), row('#S   E#'));
  check('second-start', 'Keep only the start at 2,4', row('#S S E#'), row('#  S E#'));
  check('no-endpoints', 'Put the start at 2,2', row('#    E#'), row('#S   E#'));
  check('no-endpoints', 'Put the goal at 2,6', row('#S    #'), row('#S   E#'));
  check('no-endpoints', 'Put the start at 2,2 and the goal at 2,6', row('#     #'), row('#S   E#'));
  check('misspelt-key', 'Change to "solver"', `sovler: bfs\n${FORK}`, `solver: bfs\n${FORK}`);
  check('bad-value', 'Change to "tremaux"', `solver: tremaus\n${FORK}`, `solver: tremaux\n${FORK}`);
  check('unknown-symbols', 'Replace it with floor', STRAY, STRAY.replace('?', '.'));
  check('unknown-symbols', '# is wall, ? is floor', STRAY, `walls: #\n${STRAY}`);
  check('unknown-symbols', '#/? is wall', STRAY, `walls: #,?\n${STRAY}`);
  check('which-wall', '# is wall', UNCLEAR, `walls: #\n${UNCLEAR}`);
});
