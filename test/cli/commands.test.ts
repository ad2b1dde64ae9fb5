import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { STYLE_IDS } from '../../src/core/edit/styles';
import { SOLVER_IDS } from '../../src/core/solve/solvers';
import { orSkip } from '../support/skip';
import { findProgram } from '../support/tools';
import { MAZE, maze, scratch } from './run';

const SMALL = '#####\n#S  #\n# ###\n#  E#\n#####\n';
const SUMMARY = 'Solved in 4 moves by backtrack: 7 cells visited, 2 backtracked\n';
const ESCAPE = '\x1b';

describe('maze solve', () => {
  const outputs = {
    text: `#####\n#S~~#\n#*###\n#**E#\n#####\n${SUMMARY}`,
    summary: SUMMARY,
    matrix: 'The path is:\n0 0 0 0 0 \n0 1 0 0 0 \n0 1 0 0 0 \n0 1 1 1 0 \n0 0 0 0 0 \n',
    marks: '1 1 1 1 1 \n1 2 3 3 1 \n1 2 1 1 1 \n1 2 2 2 1 \n1 1 1 1 1 \n',
    json: '{"status":"solved","solver":"backtrack","rows":5,"cols":5,"start":[2,2],"goals":[[4,4]],"moves":4,"cost":4,"visited":7,"backtracked":2,"steps":8,"path":[[2,2],[3,2],[4,2],[4,3],[4,4]]}\n',
  };
  it('tells its guesses in JSON', () => {
    const { guesses } = JSON.parse(maze('solve - --format json', '0 1 0\n0 1 0\n0 0 0').stdout);
    assert.equal(guesses, '1 is wall; from the top left to the bottom right');
  });

  it('gives the cost of a route that is longer but cheaper', () =>
    assert.match(maze('solve - --solver astar', '#S9..E#\n#.....#').stdout, /; cost 6; the shortest is 4/));

  it('prints a picture that check takes, whatever the summary ends in', () => {
    const { stdout } = maze('solve ../reference/map/01.txt');
    assert.match(maze('check ../reference/map/01.txt --route @- --format summary', stdout).stdout, /^Valid/);
  });

  for (const [format, stdout] of Object.entries(outputs))
    it(`prints ${format}`, () =>
      assert.deepEqual(maze(`solve - --format ${format}`, SMALL), { status: 0, stdout, stderr: '' }));

  it("prints an SVG with none of the user's text as markup", () => {
    const { stdout } = maze('solve - --format svg --walls <', `// <script>\n${SMALL.replaceAll('#', '<')}`);
    assert.match(stdout, /<svg [^]*<\/svg>\s*$/);
    assert.doesNotMatch(stdout, /<script|<[< ]/);
  });

  it('lets a flag win over a key', () => {
    const { stdout } = maze(
      'solve - --goal 2,4 --solver bfs --format summary',
      `solver: dfs\ngoal: 4,2\n${SMALL}`,
    );
    assert.match(stdout, /^Solved in 2 moves by bfs/);
  });

  it('decodes by a byte-order mark', () => {
    for (const encoding of ['utf8', 'utf16le'] as const)
      assert.equal(maze('solve - --format summary', Buffer.from(`\ufeff${SMALL}`, encoding)).stdout, SUMMARY);
  });

  it('lists every solver in its help', () => {
    const { status, stdout } = maze('solve --help');
    assert.equal(status, 0);
    for (const id of SOLVER_IDS) assert.match(stdout, new RegExp(`^  ${id} `, 'm'));
  });

  it('ends quietly when the pipe closes', async () => {
    const child = spawn(process.execPath, [MAZE, 'solve', '-']);
    let errors = '';
    child.stderr.on('data', (chunk) => (errors += chunk));
    child.stdout.once('data', () => child.stdout.destroy());
    child.stdin.end(maze('generate --rows 600 --cols 600').stdout);
    assert.deepEqual([(await once(child, 'close'))[0], errors], [0, '']);
  });

  it('is in colour on a terminal, unless NO_COLOR is set', async function () {
    await orSkip(this, 'the test of colours', () => findProgram(['script'], 'util-linux has it, on Linux.'));
    const onTerminal = (env: object) =>
      spawnSync('script', ['-qec', '"$NODE" "$MAZE" solve test/fixtures/inputs/wide.maze', '/dev/null'], {
        env: { NODE: process.execPath, MAZE, PATH: process.env.PATH, TERM: 'xterm-256color', ...env },
      }).stdout.toString();
    assert.ok(onTerminal({}).includes(`${ESCAPE}[42m`));
    assert.equal(onTerminal({ NO_COLOR: '1' }).replaceAll('\r', ''), maze('solve wide.maze').stdout);
  });

  it('passes no control character on', () => {
    const hostile = SMALL.replace('S ', `S${ESCAPE}`);
    for (const args of ['solve -', 'solve - --walls #', `solve a${ESCAPE}b`, `solve - --solver ${ESCAPE}c`]) {
      const { stdout, stderr } = maze(args, hostile);
      assert.ok(stdout + stderr && !(stdout + stderr).includes(ESCAPE), args);
    }
  });
});

describe('bad input', () => {
  const folder = scratch({ 'huge.maze': '#'.repeat(2 ** 17) });
  before(() => truncateSync(join(folder, 'huge.maze'), 2 ** 27 + 1));
  const cases: [args: string, message: RegExp, input?: string][] = [
    ['solve missing.maze', /^missing.maze:1:1: Cannot read it: no such file/],
    ['analyze .', /^\.:1:1: Cannot read it/],
    ['solve -', /^<stdin>:1:1: There is no maze here/, ''],
    ['solve - --start 1,1', /^<stdin>:1:1: The start, 1,1, is in a wall/],
    ['solve - --solver bsf', /Did you mean|It takes/],
    ['solve - --format pdf', /Allowed choices/],
    ['solve', /missing required argument/],
    ['slove', /Did you mean solve/],
    ['check - --route @-', /cannot both be standard input/],
    ['check - --route huge.maze', /This is not a route.* --route "@huge.maze"/],
    ['generate --rows 1 --cols 1', /at least two rooms/],
    ['generate --loops 2', /from 0 to 1/],
    ['generate --rows 9000 --cols 9000', /limit of 134217728/],
    ['solve huge.maze', /^huge.maze:1:1: .*limit of 134217728 characters/],
    ['solve -', /limit of 134217728 cells/, '99999 99999\n#S E#\n#####\n'],
  ];
  for (const [args, message, input = SMALL] of cases) {
    it(`to ${args} gives exit code 2 and only a message`, () => {
      const { status, stdout, stderr } = maze(args, input, folder);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, message);
      assert.doesNotMatch(stderr, /^\s+at /m);
    });
  }
});

describe('maze analyze', () => {
  it('lists the items that cannot be reached', () => {
    const { items, unreachableItems } = JSON.parse(
      maze('analyze - --format json', '1111111\n1PC0E11\n11111C1\n1111111\n').stdout,
    );
    assert.deepEqual([items.join(' '), unreachableItems], ['2,3 3,6', [[3, 6]]]);
  });

  it('explains a maze with no route, and exits with 0', () => {
    const { status, stdout } = maze('analyze -', '#####\n#S#E#\n#####');
    assert.equal(status, 0);
    assert.match(stdout, /No solution: opening 1 wall, at 2,3, would make one/);
  });

  it('names a thin wall by its two rooms', () => {
    const { wallsToOpen } = JSON.parse(
      maze('analyze - --format json', '+---+---+\n| S | E |\n+---+---+').stdout,
    );
    assert.equal(JSON.stringify(wallsToOpen), '[[[1,1],[1,2]]]');
  });
});

describe('maze compare', () => {
  const folder = scratch({ 'a.maze': SMALL, '=1,2.maze': SMALL, 'bad.maze': '' });

  it('goes on past a bad file', () => {
    const { status, stdout, stderr } = maze(
      'compare bad.maze a.maze missing a.maze --format json',
      '',
      folder,
    );
    assert.deepEqual([status, JSON.parse(stdout).length], [2, 2 * SOLVER_IDS.length]);
    assert.match(stderr, /^bad.maze:1:1: .*\nmissing:1:1: /);
  });

  it('prints a table', () =>
    assert.match(
      maze('compare a.maze', '', folder).stdout,
      /^a.maze\nSolver .*\nbacktrack +solved +4 +0 +7 +2 +8\n/,
    ));

  it("keeps a file's name from being a formula in CSV", () => {
    const [head, row] = maze('compare =1,2.maze --format csv', '', folder).stdout.split('\n');
    assert.equal(head, 'file,solver,status,moves,excess,cost,visited,backtracked,steps');
    assert.equal(row, `"'=1,2.maze",backtrack,solved,4,0,4,7,2,8`);
  });
});

describe('a pattern that the shell has not expanded', () => {
  const folder = scratch({ 'b.maze': SMALL, 'a.maze': SMALL, '[a].txt': SMALL, 'a.txt': '' });
  const compared = (pattern: string) => [
    ...new Set(
      JSON.parse(maze(['compare', pattern, '--format', 'json'], '', folder).stdout).map(({ file }) => file),
    ),
  ];

  it('gives its files in order', () => {
    assert.deepEqual(compared('*.maze'), ['a.maze', 'b.maze']);
    assert.deepEqual(compared(join(folder, '?.maze')), [join(folder, 'a.maze'), join(folder, 'b.maze')]);
    const run = `"${process.execPath}" "${MAZE}" solve {}`;
    assert.match(maze(['test', '*.maze', '--run', run, '--cases', '0'], '', folder).stdout, /2 of 2 passed/);
  });

  it("is none if it is a file's name", () => assert.deepEqual(compared('[a].txt'), ['[a].txt']));

  it('must match one file for a command that takes one', () => {
    assert.equal(maze('solve b* --format summary', '', folder).stdout, SUMMARY);
    assert.match(maze('solve *.maze', '', folder).stderr, /^\*\.maze:1:1: This matches 2 files/);
    assert.match(maze('solve *.png', '', folder).stderr, /^\*\.png:1:1: Cannot read it/);
  });
});

describe('maze check', () => {
  it('draws a wrong route up to its first illegal move', () => {
    const stdout =
      '#####\n#S* #\n# !##\n#  E#\n#####\nNot valid: move 2, from 2,3 to 3,3, runs into a wall\n';
    assert.deepEqual(maze('check - --route RDD', SMALL), { status: 1, stdout, stderr: '' });
  });

  it("takes what Windows PowerShell's > makes of an answer: UTF-16, with CRLF", () => {
    for (const format of ['text', 'json', 'matrix', 'svg']) {
      const { stdout } = maze(`solve wide.maze --format ${format}`);
      const redirected = Buffer.from(`\ufeff${stdout.replaceAll('\n', '\r\n')}`, 'utf16le');
      assert.match(maze('check wide.maze --route @- --format summary', redirected).stdout, /^Valid/, format);
    }
  });

  it('takes what maze solve prints on standard input', () => {
    for (const format of ['text', 'json'])
      assert.equal(
        maze('check wide.maze --route @-', maze(`solve wide.maze --format ${format}`).stdout).status,
        0,
      );
  });
});

describe('maze generate', () => {
  it('makes thin walls 15 rooms tall', () =>
    assert.equal(
      JSON.parse(maze('solve - --format json', maze('generate --rows 15 --style thin').stdout).stdout).rows,
      15,
    ));

  for (const style of STYLE_IDS) {
    it(`says how to make the same maze again in ${style}`, () => {
      const { stdout, stderr } = maze(
        `generate --algorithm prim --rows 3 --loops 0.5 --seed 7 --style ${style}`,
      );
      const [again] = /(?<=maze )generate[^"\n]*/.exec(stdout + stderr) ?? [''];
      assert.equal(maze(again).stdout, stdout);
      assert.equal(maze('solve -', stdout).status, 0);
    });
  }
});

describe('a file of several mazes', () => {
  const CASES = '2\n2 4\nS..#\n#..E\n2 4\nS.#.\n.#.E\n';

  it('gives its first, or the one that --maze picks', () => {
    assert.match(maze('solve - --format summary', CASES).stdout, /1 of 2/);
    assert.equal(maze('solve - --maze 2', CASES).status, 1);
    assert.match(maze('solve - --maze 3', CASES).stderr, /the file holds 2/);
  });

  it('is compared whole', () => {
    const rows = JSON.parse(maze('compare - --format json', CASES).stdout);
    const searched = rows.filter(({ solver }) => solver === 'bfs').map(({ maze, moves }) => [maze, moves]);
    assert.deepEqual(searched, [
      [1, 4],
      [2, null],
    ]);
  });
});

describe('maze convert', () => {
  for (const style of STYLE_IDS)
    it(`writes the same maze in ${style}`, () => {
      const { stdout } = maze(`convert - --style ${style}`, SMALL);
      const { moves } = JSON.parse(maze('solve - --solver bfs --format json', stdout).stdout);
      assert.equal(moves, style === 'thin' ? 2 : 4);
    });

  it('says that console input has a solver of its own', () =>
    assert.match(maze('convert - --style console', SMALL).stderr, /dfs/));
});
