import type { CloseUp } from '../details';
import { type Size, spanOf } from '../picture';
import { Axis } from './axis';
import type { Palette } from './palette';
import { cornersOf, type Point } from './pen';
import type { Pyramid } from './pyramid';

/** Rooms this many points apart have space for the route's line, for tints, for arrows and strikes, and for marks and numbers. */
export const LINE_PITCH = 4;
export const TINT_PITCH = 6;
export const STRIKE_PITCH = 9;
export const MARK_PITCH = 14;

/** Where a picture lies on a canvas. Lengths are in pixels. */
export interface Placing {
  /** The picture's top left corner, and the size of a cell. */
  origin: Point;
  scale: number;
  canvas: Size;
  /** The size of a point, the least that the eye makes out: a CSS pixel on a screen. */
  point: number;
  /** However small the cells are, a marker is this far from its centre to its edge. */
  leastMarker: number;
  /** A marker keeps to the corner of its cell, which is to be written in. */
  leavesRoom?: boolean;
  /** Nobody can zoom in on paper, so it keeps every pixel that it has, and no marker hides a wall. */
  isPaper?: boolean;
}

/** What one painting of a picture shows, and where. */
export class Frame {
  readonly columns: Axis;
  readonly rows: Axis;
  /** From one room to the next. */
  readonly pitch: number;
  readonly point: number;

  constructor(
    readonly pyramid: Pyramid,
    readonly palette: Palette,
    readonly placing: Placing,
  ) {
    ({ columns: this.columns, rows: this.rows } = this.axesOf(0));
    this.pitch = placing.scale * spanOf(pyramid.picture);
    this.point = placing.point;
  }

  /** Whether the rooms are at least this many points apart. */
  fits(points: number): boolean {
    return this.pitch >= points * this.point;
  }

  get closeUp(): CloseUp {
    const { columns, rows } = this;
    return {
      left: columns.first,
      top: rows.first,
      right: columns.end,
      bottom: rows.end,
      isLarge: this.fits(MARK_PITCH),
    };
  }

  /** Where the tiles of one of the pyramid's levels lie. */
  axesOf(level: number): { columns: Axis; rows: Axis } {
    const { pyramid } = this;
    const { origin, scale, canvas } = this.placing;
    const thin = pyramid.picture.thin && level === 0;
    const along = (axis: keyof Point, side: keyof Size): Axis =>
      new Axis(origin[axis], scale * 2 ** level, canvas[side], pyramid.sizeOf(level)[side], thin);
    return { columns: along('x', 'width'), rows: along('y', 'height') };
  }

  cellAt(index: number): Point {
    const { width } = this.pyramid.picture;
    return { x: index % width, y: Math.floor(index / width) };
  }

  centreOf({ x, y }: Point): Point {
    return { x: this.columns.centre(x), y: this.rows.centre(y) };
  }

  /** A cell's corners. It is at least a pixel wide. */
  boxOf({ x, y }: Point): Point[] {
    const { columns, rows } = this;
    const [left, top] = [columns.edge(x), rows.edge(y)];
    return cornersOf(left, top, Math.max(left + 1, columns.edge(x + 1)), Math.max(top + 1, rows.edge(y + 1)));
  }

  eachRoom(visit: (room: Point, index: number) => void): void {
    const { columns, rows } = this;
    const { picture } = this.pyramid;
    const span = spanOf(picture);
    for (let y = rows.first | (span - 1); y < rows.end; y += span)
      for (let x = columns.first | (span - 1); x < columns.end; x += span)
        visit({ x, y }, y * picture.width + x);
  }
}
