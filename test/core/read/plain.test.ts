import assert from 'node:assert/strict';
import fc from 'fast-check';
import { seeded } from '../../../src/core/random';
import { type Interpretation, interpret } from '../../../src/core/read/interpret/interpret';
import { interpretPlain } from '../../../src/core/read/interpret/plain';
import { survey } from '../../../src/core/read/survey';
import type { Keys } from '../../../src/core/read/text/keys';
import { finish, SLICE } from '../../../src/core/task';

/** All that an interpretation says, with its functions asked and without what is left undefined. */
function contentOf({ drawing: { layout, legend, openings, ...drawing }, ...rest }: Interpretation) {
  const { grid } = drawing;
  const open: boolean[] = [];
  finish(grid.eachRoom((cell) => open.push(legend.isOpen(cell))));
  const cuts = Array.from(layout.strips.starts, (_, strip) => layout.cut(strip));
  return JSON.stringify(
    { rest, drawing, legend, open, cuts, strips: layout.strips, openings: [...openings] },
    (_, value) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
        : value,
  );
}

/** Whether the short way takes a text. If it does, it must give what the long way gives. */
function isPlain(text: string, keys: Keys = {}): boolean {
  const { found } = finish(survey(text, keys)).mazes[0];
  const sheet = found && finish(found.sheet(keys));
  const plain = sheet && finish(interpretPlain(sheet, keys));
  if (plain) assert.equal(contentOf(plain), contentOf(finish(interpret(sheet, keys, {}, () => 1))));
  return !!plain;
}

const texts = fc
  .record({
    height: fc.integer({ min: 1, max: 7 }),
    width: fc.oneof(fc.integer({ min: 2, max: 12 }), fc.integer({ min: 95, max: 260 })),
    symbols: fc.constantFrom('# ', '#.', '# .', '#.......', '####### ', '.', '#'),
    isWalled: fc.boolean(),
    // Among the slips are characters that differ from a plain one by a single bit.
    slip: fc.constantFrom(...Array<string>(30).fill(''), ...'SE5!"$&(*+,/0c\t\xa3\u0123█', '##', '\n'),
    above: fc.constantFrom('', '', '', '// note\n', '3 5\n', 'My maze\n\n'),
    ending: fc.constantFrom('\n', '\r\n'),
    seed: fc.nat(),
  })
  .map(({ height, width, symbols, isWalled, slip, above, ending, seed }) => {
    const random = seeded(seed);
    const cells = Array.from({ length: height * width }, (_, cell) =>
      isWalled && (cell + 1) % width < 2 ? '#' : symbols[random(symbols.length)],
    );
    for (const mark of ['S', 'E', slip].filter(Boolean)) cells[random(cells.length)] = mark;
    return above + cells.map((cell, index) => ((index + 1) % width ? cell : cell + ending)).join('');
  });

describe('the short way to read plain rows', () => {
  it('gives just what the long way gives', () => {
    const numRuns = Number(process.env.MAZE_RUNS ?? 1000);
    const keys = fc.constantFrom<Keys[]>(
      {},
      {},
      {},
      { moves: 8 },
      { pitch: 1 },
      { moves: 8, corners: 'cut' },
      { walls: '.' },
    );
    let taken = 0;
    fc.assert(
      fc.property(texts, keys, (text, given) => void (taken += +isPlain(text, given))),
      { seed: 1, numRuns },
    );
    assert.ok(taken > numRuns / 10);
  });

  it('takes a row that is longer than a slice', () => {
    assert.ok(isPlain(`S${'. #'.repeat(SLICE)}E\n`));
  });
});
