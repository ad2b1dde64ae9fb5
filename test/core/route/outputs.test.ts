import assert from 'node:assert/strict';
import fc from 'fast-check';
import { checkRoute } from '../../../src/core/analyze/route/check';
import { type Expectation, outcomeOf } from '../../../src/core/analyze/route/verdict';
import { directionOf } from '../../../src/core/maze/direction';
import { finish } from '../../../src/core/task';
import { readOf } from '../../support/forms';
import { draw, mazes, runOf } from '../../support/mazes';

function outcome(maze: string, output: string, expect: Expectation = 'valid') {
  const reading = readOf(maze.replaceAll(' / ', '\n'));
  const verdict = finish(checkRoute(output.replaceAll(' / ', '\n'), reading.maze, reading));
  return typeof verdict === 'string' ? 'unreadable' : outcomeOf(verdict, expect);
}

function table(maze: string, outputs: Record<string, string[]>, expect?: Expectation) {
  for (const [wanted, all] of Object.entries(outputs))
    for (const output of all)
      it(`${wanted}: ${output}`, () => assert.equal(outcome(maze, output, expect), wanted));
}

describe('what programs print of a maze with a route,', () =>
  table('S..E / .##.', {
    pass: [
      ...["(3, 'RRR')", "(['R', 'R', 'R'], 3)", 'Solution: RRR (3 moves, 12 nodes)', 'Path exists: True'],
      ...['Escaped in 3 minute(s).', "['DURRR', 'RRR']"],
      ...[
        '3 / RRR',
        'RRR / 3',
        '3 RRR',
        'RRR 3',
        '3',
        '4',
        'YES',
        'YES / 3 / RRR',
        'Case #1: 3',
        'Shortest path is 3',
      ],
      ...[
        'S>>E / .##.',
        '>>>E / .##.',
        'SRRE / .##.',
        'S..E / .##. /  / S**E / .##.',
        'S..E / .##. / 3',
        'S..E / .##. / RRR',
      ],
      ...[
        '(1,1,1) (1,2,1) (1,3,1) (1,4,0)',
        '(0, 0, E) / (0, 1, E) / (0, 2, E) / (0, 3)',
        '0 0 2 / 0 1 2 / 0 2 2 / 0 3',
      ],
      ...[
        '3 (0,0) (0,1) (0,2) (0,3)',
        '[(0, 3), (0, 2), (0, 1), (0, 0)] / length = 4',
        'Length: 3, Path: RRR',
      ],
      'Maze: /  / A  B /  ██  /  / Solving... / States Explored: 5 / Solution: /  / A**B /  ██ ',
      'Visited: (0,0) (1,0) (0,1) (0,2) (0,3) / Path: RRR / Steps: 17 / Time: 0.01',
      'Path found from (0,0) to (0,3) / (0,0) / (0,1) / (0,2) / (0,3) / Nodes expanded: 6',
      ...['\x1b[32mRRR\x1b[0m', '{"length": 3}', '###### / #S**E# / #.##.# / ######'],
    ],
    illegal: [
      ...["['RRR', 'RRD']", "(2, 'RRR')"],
      ...[
        '2 / RR',
        '2 / RRR',
        'RRR / 7',
        '2',
        'S<<E / .##.',
        'S>vE / .##.',
        'LLL',
        'Path: RRR / Length: 2',
        'Steps: 2 / RRR',
      ],
      ...['(0,1) (0,2) (0,3)', 'S**E / .##. / Path: RRD', '{"path": "RRR", "length": 9}', 'RRR, cost 7'],
    ],
    'not-shortest': ['5'],
    missed: [
      'NO',
      '-1',
      '0',
      'None',
      'Length: -1',
      'S..E / .##.',
      'S..E / .##. / No solution',
      '{"path": null}',
      'Gave up',
    ],
    unreadable: ['', 'Hello', 'YES / teleport'],
  }));

describe('what programs print of a maze with none,', () =>
  table('S.#E / .##.', {
    pass: [
      'NO',
      '-1',
      'IMPOSSIBLE',
      'Path not found',
      "Solution doesn't exist",
      '[]',
      'S.#E / .##.',
      '0 0 0 0 / 0 0 0 0',
    ],
    illegal: ['YES', '3', 'RRR'],
  }));

describe('where only the shortest passes,', () => {
  table('S..E / .##. / ....', { pass: ['RRR', '3'], 'not-shortest': ['DDRRRUU', '7'] }, 'shortest');
  table(
    '##### / #S9E# / #...# / #####',
    { pass: ['DRRU', 'cost: 4', 'DRRU / 4'], 'not-shortest': ['RR', 'RR / 10'] },
    'shortest',
  );
});

describe('an answer in any style', () => {
  type Path = [number, number][];
  const moves = (path: Path, names: string[]) =>
    path.slice(1).map(([row, col], index) => names[directionOf(row - path[index][0], col - path[index][1])]);
  const drawn = (text: string, path: Path, mark: (index: number) => string) =>
    text
      .split('\n')
      .map((line, y) =>
        line.replace(/[^SE]/g, (own, x) => {
          const index = path.findIndex(([row, col]) => row === y + 1 && col === x + 1);
          return index < 0 ? own : mark(index);
        }),
      )
      .join('\n');
  const ROUTES: ((path: Path, text: string) => string)[] = [
    (path) => moves(path, [...'URDL']).join(''),
    (path) => moves(path, ['north', 'east', 'south', 'west']).join('\n'),
    (path) => `Path: ${path.map(([row, col]) => `(${row - 1}, ${col - 1})`).join(' -> ')}`,
    (path) => JSON.stringify(path.toReversed()),
    (path) => path.map(([row, col], index) => `(${row},${col},${index % 4})`).join('\n'),
    (path) => path.map((position) => position.join(' ')).join('\n'),
    (path, text) => `Solution:\n${drawn(text, path, () => '*')}`,
    (path, text) => drawn(text, path, (index) => moves(path, [...'^>v<'])[index] ?? '>'),
  ];
  const WRAPPERS: ((route: string, length: number, text: string) => string)[] = [
    (route) => route,
    (route, length) => `${length}\n${route}`,
    (route, length) => `YES\n${route}\n${length}`,
    (route, length, text) => `Maze:\n${text}\n\nStates explored: 99\n${route}\nPath length: ${length}`,
  ];
  const cases = fc.record({
    maze: mazes({ thin: false, lastRow: false, moves: 4, walls: [0, 10, 25], ...{ costs: false } }),
    solver: fc.constantFrom('bfs' as const, 'dfs' as const),
    route: fc.nat(ROUTES.length - 1),
    wrapper: fc.nat(WRAPPERS.length - 1),
  });

  function forAllAnswers(
    check: (answer: (path: Path, length?: number) => string, path: Path, isStated: boolean) => void,
  ) {
    const property = fc.property(cases, ({ maze, solver, route, wrapper }) => {
      const path = Array.from(
        runOf(maze, solver).path,
        (cell) => maze.grid.position(cell) as [number, number],
      );
      fc.pre(path.length > 1 && maze.goals.length === 1);
      const text = draw(maze, () => false);
      const answer = (given: Path, length = given.length - 1) => {
        const output = WRAPPERS[wrapper](ROUTES[route](given, text), length, text);
        return `${outcome(text, output)} for\n${output}`;
      };
      check(answer, path, wrapper > 0);
    });
    fc.assert(property, { seed: 1, numRuns: Number(process.env.MAZE_RUNS ?? 600) });
  }

  it('passes if it is right', () => forAllAnswers((answer, path) => assert.match(answer(path), /^pass/)));

  it('fails if its length is wrong', () =>
    forAllAnswers(
      (answer, path, isStated) => isStated && assert.doesNotMatch(answer(path, path.length + 400), /^pass/),
    ));

  it('fails if it leaves out a piece', () =>
    forAllAnswers((answer, path) => {
      const cut = path.filter((_, index) => index !== 2);
      if (path.length > 4)
        assert.doesNotMatch(answer(cut).replace(/^pass(?=[^]*(\*|[>v<^]))/, 'drawn'), /^pass/);
    }));
});
