import assert from 'node:assert/strict';
import fc from 'fast-check';
import { insertColumn } from '../../../src/core/edit/columns';
import { applyEdits } from '../../../src/core/edit/text-edit';
import { IntList } from '../../../src/core/int-list';
import { Cells } from '../../../src/core/read/forms/cutters';
import { read } from '../../../src/core/read/read';
import { finish, SLICE } from '../../../src/core/task';
import { BLOCK_FORMS, pictureOf, readOf, THIN_FORMS } from '../../support/forms';
import { draw, mazes } from '../../support/mazes';

describe('a strip that is cut in pieces has the cells that it has when cut whole', () => {
  for (const [thin, forms] of [
    [false, BLOCK_FORMS],
    [true, THIN_FORMS],
  ] as const) {
    for (const [name, write] of Object.entries(forms)) {
      it(name, () => {
        const property = fc.property(
          mazes({ thin, lastRow: false }),
          fc.integer({ min: 1, max: 9 }),
          (maze, size) => {
            fc.pre(!maze.grid.isGoal(maze.start));
            const { drawing } = readOf(write(draw(maze, () => false).split('\n')));
            if (!drawing) return;
            const { strips, alphabet } = drawing.layout;
            const cut = (strip: number, most: number) => {
              const { from, to } = strips.span(strip);
              const cells = new Cells(alphabet, to - from + 1, new IntList());
              for (let at = from; at < to;)
                at = drawing.sheet.cutter(
                  { text: strips.text, strip, from, to, at, until: Math.min(to, at + most) },
                  cells,
                );
              return [cells.symbols, cells.spans.view()];
            };
            for (let strip = 0; strip < strips.count; strip++)
              assert.deepEqual(cut(strip, size), cut(strip, Infinity));
          },
        );
        fc.assert(property, { seed: 1, numRuns: Number(process.env.MAZE_RUNS ?? 30) });
      });
    }
  }
});

describe('a maze of many slices', () => {
  const middle = '.#.'.repeat(SLICE);
  const rows = [`S${middle}.`, `.${middle}E`];

  for (const name of ['spaces', 'commas', 'spacedDigits']) {
    it(`in two rows of ${name} is read whole, with pauses`, () => {
      const text = BLOCK_FORMS[name](rows);
      assert.equal(pictureOf(readOf(text)), rows.join('\n'));
      assert.ok([...read(text)].length > text.length / SLICE);
    });
  }

  for (const [name, write] of Object.entries({
    ...BLOCK_FORMS,
    indented: (all) => all.map((row) => `   ${row}`).join('\n'),
  })) {
    it(`in long rows of ${name} has each cell where a whole cut has it`, () => {
      const { layout } = readOf(write([`S${middle}${middle}.`, `.${middle}${middle}E`])).drawing ?? {};
      assert.ok(layout);
      const { count, spans } = layout.cut(1);
      const near = [0, 1, 2, 3, 4, 5]
        .flatMap((pieces) => [-1, 0, 1].map((by) => pieces * SLICE + by))
        .slice(1);
      for (const x of [
        ...near,
        ...fc.sample(fc.noBias(fc.nat(count - 1)), { seed: 1, numRuns: 8 }),
        count - 1,
      ]) {
        assert.deepEqual(layout.spanOf(1, x), { from: spans[2 * x], to: spans[2 * x + 1] });
        for (const offset of [spans[2 * x], (spans[2 * x + 2] ?? spans[2 * x + 1]) - 1])
          assert.deepEqual(layout.cellAt(offset), { y: 1, x });
      }
    });
  }

  it('in one column gains another by a few edits, none of which covers a key', () => {
    const text = (row: string) =>
      `S${row}\n${`#${row && '#'}\n`.repeat(SLICE)}moves: 8\n${`.${row}\n`.repeat(SLICE)}E${row}\n`;
    const { edits } = finish(insertColumn(readOf(text('')).drawing, 1));
    const key = text('').indexOf('moves');
    assert.equal(applyEdits(text(''), edits), text('.').replace(/([SE])\./g, '.$1'));
    assert.ok(edits.length < SLICE / 8 && !edits.some(({ from, to }) => from <= key && key < to));
  });
});
