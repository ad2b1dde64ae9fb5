import assert from 'node:assert/strict';
import type { Problems } from '../../../src/core/read/text/problem';
import { read } from '../../../src/core/read/read';
import { MAX_CHARACTERS } from '../../../src/core/read/survey';
import { wordProblem } from '../../../src/core/words/problems';
import { english } from '../../../src/core/words/translate';
import { problemsOf, readOf } from '../../support/forms';

type TestedElsewhere = 'photograph' | 'no-lattice' | 'bad-picture' | 'no-such-maze' | 'are-costs';

/** For every code, a text that has that problem alone, and its line and column. ` / ` ends a line. */
const CASES: Record<Exclude<keyof Problems, TestedElsewhere>, [text: string, place: string]> = {
  empty: [' \n', '1:1'],
  binary: ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', '1:1'],
  'no-grid': ['Dear reader, /  / --- /  / this is prose.', '1:1'],
  encoding: ['\ufffd\ufffd\ufffd\ufffd / \ufffdS\ufffdE / \ufffd\ufffd\ufffd\ufffd', '1:1'],
  'data-table': ['smoker,male,sick / 0,1,0 / 1,1,0 / 0,0,1', '1:1'],
  'no-json-grid': ['{ "name": "app", "files": ["dist"] }', '1:1'],
  'three-dimensions': ['2 2 3 / S.. / ##. /  / ##. / E..', '1:1'],
  hexagons: [' __    __ / /  \\__/  \\ / \\__/  \\__/', '1:1'],
  markup: ['<maze> / <row>1 0</row> / <row>0 0</row> / </maze>', '1:1'],
  'packed-layer': ['<map><layer><data encoding="base64">eJyNndty</data></layer></map>', '1:1'],
  'occupancy-map': ['image: map.pgm / resolution: 0.05 / occupied_thresh: 0.65', '1:1'],
  'rooms-disagree': ['D53 / D46 /  / 0,0 / 2,1', '2:2'],
  'missing-room': ['cell,E,W,N,S / "(1, 1)",1,0,0,0 / "(2, 2)",0,0,0,0', '3:1'],
  'negative-cost': ['walls: 0 / costs: yes / 1,-2,1', '3:3'],
  'unknown-symbols': ['##### / #S?E# / #####', '2:3'],
  'which-ends': ['##### / ....# / #.#.. / #...# / ##.##', '1:1'],
  'one-row': ['   S    F  O    ', '1:1'],
  graph: ['a -> b / b -> c / c -> d', '1:1'],
  'compact-box': ['┌┬─┐ / │└┐│ / ├─┘│ / └──┘', '1:1'],
  unclosed: ['[[0, 1], /  [0, 0],', '1:1'],
  abridged: ['[[1 1 ... 1 1] /  [1 0 ... 0 1]]', '1:3'],
  'too-long': ['#'.repeat(MAX_CHARACTERS + 1), '1:1'],
  'too-large': ['99999 99999 / S. / .E', '1:1'],
  'wrong-size': ['4 4 / S.. / ..E', '1:1'],
  'uneven-row': ['S... / .#. / ...E', '2:1'],
  'bad-flags': ['cell,E,W,N,S / "(1, 1)",1,0,x,0', '2:1'],
  'bad-position': ['{"maze": [".."], "start": [null, 0]}', '1:27'],
  askew: ['+--+--+ / |S  | | / +  +  + / |    E| / +--+--+', '2:5'],
  tab: ['##### / #S\tE# / #####', '2:3'],
  'empty-cell': ['S,0,1 / 1,,0 / 1,0,E', '2:3'],
  stray: ['1,1,1,1 / S,n/a,0,E / 1,1,1,1', '2:3'],
  'which-wall': ['S##** / ##**E', '1:1'],
  'tile-map': ['1,1,2,2 / 3,3,4,4 / 5,5,0,0 / 0,0,0,0', '1:1'],
  'absent-symbol': ['walls: X / #### / S..E', '1:8'],
  'second-start': ['#S.S.E#', '1:4'],
  'no-endpoints': ['#### / #..# / ####', '1:1'],
  outside: ['goal: 9,9 / S..#', '1:7'],
  'in-wall': ['start: 1,1 / #..E', '1:8'],
  'misspelt-key': ['sovler: bfs / S..E', '1:1'],
  'bad-value': ['moves: 5 / S..E', '1:8'],
  'repeated-key': ['moves: 4 / moves: 8 / S..E', '2:1'],
};

describe('a problem has its place and its words', () => {
  for (const [code, [text, place]] of Object.entries(CASES)) {
    it(code, () => {
      const reading = readOf(code === 'too-long' ? text : text.replaceAll(' / ', '\n'));
      assert.deepEqual(problemsOf(reading), [`${code} ${place}`]);
      assert.match(
        wordProblem(english, reading.problems[0], (name) => name),
        /^[^{}]+[.?]$/,
      );
    });
  }
});

describe('large and awkward texts', () => {
  const LONG = 200_000;

  for (const run of [' ', '\r', '"', '[', '[]', '{', ',', '|', '\\', '/', '+-', '1 ']) {
    it(`a long run of ${JSON.stringify(run)} after a key and in a maze is at fault`, () => {
      const long = run.repeat(LONG);
      assert.equal(readOf(`start: 1${long}x\nS.E`).maze, undefined);
      assert.equal(readOf(`3 3${long}\n###\n#.#\n###`).maze, undefined);
    });
  }

  it('one long line over many short ones is too large', () => {
    assert.deepEqual(problemsOf(readOf('#'.repeat(LONG) + '\n# #'.repeat(1000))), ['too-large 1:1']);
  });

  it('every goal of a long list counts', () => {
    const goals = [...Array(LONG).fill([0, 1]), [0, 2]];
    assert.equal(readOf(JSON.stringify({ maze: ['...'], start: [0, 0], goals })).maze?.goals.length, 2);
  });

  it('a large maze is read in many slices', () => {
    const progress = [...read(`S${`${'.'.repeat(999)}\n.`.repeat(999)}${'.'.repeat(998)}E`)];
    assert.ok(progress.length > 30 && progress.every((share) => share >= 0 && share <= 1));
  });
});
