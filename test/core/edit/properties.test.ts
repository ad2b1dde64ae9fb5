import assert from 'node:assert/strict';
import fc from 'fast-check';
import { explain } from '../../../src/core/analyze/blockage';
import { moveEnd, setWalls } from '../../../src/core/edit/cells';
import { type Draft, draftOf } from '../../../src/core/edit/change';
import { addBorder, deleteColumns, insertColumn, padRows } from '../../../src/core/edit/columns';
import { deleteRows, insertRow } from '../../../src/core/edit/rows';
import type { Drawing } from '../../../src/core/read/read';
import { finish, type Task } from '../../../src/core/task';
import { runOf } from '../../support/mazes';
import {
  dresses,
  type Form,
  FORMS,
  type Picture,
  pictureIn,
  pictures,
  readingOf,
  show,
  textOf,
} from './forms';
import { drawingOf, edited, RUNS } from './support';

/** An edit, and the same edit made on a plain picture. `pick` chooses one of several. */
type Case = (
  picture: Picture,
  form: Form,
  pick: <T>(choices: T[]) => T,
) => [edit: (drawing: Drawing) => Draft | Task<Draft>, expected: Picture];

const spots = (picture: Picture, test: (cell: string, y: number, x: number) => boolean) =>
  picture.flatMap((row, y) => row.flatMap((cell, x) => (test(cell, y, x) ? [[y, x]] : [])));
const put = (picture: Picture, [y, x]: number[], cell: string) => picture.with(y, picture[y].with(x, cell));
const flip = (picture: Picture) => picture[0].map((_, x) => picture.map((row) => row[x]));
const unmarked = (row: string[], marks = /[SE]/) => row.map((cell) => cell.replace(marks, ' '));
const rooms = (picture: Picture, thin?: boolean) => [...picture.keys()].filter((y) => !thin || y % 2);

const move =
  (role: 'start' | 'goal', mark: string): Case =>
  (picture, { thin }, pick) => {
    const [y, x] = pick(spots(picture, (cell, y, x) => cell === ' ' && (!thin || (x & y) % 2 === 1)));
    const cleared = picture.map((row) => unmarked(row, new RegExp(mark)));
    return [(drawing) => moveEnd(drawing, role, drawing.grid.at(y, x)), put(cleared, [y, x], mark)];
  };

const insert =
  (edit: typeof insertRow | typeof insertColumn): Case =>
  (picture, { thin }, pick) => {
    const y = pick(rooms(picture, thin));
    const added = [unmarked(picture[y]), ...(thin ? [picture[y].map((_, x) => (x % 2 ? ' ' : '#'))] : [])];
    return [(drawing) => edit(drawing, thin ? (y + 1) / 2 : y + 1), picture.toSpliced(y, 0, ...added)];
  };

const remove =
  (edit: typeof deleteRows | typeof deleteColumns): Case =>
  (picture, { thin }, pick) => {
    const isInner = (y: number) => y > 0 && y < picture.length - 1;
    const y = pick(rooms(picture, thin).filter((y) => isInner(y) && !/[SE]/.test(picture[y].join())));
    const expected = thin ? picture.toSpliced(y - +(y === picture.length - 2), 2) : picture.toSpliced(y, 1);
    return [(drawing) => edit(drawing, [thin ? (y + 1) / 2 : y + 1]), expected];
  };

const sideways =
  (make: Case): Case =>
  (picture, form, pick) => {
    const [edit, expected] = make(flip(picture), form, pick);
    return [edit, flip(expected)];
  };

const CASES: Record<string, Case> = {
  'toggles a wall': (picture, { thin }, pick) => {
    const [y, x] = pick(spots(picture, (cell, y, x) => '# '.includes(cell) && (!thin || (x + y) % 2 === 1)));
    const expected = put(picture, [y, x], picture[y][x] === '#' ? ' ' : '#');
    return [(drawing) => setWalls(drawing, [drawing.grid.at(y, x)]), expected];
  },
  'moves the start': move('start', 'S'),
  'moves the goal': move('goal', 'E'),
  'inserts a row': insert(insertRow),
  'inserts a column': sideways(insert(insertColumn)),
  'deletes a row': remove(deleteRows),
  'deletes a column': sideways(remove(deleteColumns)),
  'adds a border': (picture, { thin }) => {
    const walled = (rows: Picture) => flip(rows.map((row) => ['#', ...row, '#']));
    return [addBorder, thin ? picture : walled(walled(picture))];
  },
  'pads the rows': (picture) => [(drawing) => draftOf(drawing, finish(padRows(drawing))), picture],
};

const trimmed = (text: string) => text.replace(/ +(?=\r?$)/gm, '');

function readsAs(text: string, picture: Picture) {
  const { drawing, problems } = readingOf(text);
  return !!drawing && !problems[0]?.choices && show(pictureIn(drawing)) === show(picture);
}

for (const [name, form] of Object.entries(FORMS)) {
  describe(`an edit of ${name}`, () => {
    for (const [title, make] of Object.entries(CASES)) {
      it(title, () => {
        const property = fc.property(pictures, dresses, fc.noBias(fc.nat(999)), (picture, dress, choice) => {
          const before = textOf(form, picture, dress);
          const [edit, expected] = make(picture, form, (choices) => choices[choice % choices.length]);
          const after = textOf(form, expected, dress);
          // A digit grid with little floor is read the other way round, and the pitch of underscores may not show.
          fc.pre(readsAs(before, picture) && (name !== 'underscores' || readsAs(after, expected)));
          const { text, pins } = edited(before, edit);
          assert.equal(
            show(pictureIn(drawingOf(text))),
            show(expected),
            `wrong cells:\n${text}\nfrom\n${before}`,
          );
          if (!readsAs(after, expected)) return assert.deepEqual(pins, ['walls']);
          if (!form.keyed) assert.deepEqual(pins, [], `pinned:\n${text}`);
          if (form.loose) assert.match(text, /^[ -z\r\n─-╿]*$/);
          else assert.equal(trimmed(text), trimmed(after));
        });
        fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
      });
    }

    it('makes a route by opening the walls that explain names', () => {
      const blocked = pictures.filter((picture) => {
        const { maze } = readingOf(FORMS.hashes.write(picture).join('\n'));
        return !!maze && runOf(maze, 'bfs').status === 'no-solution';
      });
      const property = fc.property(blocked, dresses, (picture, dress) => {
        const before = textOf(form, picture, dress);
        const { maze } = readingOf(before);
        fc.pre(!!maze && readsAs(before, picture));
        const { text } = edited(before, (drawing) => setWalls(drawing, finish(explain(maze)).walls, false));
        const opened = readingOf(text).maze;
        assert.equal(opened && runOf(opened, 'bfs').status, 'solved');
      });
      fc.assert(property, { seed: 1, numRuns: RUNS / 2, endOnFailure: true });
    });
  });
}
