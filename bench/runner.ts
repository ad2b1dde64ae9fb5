import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { finish } from '../src/core/task';
import { newCases } from '../src/core/trial/cases';
import { caseOf, Pattern } from '../src/core/trial/pattern';
import { median, table } from './measure';
import { CLI, ROOT, scratch } from './workspace';

const SAMPLE = '#######\n#S..#.#\n#.#...#\n#...#E#\n#######\n';
const PROGRAMS = {
  Node: ['node', join(ROOT, 'test/fixtures/programs/solver.mjs'), 'letters', 'none'],
  Python: ['python3', join(ROOT, 'examples/solver.py')],
};
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

function timed(program: string, args: string[], input?: string) {
  const once = () => {
    const began = performance.now();
    spawnSync(program, args, { env, input });
    return performance.now() - began;
  };
  return median([once(), once(), once()]);
}

/** `maze test` on right programs, against the same runs made by `xargs`. The example's bug needs a maze with no border. */
export function runner() {
  const given = finish(caseOf('', SAMPLE, {}));
  const cases = [
    given,
    ...finish(newCases(finish(Pattern.of(given)), 100, 1, ['no-border', 'one-row-or-column'])),
  ];
  const files = cases.map(({ text }, index) => scratch(`case-${index}.maze`, text));
  const row = table(`\`maze test\` on ${files.length} mazes, in milliseconds`, [
    'Program',
    'Bare, in turn',
    'Bare, side by side',
    '`maze test`',
    'Over side by side',
  ]);
  for (const [name, words] of Object.entries(PROGRAMS)) {
    const [inTurn, sideBySide] = [1, availableParallelism()].map((lanes) =>
      timed('xargs', ['-0', '-n1', `-P${lanes}`, ...words], files.join('\0')),
    );
    const run = `${words.map((word) => `"${word}"`).join(' ')} {}`;
    const ours = timed(process.execPath, [
      CLI,
      'test',
      files[0],
      '--run',
      run,
      '--skip',
      'no-border,one-row-or-column',
    ]);
    row(name, inTurn, sideBySide, ours, ours / sideBySide);
  }
}
