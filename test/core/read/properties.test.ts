import assert from 'node:assert/strict';
import fc from 'fast-check';
import type { Reading } from '../../../src/core/read/read';
import { BLOCK_FORMS, CHANGES, LINE_ENDINGS, pictureOf, readOf, THIN_FORMS } from '../../support/forms';
import { draw, mazes } from '../../support/mazes';

const RUNS = Number(process.env.MAZE_RUNS ?? 100);
const settings = (runs = RUNS) => ({ seed: 1, numRuns: runs });

/** Pictures with one start and one goal. */
const pictures = (thin: boolean, border: boolean) =>
  mazes({ thin, lastRow: false, size: 7 })
    .map((maze) => draw(maze, () => false).split('\n'))
    .map((rows) => (border && !thin ? framed(rows) : rows))
    .filter((rows) => /^[^EB]*E[^EB]*$/.test(rows.join('')));

const framed = (rows: string[]) => {
  const wall = '#'.repeat(rows[0].length + 2);
  return [wall, ...rows.map((row) => `#${row}#`), wall];
};

/** Few zeros inside a frame of ones may be obstacles on open ground. */
const hasLittleFloor = (rows: string[]) =>
  rows.join('').split('.').length - 1 < ((rows.length - 2) * (rows[0].length - 2)) / 3;
const isDoubled = (rows: string[]) => rows.every((row) => /^(##|[.SE]\.|\.[SE])+$/.test(row));
const DIGITS = [
  'digits',
  'spacedDigits',
  'commas',
  'semicolons',
  'quotedCells',
  'sizedDigits',
  'python',
  'numpy',
];

/** The mazes that a form writes just as it does some other maze. The manual gives the rule for each. */
const AMBIGUOUS: Record<string, ((rows: string[]) => boolean) | undefined> = {
  ...Object.fromEntries(DIGITS.map((name) => [name, hasLittleFloor])),
  ...Object.fromEntries(['spaces', 'stars'].map((name) => [name, isDoubled])),
  strings: (rows) => isDoubled(rows) || rows.every((row) => /^(.\.)*.?$/.test(row)),
  spaced: (rows) => !rows.join('').includes('.') && rows.length < 3,
};

const savings = fc.record({
  changes: fc.subarray(Object.keys(CHANGES)),
  ending: fc.constantFrom(...LINE_ENDINGS),
});

const saved = (text: string, { changes, ending }: { changes: string[]; ending: string }) =>
  changes.reduce((changed, name) => CHANGES[name](changed), text).replaceAll('\n', ending);

function checkPlaces({ drawing, text }: Reading) {
  assert.ok(drawing);
  const { layout, grid } = drawing;
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const { from, to } = layout.spanOf(y, x);
      assert.doesNotMatch(text.slice(from, to), /[\r\n]/);
      // Trimmed floor has no place, and a wall of underscores shares its place with the room above it.
      if (from === to || layout.isHidden(layout.stripsOf(y).first)) continue;
      for (const offset of [from, to - 1]) assert.deepEqual(layout.cellAt(offset), { y, x });
    }
  }
}

function checkForm(write: (rows: string[]) => string, source: fc.Arbitrary<string[]>) {
  const property = fc.property(source, savings, (rows, saving) => {
    const text = saved(write(rows), saving);
    const reading = readOf(text);
    assert.equal(pictureOf(reading), rows.join('\n'), `${JSON.stringify(text)} gives\n${pictureOf(reading)}`);
    checkPlaces(reading);
  });
  fc.assert(property, settings());
}

describe('any maze, however it is saved, reads back and has a place for each cell', () => {
  for (const [name, write] of Object.entries(BLOCK_FORMS)) {
    it(`${name}, with an outer wall`, () =>
      checkForm(
        write,
        pictures(false, true).filter((rows) => !AMBIGUOUS[name]?.(rows)),
      ));
  }

  // Where floor is a space, or a digit may be either, it takes the outer wall to tell.
  for (const name of [
    'dots',
    'letters',
    'dashes',
    'emoji',
    'spaced',
    'tabs',
    'sized',
    'strings',
    'json',
    'console',
    'movingAi',
  ]) {
    it(`${name}, without one`, () =>
      checkForm(
        BLOCK_FORMS[name],
        pictures(false, false).filter((rows) => !AMBIGUOUS[name]?.(rows)),
      ));
  }

  for (const [name, write] of Object.entries(THIN_FORMS)) {
    it(`${name} thin walls`, () => checkForm(write, pictures(true, true)));
  }
});

describe('any text', () => {
  const PIECES = [
    ...'#. SE01259+-|_,;\t\n\r"\'[]{}()/\\:=█─│┌oxP%⬛🧱\ufe0f\ud83e',
    '\n\n',
    '3 3\n',
    '"maze":',
    'start: ',
    'walls: ',
    'goal: 1,1\n',
    'word',
  ];
  const piece = fc.constantFrom(...PIECES);
  const keys = fc.constantFrom(
    {},
    {},
    { walls: '1' },
    { pitch: 2 as const },
    { start: [1, 1] as const },
    { goal: 'last-row' as const },
  );

  function check(texts: fc.Arbitrary<string>) {
    const property = fc.property(texts, keys, (text, given) => {
      const { maze, problems, drawing } = readOf(text, given);
      assert.equal(maze === undefined, problems.length > 0);
      assert.ok(problems.length <= 5);
      for (const { at } of problems) assert.ok(at.from >= 0 && at.from <= at.to && at.to <= text.length);
      if (maze)
        for (const cell of [maze.start, ...maze.goals])
          assert.ok(maze.grid.isOpen(cell) && maze.grid.isRoom(cell));
      for (let offset = 0; drawing && offset <= text.length; offset += 3) {
        const { y, x } = drawing.layout.cellAt(offset) ?? { y: 0, x: 0 };
        assert.ok(y < drawing.grid.height && x < drawing.grid.width);
      }
    });
    fc.assert(property, settings(RUNS * 20));
  }

  it('gives a maze or problems', () => check(fc.string({ unit: 'binary' })));

  it('does so when made of the symbols of mazes', () =>
    check(fc.string({ unit: piece, maxLength: 60, size: 'max' })));

  it('does so when it is a damaged maze', () => {
    const written = (forms: typeof BLOCK_FORMS, thin: boolean) =>
      fc
        .tuple(fc.constantFrom(...Object.values(forms)), pictures(thin, true))
        .map(([write, rows]) => write(rows));
    const edits = fc.array(fc.tuple(fc.noBias(fc.nat(9999)), fc.nat(12), fc.oneof(piece, fc.constant(''))), {
      minLength: 1,
      maxLength: 4,
    });
    const damaged = fc.tuple(fc.oneof(written(BLOCK_FORMS, false), written(THIN_FORMS, true)), edits);
    check(
      damaged.map(([text, changes]) =>
        changes.reduce((changed, [spot, cut, insert]) => {
          const at = spot % (changed.length + 1);
          return changed.slice(0, at) + insert + changed.slice(at + cut);
        }, text),
      ),
    );
  });
});
