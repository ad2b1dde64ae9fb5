import { each, type Task } from '../../task';
import type { Inks } from './inks';

/** Where the cells of a picture lie along one axis. With thin walls, `count` is rooms and `line` a wall's thickness. */
export interface Axis {
  from: number;
  count: number;
  pitch: number;
  line: number;
}

export type PixelLattice = readonly [across: Axis, down: Axis];

/** Our own PNGs say where their cells are, as a maze without a border does not show where its margin ends. */
export const LATTICE_KEYWORD = 'Maze lattice';

export const formatLattice = (lattice: PixelLattice): string =>
  lattice.flatMap(({ from, count, pitch, line }) => [from, count, pitch, line]).join(' ');

export function parseLattice(text = ''): PixelLattice | undefined {
  if (!/^\d{1,9}( \d{1,9}){7}$/.test(text)) return undefined;
  const numbers = text.split(' ').map(Number);
  const axis = ([from, count, pitch, line]: number[]): Axis => ({ from, count, pitch, line });
  return [axis(numbers), axis(numbers.slice(4))];
}

/** A pixel of each cell along an axis, a share of the way through it. With thin walls the lines are cells too. */
export const samplesOf = ({ from, count, pitch, line }: Axis, share: number): number[] =>
  Array.from({ length: line ? 2 * count + 1 : count }, (_, index) =>
    Math.floor(
      from +
        (line
          ? (index >> 1) * pitch + (index % 2 ? line + share * (pitch - line) : share * line)
          : (index + share) * pitch),
    ),
  );

/** Where wall begins or ends, across and down. An edge of a pixel or two is the rim of a marker, or noise. */
function* edgesOf({ width, height, inks }: Inks, wall: number): Task<number[][]> {
  const [across, down] = [new Int32Array(width + 1), new Int32Array(height + 1)];
  let above = new Uint8Array(width);
  let row = new Uint8Array(width);
  yield* each(height + 1, 2 * width, (y) => {
    let [before, changes] = [0, 0];
    for (let x = 0; x < width; x++) {
      const here = (row[x] = +(y < height && inks[y * width + x] === wall));
      across[x] += here ^ before;
      changes += here ^ above[x];
      before = here;
    }
    across[width] += before;
    down[y] = changes;
    [above, row] = [row, above];
  });
  return [across, down].map((counts) => {
    const noise = counts.reduce((a, b) => Math.max(a, b)) / 500;
    return [...counts.keys()].filter((at) => counts[at] > noise);
  });
}

/** The fewest cells from `from` to `to` that have every edge at a cell's side, or beside a line of this thickness. */
function fit(edges: number[], from: number, to: number, line: number): Axis | undefined {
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
  const blocks = edges.map((all, axis) => fit(all, bounds[axis][0], bounds[axis][1], 0) as Axis);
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
