import assert from 'node:assert/strict';
import fc from 'fast-check';
import { moveEnd, setWalls } from '../../../src/core/edit/cells';
import { draftOf, settle } from '../../../src/core/edit/change';
import { addBorder, deleteColumns, insertColumn, padRows } from '../../../src/core/edit/columns';
import { pinsOf, writeKeys } from '../../../src/core/edit/keys';
import { deleteRows, insertRow } from '../../../src/core/edit/rows';
import { applyEdits } from '../../../src/core/edit/text-edit';
import type { Drawing } from '../../../src/core/read/read';
import { finish } from '../../../src/core/task';
import { pictureIn, readingOf } from './forms';
import { drawingOf, edited, RUNS } from './support';

/** Lines are joined by `/`. */
function check(title: string, before: string, edit: Parameters<typeof edited>[1], after: string) {
  it(title, () => assert.equal(edited(before.replaceAll('/', '\n'), edit).text, after.replaceAll('/', '\n')));
}

const toggle = (y: number, x: number) => (drawing: Drawing) => setWalls(drawing, [drawing.grid.at(y, x)]);
const move = (role: 'start' | 'goal', to: [number, number], from?: [number, number]) => (drawing: Drawing) =>
  moveEnd(drawing, role, drawing.grid.cellAt(to), from && drawing.grid.cellAt(from));

describe('an edit', () => {
  check('leaves a marked endpoint alone', '####/#SE#/####', toggle(1, 1), '####/#SE#/####');
  check('writes out trimmed floor to reach a cell', '#####/#S/#E###', toggle(1, 4), '#####/#S  #/#E###');
  check(
    'pins the endpoints when a third gap is opened',
    '#.###/#...#/###.#',
    toggle(1, 0),
    'start: 1,2/goal: 3,4/#.###/....#/###.#',
  );
  check(
    'lets go of an endpoint whose gap is walled up',
    '#.###/#...#/###.#',
    toggle(0, 1),
    '#####/#...#/###.#',
  );
  check('marks an endpoint that was missing', '#####/#S  #/#####', move('goal', [2, 4]), '#####/#S E#/#####');
  check('moves one goal of several', '#####/#SE #/#E###', move('goal', [2, 4], [2, 3]), '#####/#S E#/#E###');
  check('merges a goal into another', '#####/#SE #/#E###', move('goal', [3, 2], [2, 3]), '#####/#S  #/#E###');
  check(
    'gives a start on the goal by a key',
    '####/#SE#/####',
    move('start', [2, 3]),
    'start: 2,3/####/# E#/####',
  );
  check(
    'splits the header of a square',
    '3/S.#/#.#/#.E',
    (drawing) => insertRow(drawing, 2),
    '4 3/S.#/#.#/#.#/#.E',
  );
  check(
    'keeps a header that gives the width first',
    '4 3/S.##/#.##/#..E',
    (drawing) => deleteColumns(drawing, [3]),
    '3 3/S.#/#.#/#.E',
  );
  check(
    'keeps a numbered endpoint on the grid',
    '2 2/1 1/1 1/1 1 2 2',
    (drawing) => deleteRows(drawing, [2]),
    '1 2/1 1/1 1 1 2',
  );
  check(
    'writes a key above a new first row',
    '..#/#../#..',
    addBorder,
    'start: 2,2/goal: 4,4/#####/#..##/##..#/##..#/#####',
  );
  check(
    'pads trimmed rows',
    '#####/#S/#E###',
    (drawing) => draftOf(drawing, finish(padRows(drawing))),
    '#####/#S   /#E###',
  );
  check(
    'carries the walls of a box drawing through a new column',
    '┌───┬───┐/│ S │ E │/├   ┴   ┤/│       │/└───┴───┘',
    (drawing) => insertColumn(drawing, 1),
    '┌───────┬───┐/│     S │ E │/├       ┴   ┤/│           │/└───────┴───┘',
  );

  it('keeps a comment beside a deleted row', () => {
    const { text } = edited('#S#\n#.#\n// Note\n#E#', (drawing) => deleteRows(drawing, [2]));
    assert.equal(text, '#S#\n// Note\n#E#');
  });

  it('keeps the comment of a deleted first row whole', () => {
    const deleted = (text: string) => edited(text, (drawing) => deleteRows(drawing, [1])).text;
    assert.equal(deleted('#### // top\r\n#S.#\r\n#.E#\r\n####'), ' // top\r\n#S.#\r\n#.E#\r\n####');
    assert.equal(
      deleted('[\n  [1, 1], # top\n  [2, 0],\n  [1, 3]\n]'),
      '[\n   # top\n  [2, 0],\n  [1, 3]\n]',
    );
  });

  it('writes a run of cells as one text edit', () => {
    const drawing = drawingOf('S,0,0,0\n1,1,1,E');
    const { edits } = finish(
      setWalls(
        drawing,
        [3, 1, 2].map((x) => drawing.grid.at(0, x)),
        true,
      ),
    );
    assert.deepEqual(edits, [{ from: 2, to: 7, text: '1,1,1' }]);
  });

  it('is refused where it would tear the picture', () => {
    const text = '+-----+\n|S.#..|\n|..#..|\n|.....|\n|..#..|\n|..#.E|\n+-----+';
    assert.equal(finish(settle(readingOf(text), {}, deleteRows(drawingOf(text), [1]))), undefined);
  });

  it('of a trimmed maze with no border changes only its cells', () => {
    const row = fc.array(fc.constantFrom('#', ' '), { minLength: 5, maxLength: 5 });
    const rows = fc.array(row, { minLength: 3, maxLength: 3 });
    const property = fc.property(
      rows,
      fc.nat(4),
      fc.nat(4),
      fc.constantFrom('', '  '),
      (middle, y, x, indent) => {
        const lines = [[...'##S##'], ...middle, [...'#E###']];
        const text = lines.map((line) => (indent + line.join('')).trimEnd()).join('\n');
        const { drawing } = readingOf(text);
        fc.pre(drawing?.grid.width === 5 && drawing.grid.height === 5 && '# '.includes(lines[y][x]));
        assert.deepEqual(
          pictureIn(drawingOf(edited(text, addBorder).text)).slice(1, -1),
          lines.map((line) => ['#', ...line, '#']),
        );
        lines[y] = lines[y].with(x, lines[y][x] === '#' ? ' ' : '#');
        assert.deepEqual(pictureIn(drawingOf(edited(text, toggle(y, x)).text)), lines);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 10 * RUNS });
  });
});

describe('keys', () => {
  const written = (text: string, keys: Parameters<typeof writeKeys>[1]) =>
    applyEdits(text, writeKeys(readingOf(text), keys));

  it('are changed in place, or added below the comments', () => {
    assert.equal(
      written('// Mine\r\nSolver: dfs\r\nS.E\r\n', { solver: 'bfs', moves: 8 }),
      '// Mine\r\nmoves: 8\r\nSolver: bfs\r\nS.E\r\n',
    );
  });

  it('leave JSON as JSON', () => {
    const once = written('{ "maze": [[0,1],[0,0]] }', { walls: '1' });
    assert.equal(once, '{ "walls": "1", "maze": [[0,1],[0,0]] }');
    assert.equal(JSON.parse(written(once, { walls: '0' })).walls, '0');
  });

  it('pin every guess', () => {
    const text = '10111\n10001\n11101\n';
    assert.notDeepEqual(readingOf(text).guesses, []);
    const pinned = written(text, pinsOf(readingOf(text)));
    assert.deepEqual(readingOf(pinned).guesses, []);
    assert.deepEqual(pictureIn(drawingOf(pinned)), pictureIn(drawingOf(text)));
  });
});
