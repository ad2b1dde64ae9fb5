import { each, eachStretch, type Task } from '../../task';
import type { Patch, Picture, Size } from '../picture';
import { bandsOf, Shade } from '../shade';
import type { Point } from './pen';

/**
 * A tile sums up a square of cells: its low four bits are the share of them that is wall, and above those is a bit for
 * each shade among them.
 */
export type Tile = number;

export const ALL_WALL = 15;

export const tileOf = (shade: Shade): Tile => (16 << shade) | (shade === Shade.Wall ? ALL_WALL : 0);
export const holds = (tile: Tile, shade: Shade): boolean => (tile & (16 << shade)) !== 0;
export const topShadeOf = (tile: Tile): Shade => 27 - Math.clz32(tile);
export const wallShareOf = (tile: Tile): number => tile & ALL_WALL;

const merge = (a: Tile, b: Tile, c: Tile, d: Tile): Tile =>
  ((a | b | c | d) & ~ALL_WALL) |
  ((wallShareOf(a) + wallShareOf(b) + wallShareOf(c) + wallShareOf(d) + 2) >> 2);

/** The lowest level whose tiles are at least `pixels` wide, when a cell is `scale` wide. */
export const levelFor = (scale: number, pixels: number): number =>
  Math.max(0, Math.ceil(Math.log2(pixels / scale)));

/** A picture at every halving of its size, so that a frame reads no more tiles than it has pixels. */
export class Pyramid {
  /** Level 0 is the picture's own shades, which as tiles would take four times the memory. */
  private readonly levels: (Size & { tiles?: Int32Array })[];

  private constructor(readonly picture: Picture) {
    let { width, height } = picture;
    this.levels = [{ width, height }];
    while (width * height > 1) {
      width = Math.ceil(width / 2);
      height = Math.ceil(height / 2);
      this.levels.push({ width, height, tiles: new Int32Array(width * height) });
    }
  }

  static *of(picture: Picture): Task<Pyramid> {
    const pyramid = new Pyramid(picture);
    for (let level = 1; level <= pyramid.top; level++) {
      const { width, height } = pyramid.sizeOf(level);
      yield* eachStretch(height, width, (y, from, to) => pyramid.gather(level, y, from, to));
    }
    return pyramid;
  }

  /** The level that is one tile. */
  get top(): number {
    return this.levels.length - 1;
  }

  sizeOf(level: number): Size {
    return this.levels[level];
  }

  tile(level: number, x: number, y: number): Tile {
    const { width, tiles } = this.levels[level];
    return tiles ? tiles[y * width + x] : tileOf(this.picture.shades[y * width + x]);
  }

  /** Whether any cell has a shade, or one of its bands. */
  holds(shade: Shade): boolean {
    return bandsOf(shade).some((band) => holds(this.tile(this.top, 0, 0), band));
  }

  /** One cell of a shade under a tile, if there is any. */
  find(shade: Shade, level: number, x: number, y: number): Point | undefined {
    const { width, height } = this.levels[level];
    if (x >= width || y >= height || !holds(this.tile(level, x, y), shade)) return undefined;
    if (level === 0) return { x, y };
    const under = (right: number, down: number): Point | undefined =>
      this.find(shade, level - 1, 2 * x + right, 2 * y + down);
    return under(0, 0) ?? under(1, 0) ?? under(0, 1) ?? under(1, 1);
  }

  patch({ indexes, shades }: Patch): Task<void> {
    const { picture } = this;
    return each(indexes.length, this.top, (at) => {
      const index = indexes[at];
      if (picture.shades[index] === shades[at]) return;
      picture.shades[index] = shades[at];
      const x = index % picture.width;
      const y = (index - x) / picture.width;
      for (let level = 1; level <= this.top; level++) {
        const before = this.tile(level, x >> level, y >> level);
        this.gather(level, y >> level, x >> level, (x >> level) + 1);
        if (this.tile(level, x >> level, y >> level) === before) break;
      }
    });
  }

  /** Makes part of a row of tiles from the level below, whose last row and column stand in for missing ones. */
  private gather(level: number, y: number, from: number, to: number): void {
    const { width, tiles } = this.levels[level];
    if (!tiles) return;
    const { shades } = this.picture;
    const below = this.levels[level - 1];
    const source = below.tiles;
    const down = 2 * y + 1 < below.height ? below.width : 0;
    for (let x = from; x < to; x++) {
      const a = 2 * (y * below.width + x);
      const b = 2 * x + 1 < below.width ? a + 1 : a;
      tiles[y * width + x] = source
        ? merge(source[a], source[b], source[a + down], source[b + down])
        : merge(tileOf(shades[a]), tileOf(shades[b]), tileOf(shades[a + down]), tileOf(shades[b + down]));
    }
  }
}
