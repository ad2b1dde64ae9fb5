import assert from 'node:assert/strict';
import { commands, DiagnosticSeverity, languages, Uri, workspace, WorkspaceEdit } from 'vscode';
import {
  at,
  BLOCKED,
  closeAll,
  diagnostics,
  expectCodes,
  FORK,
  hover,
  ISLAND,
  open,
  overtype,
  placeOf,
  run,
  takeAction,
} from './support';

describe('diagnostics', () => {
  afterEach(closeAll);

  it('warns of no solution on the start, unasked, and points to the goal and the wall', async () => {
    const document = await open(BLOCKED);
    await expectCodes(document, 'no-solution');
    const [{ message, severity, range, relatedInformation = [] }] = diagnostics(document);
    assert.match(message, /^No solution: opening 1 wall, at 3,\d/);
    assert.equal(severity, DiagnosticSeverity.Warning);
    assert.equal(placeOf(range), '2,2');
    const related = new Map(relatedInformation.map((one) => [one.message, placeOf(one.location.range)]));
    assert.equal(related.get('The goal'), '4,6');
    assert.match(related.get('A wall to open') ?? '', /^3,/);
  });

  it('follows the maze as it is broken and mended', async () => {
    const document = await open(FORK);
    await overtype(at(3, 2), '#');
    await expectCodes(document, 'no-solution');
    await overtype(at(3, 4), ' ');
    await expectCodes(document);
  });

  it('clears when the maze is closed, and comes back with it', async () => {
    const document = await open(BLOCKED);
    await expectCodes(document, 'no-solution');
    await closeAll();
    await expectCodes(document);
    await commands.executeCommand('vscode.open', document.uri);
    await expectCodes(document, 'no-solution');
  });

  it('clears when the language changes', async () => {
    const document = await open(BLOCKED);
    await expectCodes(document, 'no-solution');
    await languages.setTextDocumentLanguage(document, 'ini');
    await expectCodes(document);
  });

  it('moves with a file that is renamed', async () => {
    const document = await open(BLOCKED);
    await expectCodes(document, 'no-solution');
    const [edit, uri] = [new WorkspaceEdit(), Uri.joinPath(document.uri, '../b.maze')];
    edit.renameFile(document.uri, uri);
    await workspace.applyEdit(edit);
    await expectCodes({ uri }, 'no-solution');
    await expectCodes(document);
  });

  it('reports bad input as an error at its place', async () => {
    const document = await open(FORK.replace('#    E', '# S  E'));
    await expectCodes(document, 'second-start');
    const [{ severity, range, relatedInformation = [] }] = diagnostics(document);
    assert.equal(severity, DiagnosticSeverity.Error);
    assert.deepEqual([range, relatedInformation[0].location.range].map(placeOf), ['4,3', '2,2']);
  });

  it('says that a solver gave up, and offers one that will not', async () => {
    const document = await open(ISLAND);
    await run('selectSolver', 'left-hand');
    await expectCodes(document, 'gave-up');
    assert.match(diagnostics(document)[0].message, /^left-hand gave up: it came full circle/);
    await takeAction(document, 'Solve with bfs');
    await expectCodes(document);
    assert.match(await hover(document, at(4, 4)), /move 4 of 4/);
  });

  it('follows Solve in another language, until Clear Solution', async () => {
    const document = await open(BLOCKED, 'level.ini');
    assert.equal(await hover(document, at(2, 2)), '');
    await run('solve');
    await expectCodes(document, 'no-solution');
    assert.equal(document.languageId, 'ini');
    await run('clear');
    await expectCodes(document);
  });

  it('leaves prose unflagged after a Solve by mistake', async () => {
    const document = await open(
      'Dear Ada,\nthis is a letter, and no more than that.\nYours, Charles',
      'letter.txt',
    );
    await run('solve');
    assert.deepEqual([document.languageId, diagnostics(document)], ['plaintext', []]);
  });

  it('keeps twenty mazes apart, and leaves nothing when they close', async () => {
    const documents = [];
    for (let index = 0; index < 20; index++) documents.push(await open(index % 2 ? FORK : BLOCKED));
    for (const [index, document] of documents.entries())
      await expectCodes(document, ...(index % 2 ? [] : ['no-solution']));
    await closeAll();
    for (const document of documents) await expectCodes(document);
  });
});
