import type { Point } from '../../core/render/paint/pen';
import type { Picture } from '../../core/render/picture';
import { isEndpoint, isWall, Shade } from '../../core/render/shade';
import type { FromPreview } from '../../protocol/preview';
import type { Camera } from './camera';
import { cellAt, roomAt } from './lattice';
import { Stroke } from './stroke';

/** An edit that the text does not hold yet: cells that become wall or floor, or an endpoint's new room. */
export interface Sketch {
  indexes: readonly number[];
  shade: Shade;
}

/** What a press of a button does until it is let go. Its points are the canvas's. */
export interface Gesture {
  drag(to: Point): void;
  sketch?(): Sketch;
  /** What to tell the extension at the end. */
  result(): FromPreview | undefined;
}

/** A press that strays fewer pixels than this is a click. */
const SLOP = 4;

export function panning(camera: Camera, last: Point): Gesture {
  return {
    drag(to) {
      camera.pan({ x: to.x - last.x, y: to.y - last.y }, false);
      last = to;
    },
    result: () => undefined,
  };
}

export function drawing(camera: Camera, picture: Picture, from: Point): Gesture {
  const stroke = new Stroke(picture, camera.toPicture(from));
  return {
    drag: (to) => stroke.extend(camera.toPicture(to)),
    sketch() {
      const { indexes, wall } = stroke.change;
      return { indexes, shade: wall ? Shade.Wall : Shade.Floor };
    },
    result() {
      const { change } = stroke;
      return change.indexes.length > 0 ? { type: 'draw', ...change } : undefined;
    },
  };
}

/** Carries the endpoint in the cell `from` to an open room. One that is dropped on a wall is told too, so that the user hears why it stays. */
export function moving(camera: Camera, picture: Picture, from: number): Gesture {
  const { shades } = picture;
  let to: number | undefined;
  return {
    drag(point) {
      const room = roomAt(picture, camera.toPicture(point));
      to = room === undefined || isEndpoint(shades[room]) ? undefined : room;
    },
    sketch: () => ({ indexes: to === undefined || isWall(shades[to]) ? [] : [to], shade: shades[from] }),
    result: () => (to === undefined ? undefined : { type: 'move', from, to }),
  };
}

/** Reveals the cell that was pressed, unless the pointer strays, and then it is the other gesture. */
export function clickingOr(other: Gesture, camera: Camera, picture: Picture, from: Point): Gesture {
  const index = cellAt(picture, camera.toPicture(from));
  let strayed = false;
  return {
    ...other,
    drag(to) {
      strayed ||= Math.hypot(to.x - from.x, to.y - from.y) >= SLOP;
      if (strayed) other.drag(to);
    },
    result: () => (strayed || index === undefined ? other.result() : { type: 'reveal', index }),
  };
}
