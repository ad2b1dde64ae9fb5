import assert from 'node:assert/strict';
import fc from 'fast-check';
import { analyze } from '../../../src/core/analyze/analysis';
import { checkRoute } from '../../../src/core/analyze/route/check';
import { withCosts } from '../../../src/core/read/read';
import { type Keys, PARSERS } from '../../../src/core/read/text/keys';
import { finish } from '../../../src/core/task';
import { flagsOf } from '../../../src/core/words/flags';
import { pictureOf, readOf } from '../../support/forms';
import { runOf } from '../../support/mazes';
import { choicesIn } from '../../support/needs';
import { leastCost } from '../../support/oracle';
import { diceOf } from '../../support/people';

const read = (text: string, keys?: Keys) => readOf(text.replaceAll(' / ', '\n'), keys);
const shown = (text: string, keys?: Keys) => pictureOf(read(text, keys)).replaceAll('\n', ' ');

describe('a question, and the maze that each choice gives:', () => {
  const cases: Record<string, [text: string, code: string, choices: Record<string, string>]> = {
    'a symbol that may be a lake': [
      'S~~E / ....',
      'unknown-symbols',
      { '--walls none': 'S..E ....', '--walls="~"': 'S##E ....' },
    ],
    'a second goal letter': [
      '#S.E#G#',
      'which-ends',
      { '--walls "#" --goal E': '#S.E#.#', '--walls "#,G"': '#S.E###', '--walls "#" --goal G': '#S..#E#' },
    ],
    'marks on both sides of one wall': [
      '00000 / 00100 / 0S1E0 / 00100 / 00000',
      'which-wall',
      { '--walls 1': '..... ..#.. .S#E. ..#.. .....', '--walls 0': '##### ##.## #S.E# ##.## #####' },
    ],
    'numbers that fit only turned': [
      '{"maze": ["...", "...", "#.."], "start": [0, 0], "end": [2, 0]}',
      'in-wall',
      { '--start 1,1 --goal 1,3': 'S.E ... #..' },
    ],
    'numbers against marks': [
      '{"maze": ["S..", "..E"], "start": [0, 1], "end": [1, 2]}',
      'which-ends',
      { '--start 1,2 --goal 2,3': '.S. ..E', '--start S --goal E': 'S.. ..E' },
    ],
    'a symbol that no shell leaves alone': [
      '#S`.E#',
      'unknown-symbols',
      { '--walls "#"': '#S..E#', '--walls "#,U+0060"': '#S#.E#' },
    ],
  };
  for (const [name, [text, code, choices]] of Object.entries(cases)) {
    it(name, () => {
      const { problems, drawing } = read(text);
      assert.equal(problems[0].code, code);
      assert.ok(drawing);
      const lines = problems[0].choices.map(({ keys }) => flagsOf(keys));
      const parsed = (flags: string[]) =>
        Object.fromEntries(
          flags.flatMap((flag, index) =>
            index % 2 ? [] : [[flag.slice(2), PARSERS[flag.slice(2)](flags[index + 1])]],
          ),
        );
      assert.deepEqual(
        Object.fromEntries(lines.map((line) => [line, shown(text, parsed(choicesIn(`  ${line}  x`)[0]))])),
        choices,
      );
    });
  }
});

describe('what is stated wins:', () => {
  it('endpoints tell which digit is floor', () =>
    assert.equal(shown('1001 / 1111', { start: [1, 1], goal: [[1, 4]] }), 'S##E ....'));
  it('JSON may list its walls', () =>
    assert.equal(shown('{"walls": [0, 7], "grid": [[1, 0, 7], [1, 1, 1]]}'), 'S## ..E'));
  it('a symbol may be named by its code point', () => assert.equal(shown('goal: U+1F600 / #S.😀#'), '#S.E#'));
  it('a symbol may be an endpoint', () =>
    assert.equal(shown('start: 3 / goal: 2 / 11111 / 12031 / 11111'), '##### #E.S# #####'));
  it('a symbol that the maze lacks is an error', () =>
    assert.equal(shown('start: I / S..E'), 'absent-symbol 1:8'));
  it('a key in the wall of a framed maze does not turn it inside out', () => {
    assert.match(
      shown('start: 1,1 / 1111111 / 1000001 / 1011101 / 1000101 / 1110101 / 10000E1 / 1111111'),
      /^in-wall/,
    );
  });
  it('endpoints in a note count from 0', () =>
    assert.equal(shown('..# / ... / Start at: nowhere / start = (1, 2) / end = (0, 0)'), 'E.# ..S'));
});

describe('conventions', () => {
  const cases = {
    so_long: ['11111 / 1PCE1 / 10V01 / 11111', '##### #S.E# #...# #####'],
    dante: ['**X / X**', 'S.# #.E'],
    FrozenLake: ['SFH / HFG', 'S.# #.E'],
    'food search': ['XXXX / X*O# / XXXX', '#### #S.E ####'],
    'entrance and exit': ['##### / E...X / #####', '##### S...E #####'],
    'Pacman and ghosts': ['%%%%%% / %P12.% / %%%%%%', '###### #S..E# ######'],
    arrows: ['#S>>v# / ####E#', '#S...# ####E#'],
    'letters that are terrain, and not marks': [
      'b,b,b,b,b,b / b,r,f,f,f,b / b,b,f,b,f,b / b,t,f,f,f,b / b,b,b,b,b,b',
      '###### #S...# ##.#.# #E...# ######',
    ],
    'a mark for the end of the data': ['2 / 3 / OXX / OOOZ', 'S## ..E'],
  };
  for (const [name, [text, picture]] of Object.entries(cases))
    it(name, () => assert.equal(shown(text), picture));
});

describe('costs in a grid of numbers', () => {
  const TEXT = '1,9,9,9,1 / 1,0,0,0,1 / 1,1,1,1,1';
  const KEYS: Keys = { walls: '0', start: [1, 1], goal: [[1, 5]] };

  it('are asked about only by one who would use them', () => {
    assert.ok(read(TEXT, KEYS).maze);
    assert.deepEqual(
      withCosts(read(TEXT, KEYS)).problems[0].choices.map(({ keys }) => keys),
      [{ costs: 'yes' }, { costs: 'no' }],
    );
    assert.ok(withCosts(read('1,1 / 0,1')).maze);
  });

  it('are used or not, as the key says', () => {
    assert.deepEqual(
      (['yes', 'no'] as const).map((costs) => runOf(read(TEXT, { ...KEYS, costs }).maze, 'dijkstra').cost),
      [8, 4],
    );
    assert.equal(runOf(read('costs: no / S9E').maze, 'astar').cost, 2);
  });

  it('take no memory where they are 1 to 9', () =>
    assert.equal(read(TEXT, { ...KEYS, costs: 'yes' }).maze.grid.costs, undefined));

  it('may have decimal commas', () =>
    assert.equal(runOf(read('1;0,5;2,25', { walls: 'none', costs: 'yes' }).maze, 'astar').cost, 2.75));

  it('may be any numbers from 0 up, and A* still finds the cheapest route', () => {
    const property = fc.property(
      fc.integer({ min: 4, max: 9 }),
      fc.nat(),
      fc.constantFrom(1e-12, 0.01, 1, 1e6),
      fc.constantFrom(4, 8),
      (side, seed, scale, moves) => {
        const dice = diceOf(seed);
        const values = Array.from({ length: side }, () =>
          Array.from({ length: side }, () => (dice() < 0.15 ? -1 : (Math.floor(dice() * 40) / 8) * scale)),
        );
        values[0][0] = values[side - 1][side - 1] = scale;
        const { maze } = readOf(values.join('\n'), {
          walls: '-1',
          costs: 'yes',
          moves,
          start: [1, 1],
          goal: [[side, side]],
        });
        assert.deepEqual(
          values.map((row, y) =>
            row.map((value, x) => (value < 0 ? value : maze.grid.costOf(maze.grid.at(y, x)))),
          ),
          values,
        );
        const least = leastCost(maze);
        for (const solver of ['astar', 'dijkstra'] as const)
          assert.ok(least === Infinity || Math.abs(runOf(maze, solver).cost - least) <= 1e-7 * scale);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('may all differ, in more cells than there can be symbols', () => {
    const rows = Array.from({ length: 300 }, (_, y) =>
      Array.from({ length: 300 }, (_, x) => (y === 299 && x === 5 ? -1 : 0.5 + y * 300 + x)),
    );
    const { grid } = readOf(rows.join('\n'), { walls: '-1', costs: 'yes' }).maze;
    assert.deepEqual([grid.costOf(grid.at(299, 7)), grid.isOpen(grid.at(299, 5))], [rows[299][7], false]);
  });
});

it('an item that cannot be reached is listed', () => {
  const { lostItems, maze } = finish(analyze(read('1111111 / 1PCE1C1 / 1111111').maze));
  assert.deepEqual([maze.items.length, lostItems.map((item) => maze.grid.position(item))], [2, [[2, 6]]]);
});

it('corners are cut where the key says so, by solvers and by the check', () => {
  const results = ['avoid', 'cut'].map((corners) => {
    const reading = read(`moves: 8 / corners: ${corners} / S# / #E`);
    const verdict = finish(checkRoute('(1,1) (2,2)', reading.maze, reading));
    return [
      runOf(reading.maze, 'astar').status,
      runOf(reading.maze, 'backtrack').status,
      typeof verdict === 'object' && verdict.fault?.code,
    ];
  });
  assert.deepEqual(results, [
    ['no-solution', 'no-solution', 'corner'],
    ['solved', 'gave-up', undefined],
  ]);
});
