import type { Grid } from '../maze/grid';
import { hasSeen } from '../solve/flood-values';
import type { Replay } from '../solve/replay';
import { each, eachStretch, type Task } from '../task';
import { type Scene, shadeOf } from './scene';
import { COST_BANDS, Shade } from './shade';

export interface Size {
  width: number;
  height: number;
}

/** A scene as plain data: a shade for each cell of the lattice, row after row, with no border. */
export interface Picture extends Size {
  /** Even rows and columns are thin walls, and odd ones are rooms. */
  thin: boolean;
  shades: Uint8Array;
}

/** New shades for some cells of a picture. An index may come more than once. */
export interface Patch {
  indexes: Int32Array;
  shades: Uint8Array;
}

/** How many cells one move crosses. */
export const spanOf = ({ thin }: Pick<Picture, 'thin'>): number => (thin ? 2 : 1);

/** An index counts a picture's cells, and a cell those of the grid, which has a border. */
export const indexOf = (grid: Grid, cell: number): number => grid.y(cell) * grid.width + grid.x(cell);
export const cellOf = (grid: Grid, index: number): number =>
  grid.at(Math.floor(index / grid.width), index % grid.width);

/** Where the work is: a walker with its heading, or the cell that a search last touched. */
export interface Focus {
  index: number;
  heading?: number;
}

/** A run that has found its route shows that, and nothing over its ends. */
export const focusOf = ({ grid, walker }: Scene): Focus | undefined =>
  walker && !walker.isHome ? { index: indexOf(grid, walker.cell), heading: walker.heading } : undefined;

/** Each doubling of the cost is a deeper tint. */
export function costShade(grid: Grid, room: number): Shade {
  const band = Math.ceil(Math.log2(grid.costOf(room) / (grid.costs?.unit ?? 1)));
  return band > 0 ? Shade.Cost + Math.min(band, COST_BANDS) - 1 : Shade.Floor;
}

/** Pictures show more than the text does: costs, and which walls a micromouse knows. */
function shaderOf(scene: Scene): (cell: number) => Shade {
  const { grid, search } = scene;
  const stood = search?.run.source.learnsWalls && search.marks;
  if (!grid.thin && !grid.hasCosts && !stood) return (cell) => shadeOf(scene, cell);
  const { stride } = grid;
  return (cell) => {
    const shade = shadeOf(scene, cell);
    if (shade === Shade.Floor) return grid.hasCosts && grid.isRoom(cell) ? costShade(grid, cell) : shade;
    if (shade !== Shade.Wall) return shade;
    // A post that no wall touches is in nobody's way, so it takes the shade of the gaps round it.
    if (grid.thin && grid.exits(cell) === 4 && grid.isPost(cell))
      return Math.min(...[-stride, -1, 1, stride].map((delta) => shadeOf(scene, cell + delta)));
    return stood && !hasSeen(grid, stood, cell) ? Shade.Unseen : shade;
  };
}

export function* pictureOf(scene: Scene): Task<Picture> {
  const { grid } = scene;
  const { height, width, thin } = grid;
  const shades = new Uint8Array(height * width);
  const shadeAt = shaderOf(scene);
  yield* eachStretch(height, width, (y, from, to) => {
    const first = grid.at(y, 0);
    for (let x = from; x < to; x++) shades[y * width + x] = shadeAt(first + x);
  });
  return { height, width, thin, shades };
}

/** The cells that a step changes, as distances from its own: gaps and posts, and the walls that a mouse sees. */
export const reachOf = ({ grid, search }: Scene): number[] => [
  0,
  ...grid.deltas.slice(0, grid.thin ? 8 : search?.run.source.learnsWalls ? 4 : 0),
];

/** The present look of every cell that the steps after `from`, up to `to`, have a part in. */
export function* patchOf(scene: Scene, replay: Replay, from: number, to: number): Task<Patch> {
  const { grid } = scene;
  const shadeAt = shaderOf(scene);
  const reach = reachOf(scene);
  const indexes = new Int32Array((to - from) * reach.length + 1);
  const shades = new Uint8Array(indexes.length);
  let count = 0;
  const add = (cell: number): void => {
    const [y, x] = [grid.y(cell), grid.x(cell)];
    if (y < 0 || y >= grid.height || x < 0 || x >= grid.width) return;
    indexes[count] = y * grid.width + x;
    shades[count++] = shadeAt(cell);
  };
  yield* each(to - from, 4 * reach.length, (step) => {
    for (const delta of reach) add(replay.cell(from + step + 1) + delta);
  });
  // The fault of a log shows at its last step, which is of another cell.
  if (replay.run.source.faultAt) add(replay.run.source.faultAt);
  return { indexes: indexes.slice(0, count), shades: shades.slice(0, count) };
}
