import assert from 'node:assert/strict';
import type { Keys } from '../../../src/core/read/text/keys';
import { finish } from '../../../src/core/task';
import { newCases } from '../../../src/core/trial/cases';
import { caseOf, Pattern, textAlone } from '../../../src/core/trial/pattern';
import { type Trait, TRAITS } from '../../../src/core/trial/traits';
import { readOf } from '../../support/forms';

const textOf = (rows: string) => `${rows.replaceAll(' / ', '\n')}\n`;
const patternOf = (rows: string, keys: Keys = {}) =>
  finish(Pattern.of(finish(caseOf('sample', textOf(rows), keys))));
const casesOf = (rows: string, skip: Trait[] = [], keys?: Keys, seed = 1) =>
  finish(newCases(patternOf(rows, keys), 100, seed, skip));

describe('new mazes are written as the sample is:', () => {
  const samples: Record<string, [sample: string, shape: RegExp, keys?: Keys]> = {
    'with no comment': ['// mine / S.# / ..E', /^([SE.#]+\n)+$/],
    'with its own letters, and no space at an edge': ['##### / #A B# / #####', /^#+\n(#[AB# ]+#\n)+#+\n$/],
    'with CRLF': ['S.#\r / ..E\r', /^([SE.#]+\r\n)+$/],
    'with commas': ['0,0,1 / 1,0,0', /^0(,[01])*\n(([01],)*[01]\n)*$(?<=0\n)/],
    'with one number for a square': ['3 / 0 0 1 / 1 0 0 / 0 1 0', /^\d+\n([01]( [01])*\n)+$/],
    'as 1s and 2s with a size and endpoints': [
      '3 3 / 1 1 2 / 2 1 1 / 2 2 1 / 1 1 / 3 3',
      /^\d+ \d+\n([12]( [12])*\n)+(\d+ \d+\n){2}$/,
    ],
    'with gaps in a frame': ['#.##### / #...#.# / ###...# / #####.#', /^#\.#+\n(#[#.]+#\n)+#+\.#\n$/],
    'as JSON': [
      '{"maze": [[0, 0, 1], [1, 0, 0]], "start": [0, 0], "end": [1, 2]}',
      /^{"maze": \[(\[[01](, [01])*\](, )?)+\], "start": \[\d+, \d+\], "end": \[\d+, \d+\]}\n$/,
    ],
    'with thin walls': [
      '+--+--+ / |S    | / +  +--+ / |    E| / +--+--+',
      /^(\+--)+\+\n(\|[SE| ]+\|\n(\+(--| {2}))+\+\n)+$/,
    ],
    'with costs': ['S92. / #..E', /^([SE.#29]+\n)+$/],
    'with keys': ['start: 1,1 / goal: 2,3 / ..# / #..', /^start: \d+,\d+\ngoal: \d+,\d+\n([.#]+\n)+$/],
    'room by room, without its route': [
      'BD53917 / 853AAC3 / ABC687A / C293E92 / D46C56E /  / 0,0 / 6,4 / SSS',
      /^([\dA-F]+\n)+\n(\d+,\d+\n){2}$/,
    ],
    'with its endpoints where the flags put them': [
      '#### / #..# / #..# / ####',
      /^#+\n#\./,
      { start: [2, 2], goal: [[3, 3]] },
    ],
    'with a mark and its numbers': ['2 3 / S.# / ..E / 0 0 / 1 2', /^\d+ \d+\n([SE.#]+\n)+(\d+ \d+\n){2}$/],
  };
  for (const [name, [sample, shape, keys]] of Object.entries(samples))
    it(name, () => {
      const cases = casesOf(sample, [], keys);
      assert.ok(cases.length > 90, `${cases.length}`);
      for (const { text } of cases) assert.match(text, shape);
    });

  it('with its size', () => {
    for (const { text, maze } of casesOf('4 2 / S.#. / #..E'))
      assert.ok(text.startsWith(`${maze.grid.cols} ${maze.grid.rows}\n`), text);
  });

  it("as one of a judge's cases", () => {
    const alone = (rows: string) => textAlone(readOf(textOf(rows)));
    assert.equal(alone('2 / 2 3 / S.# / ..E / 1 2 / SE'), textOf('1 / 2 3 / S.# / ..E'));
    assert.equal(alone('2 3 / S.# / ..E / 2 3 / S.. / #.E / 0 0'), textOf('2 3 / S.# / ..E / 0 0'));
  });

  it('or not at all', () => assert.equal(patternOf('┌───┬───┐ / │ S   E │ / └───┴───┘'), undefined));
});

describe('new mazes', () => {
  const SAMPLE = 'S.# / ..E';

  it('have every trait between them, and all differ', () => {
    const cases = casesOf(SAMPLE);
    assert.deepEqual(new Set(cases.flatMap(({ traits }) => traits)), new Set(TRAITS));
    assert.equal(new Set(cases.map(({ text }) => text)).size, 100);
  });

  for (const trait of TRAITS)
    it(`can skip ${trait}`, () => {
      const cases = casesOf(SAMPLE, [trait]);
      assert.deepEqual([cases.length, cases.filter(({ traits }) => traits.includes(trait))], [100, []]);
    });

  it('depend on the seed alone', () => {
    const [first, again, other] = [1, 1, 2].map((seed) =>
      casesOf(SAMPLE, [], {}, seed)
        .map(({ text }) => text)
        .join(),
    );
    assert.deepEqual([first === again, first === other], [true, false]);
  });

  it('have the traits that can be seen in them', () => {
    const traits = (rows: string) => finish(caseOf('', textOf(rows), {})).traits.join(' ');
    assert.equal(traits('E#S'), 'no-route not-square one-row-or-column');
    assert.equal(traits('ES / ..'), 'no-border loops open-room start-beside-goal up-or-left');
    assert.equal(traits('#### / #S.# / ##E# / ####'), '');
  });
});
