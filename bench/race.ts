import assert from 'node:assert/strict';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { newMaze } from '../src/core/edit/new-maze';
import { DEFAULT_RECIPE } from '../src/core/generate/generate';
import { finish } from '../src/core/task';
import { fromConda, run } from '../test/support/tools';
import { figure, geometricMean, squared, table } from './measure';
import { PEERS } from './peers';
import { SHAPES as SHAPE_TEXTS } from './shapes';
import { bundle, CLI, mazeFile, node, ROOT, scratch, spawned } from './workspace';

const SHAPES = ['perfect', 'loops', 'open'] as const;

const SCIPY = '1.18';

/** Our best time on one maze. */
interface Timed {
  shape: string;
  file: string;
  ms: number;
  moves: number;
}

const fastest = <Result extends { ms: number }>(results: Result[]) =>
  results.reduce((a, b) => (b.ms < a.ms ? b : a));

/** From text to the shortest route, warm, against the best peer for each maze. */
export async function core() {
  const one = bundle('one');
  const row = table('From text to the shortest route', [
    'Maze',
    'Moves',
    'Maze Lab, ms',
    'Best peer, ms',
    'Ratio',
  ]);
  const ratios = [];
  const largest: Timed[] = [];
  for (const side of [21, 101, 1001, 2001]) {
    for (const shape of SHAPES) {
      const file = mazeFile(shape, side);
      const race = (name: string): { name: string; ms: number; moves: number } => ({
        name,
        ...JSON.parse(`${node(one, name, file).stdout}`),
      });
      const sides = [['bfs', 'astar'].map(race), Object.keys(PEERS).map(race)];
      const [ours, theirs] = sides.map(fastest);
      for (const { name, moves } of sides.flat()) assert.equal(moves, ours.moves, `${name} on ${file}`);
      if (side > 1000) ratios.push(theirs.ms / ours.ms);
      if (side === 2001) largest.push({ ...ours, shape, file });
      row(
        `${shape} ${squared(side)}`,
        ours.moves.toLocaleString('en'),
        ...[ours, theirs].map(({ ms, name }) => `${figure(ms)} (${name})`),
        theirs.ms / ours.ms,
      );
    }
  }
  const mean = geometricMean(ratios);
  console.log(
    `\nGeometric mean over the six large mazes: ${figure(mean)}; the worst: ${figure(Math.min(...ratios))}.`,
  );
  await againstScipy(largest);
}

/** The same at the largest size, against a compiled search with its graph built by NumPy. */
async function againstScipy(largest: Timed[]) {
  let python;
  try {
    python = join(
      await fromConda('scipy', SCIPY),
      process.platform === 'win32' ? 'python.exe' : 'bin/python',
    );
  } catch {
    return console.log(
      '\nSkipped SciPy: it comes from conda-forge, and `micromamba` is missing or could not install it.',
    );
  }
  const row = table(`Against \`breadth_first_order\` of SciPy ${SCIPY}`, [
    'Maze',
    'Maze Lab, ms',
    'SciPy, ms',
    'Ratio',
  ]);
  const ratios = largest.map(({ shape, file, ...ours }) => {
    const theirs = JSON.parse(run(python, [join(ROOT, 'bench', 'scipy_peer.py'), file]));
    assert.equal(theirs.moves, ours.moves, `SciPy on ${file}`);
    row(`${shape} ${squared(2001)}`, ours.ms, theirs.ms, theirs.ms / ours.ms);
    return theirs.ms / ours.ms;
  });
  console.log(`\nGeometric mean: ${figure(geometricMean(ratios))}.`);
}

/** The whole `maze` process, against a script that does the same with the best peer, and against bare Node. */
export function wholeProcess() {
  const script = bundle('peer-script');
  const summary = (file: string, runs?: number) =>
    spawned([CLI, 'solve', file, '--solver', 'bfs', '--format', 'summary'], runs);
  const row = table('The whole process', ['Maze', 'Maze Lab', 'Best peer', 'Time ratio', 'Memory ratio']);
  const ratios = [];
  for (const shape of SHAPES) {
    const file = mazeFile(shape, 2001);
    const ours = summary(file);
    const theirs = fastest(Object.keys(PEERS).map((peer) => spawned([script, peer, file], 3)));
    assert.ok(ours.output.startsWith(theirs.output.trim()), `${ours.output} against ${theirs.output}`);
    row(
      `${shape} ${squared(2001)}`,
      ...[ours, theirs].map(({ ms, mb }) => `${figure(ms)} ms, ${figure(mb)} MB`),
      theirs.ms / ours.ms,
      theirs.mb / ours.mb,
    );
    ratios.push(theirs.ms / ours.ms);
  }
  console.log(`\nGeometric mean of the time ratios: ${figure(geometricMean(ratios))}.`);

  const text = SHAPE_TEXTS.perfect(2001).trimEnd().split('\n');
  const pixels = Uint8Array.from(text.join(''), (cell) => (cell === '#' ? 0 : 255));
  // A picture has gaps for its endpoints.
  pixels[1] = pixels[pixels.length - 2] = 255;
  const picture = scratch('perfect.png', encode({ width: 2001, height: 2001, channels: 1, data: pixels }));
  const [fromPicture, fromText] = [picture, mazeFile('perfect', 2001)].map((file) => summary(file, 11).ms);
  console.log(
    `\nThe perfect maze as a PNG: ${figure(fromPicture)} ms, ${figure(fromPicture / fromText)} times as long as in text.`,
  );

  const bare = spawned(['-e', '0'], 21).ms;
  const input = scratch(
    'console.txt',
    finish(newMaze({ ...DEFAULT_RECIPE, rows: 500, cols: 500 }, 'console')),
  );
  const against = table(`Against \`node -e 0\`, which took ${figure(bare)} ms`, ['Command', 'ms', 'Ratio']);
  for (const [name, { ms }] of Object.entries({
    [`\`bfs\`, \`summary\`, ${squared(21)}`]: summary(mazeFile('perfect', 21), 21),
    [`1s and 2s with a size and endpoints, \`dfs\`, \`matrix\`, ${squared(1001)}`]: spawned(
      [CLI, 'solve', input, '--solver', 'dfs', '--format', 'matrix'],
      11,
    ),
  })) {
    against(name, ms, ms / bare);
  }
}
