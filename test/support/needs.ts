import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const CLI = process.env.MAZE_CLI ?? join(__dirname, '../../dist/maze.js');

export type Row = Record<string, string>;

export function tableOf(folder: string, name = 'expected.tsv'): Row[] {
  const lines = readFileSync(join(folder, name), 'utf8').split('\n').filter(Boolean);
  const [columns, ...rows] = lines.map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index] ?? ''])));
}

export const solveFile = (folder: string, path: string, flags: string[]) =>
  spawnSync(process.execPath, [CLI, 'solve', path, '--solver', 'bfs', '--format', 'json', ...flags], {
    cwd: folder,
    encoding: 'utf8',
  });

/** A command's words, as a POSIX shell splits them where nothing is escaped or expanded. */
export const wordsOf = (command: string): string[] =>
  command.match(/(?:"[^"]*"|'[^']*'|\S)+/g).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));

/** The flags of each choice of a question, with each name and each value as one word. */
export const choicesIn = (message: string): string[][] =>
  [...message.matchAll(/^ {2}(--.*?) {2}\S/gm)].map(([, flags]) =>
    wordsOf(flags.replace(/(--\w+)=/g, '$1 ')),
  );

/** Checks that a file gets what its row's `need` asks for. */
export function checkNeed(folder: string, row: Row): void {
  const resultOf = (flags: string[]) => {
    const { status, stdout, stderr } = solveFile(folder, row.path, flags);
    if (status === 2) return { choices: choicesIn(stderr), stderr };
    const run = JSON.parse(stdout);
    return { answer: `${run.rows}x${run.cols} ${run.status} ${run.moves ?? ''}` };
  };
  const right = `${row.rows}x${row.cols} ${row.status} ${row.moves}`;
  const { answer, choices, stderr } = resultOf(row.need === 'args' ? row.args.split(' ') : []);
  if (row.need === 'refuse') return assert.match(stderr ?? '', /^\S+:\d+:\d+: \w/);
  if (answer || row.need === 'unaided' || row.need === 'args') return assert.equal(answer ?? stderr, right);
  if (row.need === 'optional' && choices.length === 0) return;
  const answers = choices.map((flags) => resultOf(flags).answer);
  assert.ok(choices.length <= 4 && answers.every(Boolean), `A choice needs another answer:\n${stderr}`);
  assert.ok(answers.includes(right), stderr);
}
