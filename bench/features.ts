import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { Map as RotMap } from 'rot-js';
import { analyze } from '../src/core/analyze/analysis';
import { checkRoute } from '../src/core/analyze/route/check';
import { setWalls } from '../src/core/edit/cells';
import { settle } from '../src/core/edit/change';
import { insertColumn } from '../src/core/edit/columns';
import { convert } from '../src/core/edit/convert';
import { STYLE_IDS } from '../src/core/edit/styles';
import { DEFAULT_RECIPE, generate } from '../src/core/generate/generate';
import { GENERATOR_IDS } from '../src/core/generate/generators';
import { textOfBytes } from '../src/core/read/bytes/bytes';
import { problemIn } from '../src/core/read/text/problem';
import { PARSERS } from '../src/core/read/text/keys';
import { read } from '../src/core/read/read';
import { pictureOf } from '../src/core/render/picture';
import { sceneFigure } from '../src/core/render/paper/figure';
import { gifOf } from '../src/core/render/paper/gif';
import { pngOf } from '../src/core/render/paper/png';
import { svgOf } from '../src/core/render/paper/svg';
import { Numbers } from '../src/core/solve/numbers';
import { english } from '../src/core/words/translate';
import { runScene } from '../src/core/render/views';
import { Replay } from '../src/core/solve/replay';
import { SHORTEST, solve } from '../src/core/solve/solve';
import { SOLVER_IDS } from '../src/core/solve/solvers';
import { finish, type Task } from '../src/core/task';
import { figure, squared, table, time } from './measure';
import { type Shape, SHAPES } from './shapes';

// Every feature of the core, on every shape. The editor runs these same tasks, a slice at a time.

/** The last has ten times the cells of the one before it. */
const SIDES = [21, 201, 633, 2001];

function subjectOf(text: string) {
  const reading = finish(read(text));
  const { maze, drawing } = reading;
  if (!maze || !drawing) throw new Error(JSON.stringify(reading.problems));
  const run = finish(solve(maze, SHORTEST));
  return { text, reading, maze, drawing, run, figure: sceneFigure(runScene(drawing, run), '') };
}

type Subject = ReturnType<typeof subjectOf>;
/** Prepares its input, and gives the work to time. */
type Feature = (subject: Subject) => () => Task<unknown>;

const reading = (text: string | undefined) => () => read(text ?? '');
const each = <Id extends string>(verb: string, ids: readonly Id[], feature: (id: Id) => Feature) =>
  Object.fromEntries(ids.map((id) => [`${verb} \`${id}\``, feature(id)]));

const FEATURES: Record<string, Feature> = {
  ...each(
    'read',
    STYLE_IDS,
    (style) =>
      ({ maze }) =>
        reading(finish(convert(maze, {}, style))?.text),
  ),
  'read `██`': ({ text }) =>
    reading(text.replace(/./g, (char) => (char === '#' ? '██' : char === '.' ? '..' : `${char} `))),
  'read emoji': ({ text }) => reading(text.replace(/[# .]/g, (char) => (char === '#' ? '⬛' : '⬜'))),
  'read a PNG': ({ maze: { grid } }) => {
    const data = grid.cells.map((cell) => cell && 255);
    const file = encode({ width: grid.stride, height: grid.height + 2, channels: 1, data });
    return function* () {
      try {
        yield* (textOfBytes(file) as () => Task<string>)();
      } catch (error) {
        // Some shapes show no lattice, which is found only after they are decoded.
        problemIn(error);
      }
    };
  },
  ...each(
    'solve',
    SOLVER_IDS,
    (solver) =>
      ({ maze }) =>
      () =>
        solve(maze, { solver, seed: 1 }),
  ),
  analyze:
    ({ maze }) =>
    () =>
      analyze(maze),
  'check a route': ({ maze, reading, run }) => {
    const route = Array.from(run.path, (cell) => `(${maze.grid.position(cell)})`).join(' ') || 'No solution';
    return () => checkRoute(route, maze, reading);
  },
  'record a replay':
    ({ run }) =>
    () =>
      Replay.record(run),
  'picture for the preview':
    ({ drawing, run }) =>
    () =>
      pictureOf(runScene(drawing, run)),
  'export SVG':
    ({ figure }) =>
    () =>
      svgOf(english, figure, () => undefined),
  'export PNG':
    ({ figure }) =>
    () =>
      pngOf(figure),
  'export GIF':
    ({ drawing, run }) =>
    () =>
      gifOf(drawing, [run]),
  'numbers of a run':
    ({ run }) =>
    () =>
      Numbers.of(run),
  'toggle a wall': ({ reading, drawing, maze }) =>
    function* () {
      return yield* settle(
        reading,
        {},
        yield* setWalls(drawing, [maze.start + (maze.grid.cols > 1 ? 1 : maze.grid.stride)]),
      );
    },
  'insert a column': ({ reading, drawing }) =>
    function* () {
      return yield* settle(reading, {}, yield* insertColumn(drawing, 1));
    },
  ...each(
    'convert to',
    STYLE_IDS,
    (style) =>
      ({ maze }) =>
      () =>
        convert(maze, {}, style),
  ),
};

/** The best of a few runs, and the longest slice of that one. */
function measure(make: () => Task<unknown>) {
  let best = { ms: Infinity, slice: 0 };
  for (let [runs, spent] = [0, 0]; runs < 30 && spent < (runs < 2 ? 600 : 60); runs++) {
    const began = performance.now();
    let [last, slice] = [began, 0];
    for (let task = make(), done; !done;) {
      done = task.next().done;
      slice = Math.max(slice, -last + (last = performance.now()));
    }
    if (last - began < best.ms) best = { ms: last - began, slice };
    spent += last - began;
  }
  return best;
}

const only = new RegExp(process.argv[2] ?? '');
const features = Object.entries(FEATURES).filter(([name]) => only.test(name));
const results = new Map(
  features.map(([name]) => [name, [] as { shape: string; times: number[]; slice: number }[]]),
);
for (const shape of Object.keys(SHAPES) as Shape[]) {
  const subjects = SIDES.map((side) => subjectOf(SHAPES[shape](side)));
  for (const [name, feature] of features) {
    const runs = subjects.map((subject) => measure(feature(subject)));
    results.get(name)?.push({ shape, times: runs.map(({ ms }) => ms), slice: runs[3].slice });
  }
}

const row = table('Every feature, in milliseconds', [
  'Feature',
  ...[21, 201, 2001].map(squared),
  `Worst shape, ${squared(2001)}`,
  'Growth there',
  'Longest slice',
]);
for (const [name, shapes] of results) {
  const worst = shapes.reduce((a, b) => (b.times[3] > a.times[3] ? b : a));
  const longest = shapes.reduce((a, b) => (b.slice > a.slice ? b : a));
  const { times } = shapes[0];
  row(
    name,
    times[0],
    times[1],
    times[3],
    `${figure(worst.times[3])} (${worst.shape})`,
    worst.times[3] / worst.times[2],
    `${figure(longest.slice)} (${longest.shape})`,
  );
}

if (only.test('generate')) {
  const made = table('Generators, in milliseconds', [
    'Generator',
    ...[10, 100, 1000].map((rooms) => `${squared(rooms)} rooms`),
    'Growth',
  ]);
  const line = (name: string, make: (rooms: number) => unknown) => {
    const times = [10, 100, 316, 1000].map((rooms) => time(() => make(rooms), 100));
    made(name, times[0], times[1], times[3], times[3] / times[2]);
  };
  for (const algorithm of GENERATOR_IDS)
    line(`\`${algorithm}\``, (rows) => finish(generate({ ...DEFAULT_RECIPE, algorithm, rows, cols: rows })));
  line('`EllerMaze` of `rot-js`', (rooms) =>
    new RotMap.EllerMaze(2 * rooms + 1, 2 * rooms + 1).create(() => undefined),
  );
}

if (only.test('replay')) {
  const { run } = subjectOf(SHAPES.empty(709));
  const replay = finish(Replay.record(run));
  const ms = time(() => replay.seek(replay.at ? 0 : run.steps));
  console.log(
    `\nGoing from one end of a replay of ${figure(run.steps)} steps to the other: ${figure(ms)} ms.`,
  );
}

// Moving AI's maps belong to others, so they are timed only where a copy lies beside the project.
const corpus = join('..', 'shared', 'corpus');
if (only.test('maps') && existsSync(corpus)) {
  const queries = readFileSync(join(corpus, 'movingai-queries.tsv'), 'utf8')
    .split('\n')
    .map((line) => line.split('\t'));
  const map = table('Moving AI maps: from text to route with 8 moves, in milliseconds', [
    'Map',
    '`astar`',
    '`dijkstra`',
    '`bfs`',
  ]);
  for (const name of readdirSync(join(corpus, 'movingai')).filter((file) => file.endsWith('.map'))) {
    const [path, start, goal] = queries.findLast(([file]) => file.endsWith(name)) ?? [];
    const [text, keys] = [
      readFileSync(join(corpus, path), 'utf8'),
      { start: PARSERS.start(start), goal: PARSERS.goal(goal), moves: 8 as const },
    ];
    const route = (solver: 'astar' | 'dijkstra' | 'bfs') => () => {
      const { maze } = finish(read(text, keys));
      return maze && finish(solve(maze, { solver, seed: 1 }));
    };
    map(name, ...(['astar', 'dijkstra', 'bfs'] as const).map((solver) => time(route(solver), 100)));
  }
}
