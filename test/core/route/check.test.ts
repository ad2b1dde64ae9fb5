import assert from 'node:assert/strict';
import fc from 'fast-check';
import { checkRoute } from '../../../src/core/analyze/route/check';
import { solvabilityOf } from '../../../src/core/analyze/solvability';
import { directionOf } from '../../../src/core/maze/direction';
import type { Maze } from '../../../src/core/maze/maze';
import type { Reading } from '../../../src/core/read/read';
import { marksOf, matrixOf } from '../../../src/core/render/classic';
import { runJson } from '../../../src/core/render/json';
import { textRows } from '../../../src/core/render/text';
import { runScene } from '../../../src/core/render/views';
import { finish } from '../../../src/core/task';
import { wordRun } from '../../../src/core/words/result';
import { wordUnreadable, wordVerdict } from '../../../src/core/words/route';
import { english } from '../../../src/core/words/translate';
import { forAll, mazeOf, mazes, runOf } from '../../support/mazes';
import { dresses, FORMS, pictures, readingOf, textOf } from '../edit/forms';
import { drawingOf, RUNS } from '../edit/support';

function said(route: string, maze: Maze, reading = {} as Reading) {
  const verdict = finish(checkRoute(route, maze, reading));
  return typeof verdict === 'string' ? wordUnreadable(english, verdict) : wordVerdict(english, verdict);
}

function saidOf(route: string, text: string) {
  const reading = readingOf(text);
  return said(route, reading.maze as Maze, reading);
}

const MAZE = '######\n#S  ##\n# #  #\n#   E#\n######';
const pairs = (format: string, base = 1) =>
  ['22', '23', '24', '34', '35', '45'].map(([row, col]) =>
    format.replace('R', `${+row - 1 + base}`).replace('C', `${+col - 1 + base}`),
  );

describe('a right route is valid', () => {
  const routes = [
    ...[
      'move 2 right\nmove 1 down\nmove 1 right\nmove 1 down',
      'R (2 steps)\nD\nR\nD',
      'Searching\nNo path here\nPath: RRDRD',
    ],
    ...[
      'RRDRD',
      'rrdrd',
      'EESES',
      'E E S E S',
      '>>v>v',
      '→→↓→↓',
      '➡️➡️⬇️➡️⬇️',
      'R->R->D->R->D',
      'R → R → D → R → D',
    ],
    ...['2R D R D', 'R2 D R D', 'R2D1R1D1', '2RDRD', 'R x2, D, R, D', 'right 2, down, right, down', 'DD, 3R'],
    ...[
      'Go right 2 steps, then down, right and down.',
      'RightRightDownRightDown',
      'right-right-down-right-down',
    ],
    ...[
      "['R', 'R', 'D', 'R', 'D']",
      'RIGHT\r\nRIGHT\r\nDOWN\r\nRIGHT\r\nDOWN\r\n',
      '1. R\n2. R\n3. D\n4. R\n5. D',
    ],
    'Step 1: move east\nStep 2: move east\nStep 3: move south\nStep 4: move east\nStep 5: move south\nGoal reached!',
    ...[
      'Path: RRDRD\nLength: 5',
      'Path length: 5\nMoves: RRDRD',
      'Found it!\nRRDRD (5 moves)\nSteps: 5',
      '{"moves": "RRDRD"}',
    ],
    ...[
      pairs('(R,C)').join(' '),
      pairs('(R, C)', 0).join(' -> '),
      pairs('R C').join('\r\n'),
      pairs('rRcC', 0).join(' '),
    ],
    ...[
      `[${pairs('(R, C)', 0).join(', ')}]`,
      pairs('R,C').join('→'),
      pairs('(R,C)').join('-'),
      pairs('(R,C)').reverse().join(' <- '),
    ],
    ...[
      pairs('Point(x=C, y=R)', 0).join('\n'),
      pairs('row R, col C').join('\n'),
      pairs('Move to (R, C)').join('\n'),
    ],
    `{"path": [${pairs('{"row": R, "col": C}', 0)}], "length": 5}`,
    `Start: (1, 1)\nGoal: (3, 4)\nPath from (1, 1) to (3, 4):\n${pairs('(R, C)', 0).join('\n')}\nTook 0.2 ms`,
    pairs('(R,C)')
      .map((pair, index) => `Step ${index}: ${pair}`)
      .join('\n'),
    ...[
      '######\n#S**##\n# #**#\n#   E#\n######',
      'Solution:\r\n######\r\n#...##\r\n# #..#\r\n#   .#\r\n######\r\n',
    ],
    '######\n#S>v##\n# #>v#\n#   E#\n######',
  ];
  for (const route of routes)
    it(JSON.stringify(route), () => assert.match(saidOf(route, MAZE), /^Valid: 5 moves, as short as/));
});

describe('a wrong route is told why', () => {
  const faults = {
    RRRD: 'move 3, from 2,4 to 2,5, runs into a wall',
    RRD: 'it ends at 3,4, which is not a goal',
    RRDRDL: 'it ends at 4,4, which is not a goal',
    '99999999999D': 'move 3, from 4,2 to 5,2, runs into a wall',
    '(2,2) (2,4)': 'move 1 jumps from 2,2 to 2,4, which are not neighbours',
    '(2,2) (2,3) (3,4)': 'move 2, from 2,3 to 3,4, is diagonal, and this maze has four moves',
    '(2,2) (2,9)': 'move 1, from 2,2 to 2,9, leaves the grid',
    '(2,2) (3,2) (4,2) (4,3) (5,3) (5,4)':
      'move 4, from 4,3 to 5,3, runs into a wall (it would be valid with the rows and columns swapped)',
    '(2,3) (2,4)': 'it begins at 2,3, but the start is 2,2',
    'No path found.': 'it says that there is no solution, but there is one',
    '######\n#S* ##\n# #**#\n#   E#\n######': 'it breaks off at 2,3, before it reaches a goal',
    '######\n#S* ##\n# *  #\n# **E#\n######': 'it goes through the wall at 3,3',
    '######\n#S**##\n#*#**#\n#   E#\n######': 'the marks are not one line: they branch or stray at 3,2',
    '000000\n011100\n000110\n000000\n000000': 'it breaks off at 3,5, before it reaches a goal',
    '000000\n001100\n000110\n000010\n000000': 'it leaves out the start, 2,2',
  };
  for (const [route, fault] of Object.entries(faults))
    it(JSON.stringify(route), () => assert.equal(saidOf(route, MAZE), `Not valid: ${fault}`));

  it('or is not judged at all', () => {
    assert.match(saidOf('R2D', MAZE), /^It is not clear/);
    for (const route of ['', 'the end', '1 2 3']) assert.match(saidOf(route, MAZE), /^This is not a route/);
  });
});

describe('checking a route', () => {
  it('compares it with the shortest', () =>
    assert.equal(saidOf('DURRDRD', MAZE), 'Valid: 7 moves, 2 more than the shortest, which is 5'));

  it('takes an empty list for no route, unless the start is the goal', () => {
    assert.match(saidOf('Path: []', MAZE), /says that there is no solution/);
    assert.match(said('[]', mazeOf('B.')), /^Valid: 0 moves/);
  });

  it('takes diagonals where the maze has them', () => {
    assert.match(saidOf('SE, E', 'moves: 8\nS..\n..E'), /^Valid: 2 moves/);
    assert.match(saidOf('south-east, east', 'S..\n..E'), /is diagonal/);
    assert.match(saidOf('↘→', 'moves: 8\nS#.\n..E'), /cuts the corner/);
  });

  it('agrees with a plain walk on any moves', () => {
    const moves = fc.array(fc.nat(3), { minLength: 1, maxLength: 8 });
    const property = fc.property(mazes({ size: 3, walls: [0, 20] }), moves, (maze, directions) => {
      let cell = maze.start;
      const blocked = directions.findIndex((direction) => {
        const isOpen = maze.grid.canMove(cell, direction);
        cell = maze.grid.neighbour(cell, direction);
        return !isOpen;
      });
      const ending = maze.grid.isGoal(cell) ? 'Valid' : 'Not valid: it ends';
      const verdict = said(directions.map((direction) => 'URDL'[direction]).join(''), maze);
      assert.ok(verdict.startsWith(blocked < 0 ? ending : `Not valid: move ${blocked + 1},`), verdict);
    });
    fc.assert(property, { seed: 1, numRuns: 25 * RUNS });
  });

  it('calls marks valid exactly when they make one line', () => {
    const maze = mazeOf('S...\n....\n...E');
    const { grid } = maze;
    const bit = (cell: number) => 1 << (4 * grid.y(cell) + grid.x(cell));
    const lines = new Set<number>();
    const extend = (cell: number, line: number) => {
      if (grid.isGoal(cell)) lines.add(line);
      for (const next of grid.deltas.slice(0, 4).map((delta) => cell + delta))
        if (grid.isOpen(next) && !(line & bit(next))) extend(next, line | bit(next));
    };
    extend(maze.start, 1);
    for (let marks = 1; marks < 2 ** 12; marks++) {
      const matrix = [...marks.toString(2).padStart(12, '0')].reverse().join('').replace(/.{4}/g, '$&\n');
      assert.match(said(matrix, maze), lines.has(marks) ? /^Valid/ : /^Not valid/, matrix);
    }
  });

  it('accepts the routes of the solvers, however they touch themselves', () => {
    forAll(
      mazes().filter(({ grid }) => grid.cols > 2),
      (maze) => {
        for (const solver of ['backtrack', 'dfs', 'bfs', 'trial-and-error'] as const) {
          const run = runOf(maze, solver);
          if (run.status === 'gave-up') continue;
          const path = Array.from(run.path, (cell) => maze.grid.position(cell));
          const arrows = path
            .slice(1)
            .map(([row, col], index) => '↑→↓←↗↘↙↖'[directionOf(row - path[index][0], col - path[index][1])]);
          const classic = solver === 'bfs' && !run.moves ? [] : [finish(marksOf(run))];
          for (const route of [
            [...runJson(run)].join(''),
            finish(matrixOf(run)),
            ...classic,
            ...(run.moves ? [arrows.join('')] : []),
          ])
            assert.match(
              said(route, maze),
              new RegExp(`^Valid: ${run.moves ?? 'this maze has no'}\\b`),
              route,
            );
        }
      },
    );
  });

  for (const [name, form] of Object.entries(FORMS)) {
    it(`accepts what maze solve draws on ${name}`, () => {
      const property = fc.property(
        pictures,
        dresses,
        fc.constantFrom('dfs' as const, 'bfs' as const),
        (picture, dress, solver) => {
          const text = textOf(form, picture, dress);
          const { maze } = readingOf(text);
          fc.pre(!!maze);
          const run = runOf(maze, solver);
          const solvability = finish(solvabilityOf(maze, run));
          const drawing = drawingOf(text);
          const route = [
            ...textRows(drawing, runScene(drawing, run, solvability.blockage)),
            wordRun(english, run, solvability),
          ].join('\n');
          assert.match(saidOf(route, text), new RegExp(`^Valid: ${run.moves ?? 'this maze has no'} `), route);
        },
      );
      fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });
    });
  }

  it('takes a million moves', () => {
    const maze = mazeOf(`S${'.'.repeat(999)}\n${`${'.'.repeat(1000)}\n`.repeat(999)}E${'.'.repeat(999)}`);
    const run = runOf(maze, 'dfs');
    assert.match(said(`${'RL'.repeat(499_500)}, 1000D`, maze), /^Valid: 1000000 moves/);
    for (const route of [[...runJson(run)].join(''), finish(matrixOf(run))])
      assert.match(said(route, maze), /^Valid: 1000\d{3} moves/);
  });
});
