import fc from 'fast-check';
import { withSpan } from '../../src/core/edit/lattice';
import { DEFAULT_RECIPE, generate } from '../../src/core/generate/generate';
import { finish } from '../../src/core/task';
import { draw } from './mazes';

/** Numbers from 0 up to 1, the same for a seed. */
export function diceOf(seed: number): () => number {
  let state = seed + 0x9e3779b9;
  return () => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39;
    state = Math.imul(state ^ (state >>> 12), 0x297a2d39);
    return ((state ^ (state >>> 15)) >>> 0) / 2 ** 32;
  };
}

type Cells = string[][];
type Sketch = (rows: number, cols: number, roll: (below: number) => number) => Cells;

const ground = (rows: number, cols: number, cell: (y: number, x: number) => string): Cells =>
  Array.from({ length: rows }, (_, y) => Array.from({ length: cols }, (_, x) => cell(y, x)));

/** Rooms and posts inside a frame, with `S` at the top left and `E` at the bottom right. */
export const corridors = (rows: number, cols: number, seed: number, loops = 0): string[] =>
  draw(withSpan(finish(generate({ ...DEFAULT_RECIPE, rows, cols, seed, loops })), 1), () => false).split(
    '\n',
  );

const dug: Sketch = (rows, cols, roll) =>
  corridors(Math.max(1, rows >> 1), Math.max(2, cols >> 1), roll(999), roll(2) / 2).map((row) => [
    ...row.replace(/[SE]/g, '.'),
  ]);

/** The kinds of maze that people draw. */
const SKETCHES: Record<string, Sketch> = {
  framed: dug,
  unframed: (...args) =>
    dug(...args)
      .slice(1, -1)
      .map((row) => row.slice(1, -1)),
  scattered: (rows, cols, roll) => ground(rows, cols, () => (roll(100) < 20 ? '#' : '.')),
  oneWall(rows, cols, roll) {
    const [wall, from, to] = [roll(cols), roll(2), rows - 1 - roll(2)];
    return ground(rows, cols, (y, x) => (x === wall && y >= from && y < to ? '#' : '.'));
  },
  framedRoom: (rows, cols, roll) =>
    ground(rows + 2, cols + 2, (y, x) =>
      y % (rows + 1) === 0 || x % (cols + 1) === 0 || roll(100) < 15 ? '#' : '.',
    ),
};

export interface Drawn {
  kind: string;
  rows: string[];
}

/** A maze of some kind and size, with `S` and `E` on two open cells: anywhere, or the first and the last. */
export function drawnBy(kind: string, height: number, width: number, seed: number): Drawn | undefined {
  const dice = diceOf(seed);
  const roll = (below: number) => Math.floor(dice() * below);
  const cells = SKETCHES[kind](height, width, roll);
  const open = cells.flatMap((row, y) => row.flatMap((cell, x) => (cell === '.' ? [[y, x]] : [])));
  const ends = roll(2) ? [open[0], open.at(-1)] : [open[roll(open.length)], open[roll(open.length)]];
  if (open.length < 2 || ends[0] === ends[1]) return undefined;
  ends.forEach(([y, x], index) => (cells[y][x] = 'SE'[index]));
  return { kind, rows: cells.map((row) => row.join('')) };
}

export const KINDS = Object.keys(SKETCHES);

export const drawnByPeople = (least = 1, most = 14): fc.Arbitrary<Drawn> => {
  const side = fc.noBias(fc.integer({ min: least, max: most }));
  return fc
    .tuple(fc.constantFrom(...KINDS), side, side, fc.noShrink(fc.noBias(fc.nat())))
    .map((args) => drawnBy(...args))
    .filter((drawn) => !!drawn);
};
