import { figure, squared, table } from './measure';
import { type Shape, SHAPES } from './shapes';
import { CLI, mazeFile, node, scratch, spawned } from './workspace';

const route = (file: string) =>
  `@${scratch('route.json', `${node(CLI, 'solve', file, '--solver', 'bfs', '--format', 'json').stdout}`)}`;

const COMMANDS: Record<string, (file: string) => string[]> = {
  ...Object.fromEntries(
    ['summary', 'text', 'json', 'matrix', 'marks', 'svg', 'png', 'gif'].map((format) => [
      `solve --format ${format}`,
      (file: string) => ['solve', file, '--solver', 'bfs', '--format', format],
    ]),
  ),
  race: (file) => ['race', file, '--format', 'summary'],
  analyze: (file) => ['analyze', file],
  check: (file) => ['check', file, '--format', 'summary', '--route', route(file)],
  compare: (file) => ['compare', file],
};

/** Each command and format as a whole process, on every shape. */
export function commands() {
  const row = table('The command line', [
    'Command',
    ...[21, 201, 2001].map(squared),
    `Worst shape, ${squared(2001)}`,
    'Memory growth there',
  ]);
  const shapes = Object.keys(SHAPES) as Shape[];
  const large = shapes.map((shape) => mazeFile(shape, 2001));
  const cell = ({ ms, mb }: { ms: number; mb: number }) => `${figure(ms)} ms, ${figure(mb)} MB`;
  for (const [name, args] of Object.entries(COMMANDS)) {
    const run = (file: string) => spawned([CLI, ...args(file)], 1);
    const small = [21, 201].map((side) => run(mazeFile('perfect', side)));
    const results = large.map(run);
    const worst = results.reduce((a, b) => (b.ms > a.ms ? b : a));
    const shape = shapes[results.indexOf(worst)];
    const growth = (worst.mb - small[0].mb) / (run(mazeFile(shape, 633)).mb - small[0].mb);
    row(`\`${name}\``, ...[...small, results[0]].map(cell), `${cell(worst)} (${shape})`, growth);
  }
}
