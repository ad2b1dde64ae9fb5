import { type Point, type Size, spanOf } from '../model/lattice';
import type { Pyramid } from '../model/pyramid';
import { toCanvas, type View } from '../model/view';
import { Axis } from './axis';
import type { Palette } from './palette';

/** Rooms this many CSS pixels apart have space for a ribbon and marks. */
const DETAIL_PITCH = 9;

/** What one painting of the canvas shows, and where. Lengths are in device pixels. */
export class Frame {
  readonly columns: Axis;
  readonly rows: Axis;
  /** From one room to the next. */
  readonly pitch: number;
  readonly detailed: boolean;

  constructor(
    readonly pyramid: Pyramid,
    readonly palette: Palette,
    readonly view: View,
    readonly canvas: Size,
    readonly pixelRatio: number,
  ) {
    ({ columns: this.columns, rows: this.rows } = this.axesOf(0));
    this.pitch = view.scale * spanOf(pyramid.picture) * pixelRatio;
    this.detailed = this.pitch >= DETAIL_PITCH * pixelRatio;
  }

  /** Where the tiles of one of the pyramid's levels lie. */
  axesOf(level: number): { columns: Axis; rows: Axis } {
    const { pyramid, canvas, pixelRatio } = this;
    const view = { ...this.view, scale: this.view.scale * pixelRatio };
    const origin = toCanvas(view, canvas, { x: 0, y: 0 });
    const along = (axis: keyof Point, side: keyof Size): Axis =>
      new Axis(
        origin[axis],
        view.scale * 2 ** level,
        canvas[side],
        pyramid.sizeOf(level)[side],
        pyramid.picture.thin && level === 0,
      );
    return { columns: along('x', 'width'), rows: along('y', 'height') };
  }

  centreOf({ x, y }: Point): Point {
    return { x: this.columns.centre(x), y: this.rows.centre(y) };
  }

  eachRoom(visit: (x: number, y: number, index: number) => void): void {
    const { columns, rows } = this;
    const { picture } = this.pyramid;
    const span = spanOf(picture);
    for (let y = rows.first | (span - 1); y < rows.end; y += span) {
      for (let x = columns.first | (span - 1); x < columns.end; x += span) visit(x, y, y * picture.width + x);
    }
  }
}
