import { seeded } from '../random';
import { randomSketch } from './cases';
import type { Pattern } from './pattern';
import { areaOf, isAt, type Sketch, type Spot, tabulate } from './sketch';

/** Single walls are taken out only of a maze with no more cells than this. */
const FEW = 100;
const TINY_TRIES = 60;

/** Of two mazes the simpler has fewer cells, then fewer walls and costs, then its endpoints nearer together. */
export function isSimpler(sketch: Sketch, than: Sketch): boolean {
  const [own, other] = [sketch, than].map((each) => [
    areaOf(each),
    each.rows.flat().filter((cell) => cell !== 1).length,
    Math.abs(each.start[0] - each.goal[0]) + Math.abs(each.start[1] - each.goal[1]),
  ]);
  return (own.map((measure, index) => measure - other[index]).find(Boolean) ?? 0) < 0;
}

/** Changes that may leave a failure as it is, the boldest first. */
export function* smaller(sketch: Sketch, pattern: Pattern): Generator<Sketch> {
  const { rows, start, goal } = sketch;
  const { span } = pattern.shape;
  const sizes = [rows.length, rows[0].length];
  for (let rooms = Math.floor(Math.max(...sizes) / span / 2); rooms >= 1; rooms >>= 1) {
    const count = rooms * span;
    const places = (axis: number): number[] =>
      Array.from({ length: count < sizes[axis] ? Math.ceil(sizes[axis] / count) : 0 }, (_, index) =>
        Math.min(index * count + span - 1, sizes[axis] - count),
      );
    for (const axis of [0, 1]) for (const at of places(axis)) yield without(sketch, axis, at, count);
    // A square must lose rows and columns together, and a dug maze two of either.
    if (sizes[0] === sizes[1])
      for (const y of places(0))
        for (const x of areaOf(sketch) > FEW ? [y] : places(1))
          yield without(without(sketch, 0, y, count), 1, x, count);
  }
  const opened = (opens: (y: number, x: number) => boolean): Sketch => ({
    ...sketch,
    rows: tabulate(sizes[0], sizes[1], (y, x) => (opens(y, x) ? 1 : rows[y][x])),
  });
  yield opened(() => true);
  for (const axis of [0, 1]) {
    const toward = (from: Spot, to: Spot): Spot =>
      moved(from, axis, from[axis] + span * Math.sign(to[axis] - from[axis]));
    yield { ...sketch, start: toward(start, goal) };
    yield { ...sketch, goal: toward(goal, start) };
  }
  if (areaOf(sketch) > FEW) return;
  for (const [y, row] of rows.entries())
    for (const x of row.keys()) if (row[x] !== 1) yield opened((...spot) => isAt(spot, y, x));

  // No small change may lead to the smallest failure, so some tiny mazes are tried afresh.
  const random = seeded(1);
  const tiny = Array.from({ length: TINY_TRIES }, (_, index) =>
    randomSketch(pattern, random, 3, index % 2 ? 'no-border' : 'one-row-or-column'),
  );
  yield* tiny.sort((a, b) => areaOf(a) - areaOf(b));
}

const moved = ([y, x]: Spot, axis: number, to: number): Spot => (axis ? [y, to] : [to, x]);

/** An endpoint whose line goes moves to the next. */
function without({ rows, start, goal }: Sketch, axis: number, from: number, count: number): Sketch {
  const shift = (spot: Spot): Spot =>
    moved(spot, axis, spot[axis] < from ? spot[axis] : Math.max(from, spot[axis] - count));
  return {
    rows: axis ? rows.map((row) => row.toSpliced(from, count)) : rows.toSpliced(from, count),
    start: shift(start),
    goal: shift(goal),
  };
}
