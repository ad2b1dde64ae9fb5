import assert from 'node:assert/strict';
import { type CodeLens, commands, type CompletionList, type Position, type TextDocument } from 'vscode';
import { SOLVER_IDS } from '../../src/core/solve/solvers';
import { at, closeAll, FORK, hover, ISLAND, lines, open, placeOf, run } from './support';

describe('hover', () => {
  let document: TextDocument;
  before(async () => (document = await open(FORK)));
  after(closeAll);

  it('tells where and what a cell is, and gives nothing away before Solve', async () => {
    assert.equal(await hover(document, at(2, 6)), '**2,6** · `maze[1][5]` · floor, dead end');
    assert.match(await hover(document, at(1, 1)), /wall$/);
    assert.match(await hover(document, at(2, 2)), /start$/);
  });

  for (const [solver, position, expected] of [
    ['backtrack', at(4, 3), /on the path, move 3 of 6 {2}\nentered once/],
    ['backtrack', at(2, 5), /backtracked: entered at step 3, left at step 6 {2}\nentered 2 times/],
    ['bfs', at(2, 5), /explored: reached at step \d+/],
    ['dead-end', at(2, 5), /crossed out at step \d+/],
  ] as const) {
    it(`tells what ${solver} did: ${expected.source.split(/[:,]| at/)[0]}`, async () => {
      await run('selectSolver', solver);
      assert.match(await hover(document, position), expected);
    });
  }

  it('tells the state at the step of a replay', async () => {
    await run('selectSolver', 'backtrack');
    await run('replay');
    await run('replay.toStart');
    assert.match(await hover(document, at(2, 3)), /not visited/);
    await run('replay.stepForward');
    assert.match(await hover(document, at(2, 3)), /on the trail: first reached at step 1/);
    await run('replay.toEnd');
    assert.match(await hover(document, at(2, 3)), /backtracked/);
  });

  it('tells the distance under an overlay', async () => {
    await run('showHeatMap');
    assert.match(await hover(document, at(4, 4)), /4 moves from the start/);
  });

  it("tells Trémaux's marks", async () => {
    const island = await open(ISLAND);
    await run('selectSolver', 'tremaux');
    assert.match(await hover(island, at(2, 3)), /marks: a dot/);
  });

  it('counts rooms in a thin-wall drawing', async () => {
    const thin = await open(lines('+---+---+', '| S     |', '+---+   +', '| E     |', '+---+---+'));
    await run('solve');
    assert.match(await hover(thin, at(4, 7)), /\*\*2,2\*\*.*move 2 of 3/s);
    assert.equal(await hover(thin, at(3, 3)), 'wall between 1,1 and 2,1');
  });
});

describe('help while typing', () => {
  let document: TextDocument;
  before(async () => (document = await open(`solver: bfs\n\n${FORK}`)));
  after(closeAll);

  async function completions(position: Position) {
    const list = await commands.executeCommand<CompletionList>(
      'vscode.executeCompletionItemProvider',
      document.uri,
      position,
    );
    return list.items.map(({ label }) => label);
  }

  it('completes keys, and their values', async () => {
    assert.ok((await completions(at(2, 1))).includes('walls'));
    assert.deepEqual(await completions(at(1, 9)), SOLVER_IDS);
  });

  it('offers nothing inside the grid', async () => {
    assert.deepEqual(await completions(at(4, 4)), []);
  });

  it('explains a key and a solver', async () => {
    assert.match(await hover(document, at(1, 2)), /backtrack, dfs/);
    assert.match(await hover(document, at(1, 10)), /fewest moves/);
  });

  it('puts one line of lenses above the grid', async () => {
    const lenses = await commands.executeCommand<CodeLens[]>('vscode.executeCodeLensProvider', document.uri);
    assert.deepEqual(
      lenses.map(({ command, range }) => `${command?.title} ${placeOf(range)}`),
      ['Solve 3,1', 'Analyze 3,1', 'Compare 3,1'],
    );
  });
});
