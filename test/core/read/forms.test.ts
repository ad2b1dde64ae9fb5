import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { KEY_NAMES } from '../../../src/core/read/text/keys';
import { english } from '../../../src/core/words/translate';
import { pictureOf, problemsOf, readOf } from '../../support/forms';
import { runOf, tidy } from '../../support/mazes';

const ROOT = join(__dirname, '../../..');

const NAMES = {
  array: 'separated values',
  characters: 'character grid',
  console: '1/2 grid with size and endpoints',
  delimited: 'separated values',
  json: 'JSON object',
  'moving-ai': 'Moving AI map',
  spaced: 'spaced grid',
  thin: 'thin walls',
  'two-column': 'two-column cells',
  underscore: 'underscores and pipes',
};

describe('the fixture of each form', () => {
  const folder = join(ROOT, 'test/fixtures/forms');
  const maze = tidy(`
    #######
    #S..#.#
    #.#.#.#
    #.#...#
    #.###.#
    #...#E#
    #######`);

  for (const file of readdirSync(folder)) {
    it(file, () => {
      const reading = readOf(readFileSync(join(folder, file), 'utf8'));
      assert.equal(pictureOf(reading), maze);
      assert.equal(reading.sheet?.name(english), NAMES[parse(file).name]);
    });
  }
});

describe('the manual', () => {
  const manual = readFileSync(join(ROOT, 'docs/formats.md'), 'utf8');

  it('has examples that are read and solved', () => {
    const readings = [...manual.matchAll(/```maze\n([^]*?)```/g)].map(([, example]) => readOf(example));
    assert.deepEqual(readings.flatMap(problemsOf), []);
    assert.deepEqual(
      readings.map(({ maze }) => maze && runOf(maze, 'bfs').moves),
      [12, 3, 4, 4, 3, 4, 4, 3, 3],
    );
  });

  it('lists every key', () => {
    for (const name of KEY_NAMES) assert.ok(manual.includes(`| \`${name}\` `), name);
  });
});
