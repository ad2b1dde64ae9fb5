import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { eventually } from '../support/editor/eventually';
import { orSkip } from '../support/skip';
import { findPython } from '../support/tools';
import { FIXTURES, MAZE, maze, ROOT, scratch } from './run';

const ROOM = '#######\n#S..#.#\n#.#...#\n#...#E#\n#######\n';
const NODE = `"${process.execPath}"`;
const solver = (style: string, bug = 'none') =>
  `${NODE} "${join(FIXTURES, 'programs/solver.mjs')}" ${style} ${bug}`;

function isRunning(pid: number): boolean {
  try {
    // One that has ended may wait to be reaped, in a container for ever.
    if (process.platform === 'linux') return /\) [^Z]/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

describe('maze test', function () {
  this.timeout(120_000);
  const folder = scratch({
    'room.maze': ROOM,
    'sized.txt': '3 4\n0 0 1 0\n1 0 0 0\n0 0 1 0\n',
    'a b;$(touch x).maze': ROOM,
    'hang.js': `const { pid } = require('child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 99)'], { stdio: 'inherit' });
      require('fs').writeFileSync('pids', process.pid + ' ' + pid);
      if (process.argv[2] === 'leave') process.exit();`,
    'flood.js': "for (;;) try { require('fs').writeSync(1, 'x'.repeat(99999)); } catch {}",
  });
  const test = (file: string, runs: string[], flags = '') =>
    maze(
      [
        'test',
        file,
        ...runs.flatMap((run) => ['--run', run]),
        ...`--cases 16 --skip large ${flags}`.trim().split(' '),
      ],
      '',
      folder,
    );
  const programs = (file: string, runs: string[], flags = '') =>
    JSON.parse(test(file, runs, `--format json ${flags}`).stdout).programs;

  it('passes a right program in each style, and says what it has learnt of it', () => {
    const styles = ['letters', 'length', 'cells', 'pairs', 'xy', 'picture', 'matrix'];
    const found = ['room.maze', 'sized.txt'].flatMap((file, half) =>
      programs(
        file,
        styles.filter((_, index) => index % 2 === half).map((style) => solver(style)),
        '--expect shortest',
      ),
    );
    assert.deepEqual(
      found.map(({ passed, failed, smallest }) => [passed, failed, smallest]),
      styles.map(() => [17, 0, null]),
    );
    assert.deepEqual([found[1].habits, found[2].habits], [{ counts: 'cells' }, { base: 1, colFirst: true }]);
  });

  it('passes our own solver, whose exit code is 1 where there is no route', () =>
    assert.equal(
      test('room.maze', [`${NODE} "${MAZE}" solve {} --solver bfs`], '--expect shortest').status,
      0,
    ));

  const bugs = {
    swapped: /missed|crashed/,
    wraps: /illegal/,
    'no-left': /missed/,
    crashes: /crashed/,
    'depth-first': /not-shortest/,
    'drops-goal': /illegal/,
  };
  for (const [bug, verdict] of Object.entries(bugs))
    it(`shrinks a failure to a handful of cells: ${bug}`, () => {
      const [{ smallest }] = programs(
        'room.maze',
        [`${solver('pairs', bug)} {}`],
        '--expect shortest --cases 24',
      );
      assert.match(smallest.verdict, verdict);
      assert.ok(smallest.rows * smallest.cols <= 6, smallest.text);
    });

  it('does not excuse a length that is always two too many', () =>
    assert.equal(programs('room.maze', [solver('letters', 'two-more')])[0].smallest.verdict, 'illegal'));

  it('shows the maze, both routes and the command, and a table for several programs', () => {
    const { status, stdout } = test(
      'room.maze',
      [solver('letters'), solver('pairs', 'drops-goal')],
      '--cases 4',
    );
    assert.equal(status, 1);
    assert.match(
      stdout,
      /5 of 5 passed\n[^]*is \d x \d \(.*start-beside-goal[^]*Its route:[^]*The right route[^]*To repeat it: maze test room.maze --run/,
    );
    assert.match(
      stdout,
      /\nProgram +pass +not-shortest +illegal.*\n.*letters none +5 +0 +0.*\n.*drops-goal +\d +0 +[1-9]/,
    );
  });

  it('writes CSV and JUnit, in which text stays text', () => {
    assert.match(
      test('room.maze', ['=no'], '--format csv').stdout,
      /^run,name,traits,verdict,message,ms\n'=no,room.maze,.*,crashed,The program cannot be found,/,
    );
    assert.match(
      test('room.maze', ['"no<"'], '--format junit').stdout,
      /<testsuite name="&#34;no&#60;&#34;"[^]*<failure type="crashed"/,
    );
  });

  it("takes a folder, and no file's name for shell syntax", () => {
    const [{ cases }] = programs('.', [`${NODE} "${MAZE}" solve {}`], '--cases 0');
    assert.deepEqual(
      cases.map(({ name, verdict }) => `${name} ${verdict}`),
      ['a b;$(touch x).maze pass', 'room.maze pass', 'sized.txt pass'],
    );
    assert.match(test('room.maze', ['a < {}']).stderr, /no shell/);
  });

  it('blames no maze for a program that answers none', () =>
    assert.match(
      test('room.maze', [`${NODE} absent.js`], '--cases 2').stdout,
      /answered no maze. On room.maze: .*\n.*put \{\} in the command/,
    ));

  it('stops a flood', () => {
    const [{ smallest }] = programs('room.maze', [`${NODE} flood.js`], '--cases 0 --timeout 60');
    assert.match(`${smallest.verdict} ${smallest.message}`, /^unreadable It printed far more/);
  });

  describe('leaves no process and no file', () => {
    const temporary = join(scratch(), 'tmp');
    const env = { ...process.env, TMPDIR: temporary, TEMP: temporary };
    const args = (how: string, timeout: string) => [
      MAZE,
      'test',
      'room.maze',
      '--run',
      `${NODE} hang.js ${how} {}`,
      '--cases',
      '0',
      '--timeout',
      timeout,
      '--format',
      'json',
    ];
    before(() => mkdirSync(temporary));
    const pids = () => readFileSync(join(folder, 'pids'), 'utf8');
    async function expectNothingLeft() {
      await eventually(() => pids().split(' ').map(Number).filter(isRunning), []);
      assert.deepEqual(readdirSync(temporary), []);
    }

    for (const [how, verdict] of [
      ['stay', 'timeout'],
      ['leave', 'unreadable'],
    ])
      it(`of a program whose verdict is ${verdict}`, async () => {
        const { stdout } = spawnSync(process.execPath, args(how, '1.5'), {
          cwd: folder,
          env,
          encoding: 'utf8',
        });
        assert.equal(JSON.parse(stdout).programs[0].cases[0].verdict, verdict);
        await expectNothingLeft();
      });

    // On Windows one process cannot send that to another.
    (process.platform === 'win32' ? it.skip : it)('on Ctrl+C', async () => {
      const before = pids();
      const child = spawn(process.execPath, args('stay', '60'), { cwd: folder, env });
      while (pids() === before || !pids()) await setTimeout(50);
      child.kill('SIGINT');
      assert.deepEqual(await once(child, 'exit'), [null, 'SIGINT']);
      await expectNothingLeft();
    });
  });

  it("finds the example's bug", async function () {
    const python = await orSkip(this, 'the test of the example', findPython);
    const { stdout } = maze(
      ['test', 'examples/room.maze', '--run', `${python} examples/solver.py {}`, '--cases', '20'],
      '',
      ROOT,
    );
    assert.match(stdout, /illegal: Not valid: move 1, .* leaves the grid/);
  });
});

describe('maze check', () => {
  const folder = scratch({
    'open.maze': 'S..E\n.##.\n....\n',
    'shut.maze': 'S.#E\n.##.\n',
    'costs.csv': '1,9,9,9,1\n1,0,0,0,1\n1,1,1,1,1\n',
  });
  const check = (args: string, input = '') => maze(`check ${args}`, input, folder);

  function checkInSmallHeap(input: string): string {
    const args = [
      '--max-old-space-size=100',
      MAZE,
      ...'check open.maze --route @- --format summary'.split(' '),
    ];
    const { stdout, stderr } = spawnSync(process.execPath, args, { input, cwd: folder, encoding: 'utf8' });
    return stdout + stderr;
  }

  for (const format of ['text', 'summary', 'json', 'matrix', 'marks', 'svg'])
    it(`takes what maze solve prints as ${format}, with a route or none`, () => {
      for (const file of ['open.maze', 'shut.maze'])
        for (const id of ['backtrack', 'bfs'])
          assert.equal(
            check(
              `${file} --route @-`,
              maze(`solve ${file} --solver ${id} --format ${format}`, '', folder).stdout,
            ).status,
            0,
          );
    });

  it('fails a long route only where the shortest is expected', () => {
    assert.equal(check('open.maze --route DDRRRUU').status, 0);
    const { status, stdout } = check('open.maze --route DDRRRUU --expect shortest --format json');
    const { message, ...figures } = JSON.parse(stdout);
    assert.deepEqual(
      [status, figures],
      [1, { verdict: 'not-shortest', moves: 7, cost: 7, shortest: 3 }],
      message,
    );
  });

  it('paints the route that a wrong "No solution" misses', () =>
    assert.match(check('open.maze --route NO').stdout, /^S\*\*E\n/));

  it('asks about costs, and then expects the cheapest', () => {
    const args = 'costs.csv --walls 0 --start 1,1 --goal 1,5 --route RRRR --expect shortest';
    assert.match(check(args).stderr, /--costs yes/);
    assert.match(check(`${args} --costs yes`).stdout, /cost 28, but the cheapest route costs 8/);
  });

  it('judges a trace', () => {
    const { status, stdout } = check('open.maze --trace @- --format json', '0 0\n0 1\n1 0\n0 2\n2 0\n0 3\n');
    const { steps, fault, matches } = JSON.parse(stdout);
    assert.deepEqual([status, steps, fault, matches], [0, 6, null, { solver: 'bfs', order: 'URDL' }]);
  });

  it('takes JSON that is longer than any maze may be, and keeps it off the heap', () => {
    const input = `{"status":"solved","path":[${'[1,1],[1,2],'.repeat(12_000_000)}[1,3],[1,4]]}`;
    assert.match(checkInSmallHeap(input), /^Valid: 24000001 moves/);
  });

  it('keeps millions of moves off the heap', () => {
    const input = `${' '.repeat(160_000)}\n${'RL'.repeat(4_000_000)}RRR`;
    assert.match(checkInSmallHeap(input), /^Valid: 8000003 moves/);
  });
});
