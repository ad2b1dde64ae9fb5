import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAZE, maze, scratch } from './run';

describe('pictures and numbers on the command line', () => {
  const folder = scratch({
    'a.maze': 'S.3\n.#.\n..E\n',
    'shut.maze': 'S#E\n',
    'bad.maze': 'S..\nS.E\n',
    'mine.svg': 'mine',
    'log.txt': '0,0\n1,0\n2,0\n2,1\n2,2\n',
  });
  const run = (args: string) => maze(args, '', folder);
  const file = (name: string) => readFileSync(join(folder, name), 'latin1');

  it('take the format from the name of the output', () => {
    for (const [name, start] of Object.entries({
      'a.PNG': '\x89PNG',
      'a.gif': 'GIF89a',
      'a.svg': '<svg',
      'a.json': '{"status"',
      'a.txt': 'S',
    })) {
      assert.deepEqual(run(`solve a.maze --output ${name}`), { status: 0, stdout: '', stderr: '' });
      assert.ok(file(name).startsWith(start), name);
    }
    run('solve a.maze --format summary -o summary.svg');
    assert.match(file('summary.svg'), /^Solved/);
  });

  it('replace a file only with --force, and not for bad input even then', () => {
    for (const command of [
      'solve a.maze',
      'race a.maze',
      'generate --style hash',
      'convert a.maze --style csv',
    ]) {
      const { status, stderr } = run(`${command} --output mine.svg`);
      assert.deepEqual([status, stderr], [2, 'maze: mine.svg exists. Add --force to replace it.\n']);
    }
    assert.equal(run('solve bad.maze --output mine.svg --force').status, 2);
    assert.equal(file('mine.svg'), 'mine');
    run('solve bad.maze --output new.svg');
    assert.ok(!existsSync(join(folder, 'new.svg')));
    run('solve a.maze --output mine.svg --force');
    assert.match(file('mine.svg'), /^<svg.*<\/svg>\n$/s);
  });

  it('say why a file cannot be written', () => {
    const { status, stderr } = run('solve a.maze --output no/such.png');
    assert.equal(status, 2);
    assert.match(stderr, /^maze: cannot write no.such.png: no such file or directory/);
  });

  it('send a terminal no binary', function () {
    // The null device passes for a terminal where standard output says that it is one.
    const pretend =
      'data:text/javascript,Object.defineProperty(process,"stdout",{value:{isTTY:true,write(){process.exit(9)}}})';
    if (process.platform === 'win32') this.skip();
    for (const format of ['png', 'gif']) {
      const args = ['--import', pretend, MAZE, 'solve', 'a.maze', '--format', format];
      const { status, stderr } = spawnSync(process.execPath, args, {
        cwd: folder,
        encoding: 'utf8',
        stdio: ['ignore', 'ignore', 'pipe'],
      });
      assert.equal(status, 2);
      assert.match(stderr, new RegExp(`Add --output maze.${format}`));
    }
  });

  it('tell that a picture has no route', () => {
    const { status, stderr } = run('solve shut.maze --output shut.png');
    assert.equal(status, 1);
    assert.match(stderr, /^No solution/);
  });

  it('print the numbers as a table and as JSON', () => {
    assert.match(
      run('solve a.maze --solver dijkstra --labels cost').stdout,
      /\n\n0 1 4\n1 # \.\n2 3 4\nSolved/,
    );
    assert.equal(
      run('solve a.maze --solver bfs --labels order --step 4').stdout,
      'S:3\no#.\n..E\n\n1 2 .\n. # .\n. . .\nStep 4: take 1,2 from the queue and look around\n',
    );
    assert.deepEqual(JSON.parse(run('solve a.maze --labels distance --format json').stdout).labels, [
      [0, 1, 2],
      [null, null, 3],
      [null, null, 4],
    ]);
  });

  it("race solvers and a program's log", () => {
    assert.equal(
      run('race a.maze --solvers bfs,backtrack --trace @log.txt --format summary').stdout,
      'your trace: done first (4 moves, 5 reached, step 4)\nbfs: done third (4 moves, cost 6, 8 reached, step 7)\nbacktrack: done first (4 moves, cost 6, 5 reached, step 4)\n',
    );
    assert.match(run('race a.maze --format svg --step 2').stdout, />dfs<.*>bfs<.*>astar</s);
  });

  it('are checked as any output, or refused as a picture', () => {
    for (const labels of ['order', 'cost']) {
      const { stdout } = run(`solve a.maze --solver dijkstra --labels ${labels}`);
      assert.match(maze('check a.maze --route @- --format summary', stdout, folder).stdout, /^Valid/);
    }
    run('solve a.maze --output route.png');
    assert.match(run('check a.maze --route @route.png').stderr, /cannot be read from a picture/);
  });

  it('tell when the cells are too small for their numbers', () => {
    for (const [cols, told] of [
      [66, /^$/],
      [300, /^The cells are too small.*\n$/],
    ] as const) {
      run(`generate --rows 3 --cols ${cols} --output ${cols}.csv`);
      assert.match(file(`${cols}.csv`), /^1,1,/m);
      assert.match(run(`solve ${cols}.csv --show key --format svg`).stderr, told);
    }
  });

  it('make a worksheet and its key', () => {
    assert.match(
      run('solve a.maze --solver bfs --show worksheet --format svg').stdout,
      /<title>Worksheet: bfs</,
    );
    assert.match(run('solve a.maze --solver bfs --show key --format svg').stdout, /Numbers: order of visits/);
  });

  it('refuse flags that would do nothing', () => {
    for (const args of [
      'solve a.maze --show key',
      'solve a.maze --step 2 --format gif',
      'solve a.maze --labels cost --format matrix',
      'solve a.maze --output a.jpg',
      'race a.maze --output b.json',
      'race a.maze --solvers bfs,bfs',
      'race a.maze --solvers bfs',
      'race a.maze --solvers bfs,best',
    ])
      assert.deepEqual([run(args).status, run(args).stdout], [2, ''], args);
  });
});
