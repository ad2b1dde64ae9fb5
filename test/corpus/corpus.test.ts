import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PARSERS } from '../../src/core/read/text/keys';
import { read } from '../../src/core/read/read';
import type { SolverId } from '../../src/core/solve/solvers';
import { finish } from '../../src/core/task';
import { runOf } from '../support/mazes';

/** Other people's files, which is why they are kept beside the project and not in it. */
const CORPUS = join(__dirname, '../../../shared/corpus');
const CLI = process.env.MAZE_CLI ?? join(__dirname, '../../dist/maze.js');

/** What the refusal of each foreign format must call it. */
const NAMES: Record<string, RegExp> = {
  'mms-num': /four wall flags/,
  'school21-matrices': /paired wall matrices/,
  'school42-hex': /wall bitmask/,
};

function tableOf(name: string): Record<string, string>[] {
  const lines = readFileSync(join(CORPUS, name), 'utf8').split('\n').filter(Boolean);
  const [columns, ...rows] = lines.map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
}

function checkFile(row: Record<string, string>) {
  const flags = ['--solver', 'bfs', '--format', 'json', ...row.args.split(' ').filter(Boolean)];
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, 'solve', row.path, ...flags], {
    cwd: CORPUS,
    encoding: 'utf8',
  });
  if (row.status === 'refused') {
    assert.deepEqual([status, stdout, stderr.trimEnd().split('\n').length], [2, '', 1]);
    return assert.match(stderr, NAMES[row.dialect]);
  }
  assert.equal(status, row.status === 'solved' ? 0 : 1, stderr);
  const run = JSON.parse(stdout);
  const isLastRow = row.goals === 'last-row' && run.goals.every(([y]: number[]) => y === run.rows);
  assert.deepEqual(
    [run.status, `${run.rows}x${run.cols}`, `${run.start}`, isLastRow ? 'last-row' : run.goals.join(';')],
    [row.status, `${row.rows}x${row.cols}`, row.start, row.goals],
  );
  assert.equal(`${run.moves ?? ''}`, row.moves);
}

function checkQuery({ path, start, goal, moves4, octile }: Record<string, string>) {
  const text = readFileSync(join(CORPUS, path), 'utf8');
  const run = (solver: SolverId, moves: 4 | 8) => {
    const { maze } = finish(read(text, { start: PARSERS.start(start), goal: PARSERS.goal(goal), moves }));
    assert.ok(maze);
    return runOf(maze, solver);
  };
  assert.equal(run('bfs', 4).moves, +moves4);
  for (const solver of ['astar', 'dijkstra'] as const) {
    const { cost } = run(solver, 8);
    assert.ok(cost !== null && Math.abs(cost - +octile) <= 0.01, `${solver} gives ${cost}, not ${octile}`);
  }
}

if (existsSync(CORPUS)) {
  describe('the corpus', () => {
    for (const row of tableOf('expected.tsv')) it(row.path, () => checkFile(row));
    for (const query of tableOf('movingai-queries.tsv')) {
      it(`${query.path} from ${query.start} to ${query.goal}`, () => checkQuery(query));
    }
  });
}
