import { each, eachStretch, type Task } from '../../task';
import type { Inks } from './inks';

/** Where the cells of a picture lie along one axis. With thin walls, `count` is rooms and `line` a wall's thickness. */
export interface PixelAxis {
  from: number;
  count: number;
  pitch: number;
  line: number;
}

export type PixelLattice = readonly [across: PixelAxis, down: PixelAxis];

/** Our own PNGs say where their cells are, as a maze without a border does not show where its margin ends. */
export const LATTICE_KEYWORD = 'Maze lattice';

export const formatLattice = (lattice: PixelLattice): string =>
  lattice.flatMap(({ from, count, pitch, line }) => [from, count, pitch, line]).join(' ');

export function parseLattice(text = ''): PixelLattice | undefined {
  if (!/^\d{1,9}( \d{1,9}){7}$/.test(text)) return undefined;
  const numbers = text.split(' ').map(Number);
  const axis = ([from, count, pitch, line]: number[]): PixelAxis => ({ from, count, pitch, line });
  return [axis(numbers), axis(numbers.slice(4))];
}

/** A pixel of each cell along an axis, a share of the way through it. With thin walls the lines are cells too. */
export function* samplesOf({ from, count, pitch, line }: PixelAxis, share: number): Task<Int32Array> {
  const samples = new Int32Array(line ? 2 * count + 1 : count);
  yield* each(samples.length, 2, (index) => {
    const offset = line
      ? (index >> 1) * pitch + (index % 2 ? line + share * (pitch - line) : share * line)
      : (index + share) * pitch;
    samples[index] = Math.floor(from + offset);
  });
  return samples;
}

/** Where wall begins or ends, across and down. An edge of a pixel or two is the rim of a marker, or noise. */
function* edgesOf({ width, height, inks }: Inks, wall: number): Task<number[][]> {
  const [across, down] = [new Int32Array(width + 1), new Int32Array(height + 1)];
  const wallAt = (y: number, x: number): number => +(y >= 0 && y < height && inks[y * width + x] === wall);
  yield* eachStretch(
    height + 1,
    width,
    (y, from, to) => {
      let before = from > 0 ? wallAt(y, from - 1) : 0;
      let changes = 0;
      for (let x = from; x < to; x++) {
        const here = wallAt(y, x);
        across[x] += here ^ before;
        changes += here ^ wallAt(y - 1, x);
        before = here;
      }
      if (to === width) across[width] += before;
      down[y] += changes;
    },
    2,
  );
  return [yield* aboveNoise(across), yield* aboveNoise(down)];
}

function* aboveNoise(counts: Int32Array): Task<number[]> {
  const places: number[] = [];
  let most = 0;
  yield* each(counts.length, 1, (at) => (most = Math.max(most, counts[at])));
  yield* each(counts.length, 1, (at) => counts[at] > most / 500 && places.push(at));
  return places;
}

/** The fewest cells from `from` to `to` that have every edge at a cell's side, or beside a line of this thickness. */
function fit(edges: number[], from: number, to: number, line: number): PixelAxis | undefined {
  const length = to - from - line;
  for (let count = 1; length / count >= (line ? 2.5 * line : 1); count++) {
    const pitch = length / count;
    // Scaling by a fraction moves an edge by up to a pixel.
    const slack = Math.min(1, pitch / (line ? 8 : 4));
    const isNear = (at: number): boolean => Math.abs(at - Math.round(at / pitch) * pitch) <= slack;
    if (edges.every((edge) => isNear(edge - from) || isNear(edge - from - line)))
      return { from, count, pitch, line };
  }
  return undefined;
}

/** The lattice on which all of one ink lies, inside its margin: thin lines if they fit, or else square blocks. */
export function* latticeOf(picture: Inks, wall: number): Task<PixelLattice | undefined> {
  const edges = yield* edgesOf(picture, wall);
  if (edges.some(({ length }) => length < 2)) return undefined;
  const [[left, right], [top, bottom]] = edges.map((all) => [all[0], all[all.length - 1]]);
  const isWall = (x: number, y: number): number => +(picture.inks[y * picture.width + x] === wall);
  let frame = 0;
  for (let x = left; x < right; x++) frame += isWall(x, top) + isWall(x, bottom - 1);
  for (let y = top; y < bottom; y++) frame += isWall(left, y) + isWall(right - 1, y);
  // Without an outer wall, the paper round the walls is floor.
  const isFramed = frame >= 1.2 * (right - left + bottom - top);
  const bounds = isFramed
    ? [
        [left, right],
        [top, bottom],
      ]
    : [
        [0, picture.width],
        [0, picture.height],
      ];

  const [across, down] = edges.map((all, axis) =>
    isFramed ? fit(all, bounds[axis][0], bounds[axis][1], all[1] - all[0]) : undefined,
  );
  if (across && down && across.count * down.count > 1 && Math.abs(across.pitch / down.pitch - 1) < 0.34)
    return [across, down];
  const blocks = edges.map((all, axis) => fit(all, bounds[axis][0], bounds[axis][1], 0) as PixelAxis);
  // Where no wall shows the side of a cell along one axis, the other tells it.
  const pitch = Math.min(...blocks.map((axis) => axis.pitch));
  const [wide, tall] = blocks.map((axis) => {
    const parts = Math.round(axis.pitch / pitch);
    return Math.abs(axis.pitch / pitch - parts) < 0.05
      ? { ...axis, count: axis.count * parts, pitch: axis.pitch / parts }
      : axis;
  });
  return [wide, tall];
}
