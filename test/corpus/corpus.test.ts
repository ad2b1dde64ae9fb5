import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PARSERS } from '../../src/core/read/text/keys';
import { read } from '../../src/core/read/read';
import type { SolverId } from '../../src/core/solve/solvers';
import { finish } from '../../src/core/task';
import { runOf } from '../support/mazes';
import { checkNeed, type Row, solveFile, tableOf } from '../support/needs';

/** Other people's files, which is why they are kept beside the project and not in it. */
const CORPUS = join(__dirname, '../../../shared/corpus');
const SAMPLE = join(CORPUS, '../sample');

/** The label of this picture runs between its inner corners. Its program runs between the two pixels that it paints green. */
const CORRECTIONS: Record<string, Row> = { 'image/05.bmp': { need: 'unaided', moves: '1266' } };

function checkFile(row: Row) {
  const { status, stdout, stderr } = solveFile(CORPUS, row.path, row.args.split(' ').filter(Boolean));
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

/** A suite whose files are not on this machine says so, in one line. */
function describeIn(folder: string, title: string, tests: () => void) {
  if (existsSync(folder)) return describe(title, tests);
  console.log(`Skipped ${title}: its files are other people's, and are not beside the project.`);
  return describe(title, () => it.skip('needs its files'));
}

describeIn(CORPUS, 'the corpus', () => {
  for (const row of tableOf(CORPUS)) it(row.path, () => checkFile(row));
  for (const query of tableOf(CORPUS, 'movingai-queries.tsv')) {
    it(`${query.path} from ${query.start} to ${query.goal}`, () => checkQuery(query));
  }
});

describeIn(SAMPLE, 'the blind sample', () => {
  for (const row of tableOf(SAMPLE))
    it(`${row.path}: ${row.need}`, () => checkNeed(SAMPLE, { ...row, ...CORRECTIONS[row.path] }));
});
