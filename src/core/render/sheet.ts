import type { Picture } from './picture';
import { Shade } from './shade';

/** One pass of ink. Each cell that has a shade other than `Floor` is a rectangle of that colour. */
export interface Plate {
  /** Where a row or a column of the lattice begins on the sheet. It ends where the next begins. */
  edge: (index: number) => number;
  shadeAt: (y: number, x: number) => Shade;
}

/** A picture laid out for paper, in whole units. The markers go on top of the plates. */
export interface Sheet {
  width: number;
  height: number;
  /** The side of a room, and so of a marker. */
  room: number;
  /** Lowest first. The first has the walls, and its edges are those of the cells. */
  plates: readonly Plate[];
}

/** Markers differ in shape for the sake of grey printers: the start is a disc, and a goal a star. */
export const isMarker = (shade: Shade): boolean => shade === Shade.Start || shade === Shade.Goal;

/** The markers' outlines are measured from the centre of a room whose side is 1. */
export const DISC_RADIUS = 0.36;
export const STAR = Array.from({ length: 10 }, (_, corner): readonly [x: number, y: number] => {
  const radius = corner % 2 === 0 ? 0.48 : 0.24;
  const angle = (corner * Math.PI) / 5;
  return [radius * Math.sin(angle), 0.03 - radius * Math.cos(angle)];
});

/** `pitch` is the distance from one room to the next: at least 2 between thin walls, and 1 otherwise. */
export function sheetOf(picture: Picture, pitch: number): Sheet {
  const { width, height, thin } = picture;
  const margin = Math.ceil(pitch * Math.max(1, Math.min(width, height) / (thin ? 80 : 40)));
  const wall = thin ? Math.max(1, Math.round(pitch / 8)) : 0;
  const room = pitch - wall;
  const edge = (index: number): number =>
    margin + (thin ? (index >> 1) * pitch + (index & 1) * wall : index * pitch);
  const plates = thin
    ? [thinPlate(picture, edge), routePlate(picture, edge, Math.floor(room * 0.36))]
    : [blockPlate(picture, edge)];
  return { width: edge(width) + margin, height: edge(height) + margin, room, plates };
}

function blockPlate({ width, shades }: Picture, edge: Plate['edge']): Plate {
  return { edge, shadeAt: (y, x) => (isMarker(shades[y * width + x]) ? Shade.Floor : shades[y * width + x]) };
}

function thinPlate({ width, height, shades }: Picture, edge: Plate['edge']): Plate {
  const fillOf = (shade: Shade): Shade => (shade === Shade.Path || isMarker(shade) ? Shade.Floor : shade);
  const isWall = (shade: Shade): boolean => shade === Shade.Wall || shade === Shade.Fault;
  const shadeAt = (y: number, x: number): Shade => {
    const cell = y * width + x;
    const shade = fillOf(shades[cell]);
    const innerPost = ((y | x) & 1) === 0 && y > 0 && x > 0 && y < height - 1 && x < width - 1;
    if (!innerPost || shade !== Shade.Wall) return shade;
    // A post that no wall touches is in nobody's way, so it melts into the gaps around it.
    const up = shades[cell - width];
    const down = shades[cell + width];
    const left = shades[cell - 1];
    const right = shades[cell + 1];
    if (isWall(up) || isWall(down) || isWall(left) || isWall(right)) return shade;
    return fillOf(Math.min(up, down, left, right));
  };
  return { edge, shadeAt };
}

/** Shrinking the rooms, and stretching the gaps to meet them, turns the path's cells into a line. */
function routePlate({ width, shades }: Picture, edge: Plate['edge'], inset: number): Plate {
  return {
    edge: (index) => edge(index) + (index & 1 ? inset : -inset),
    shadeAt: (y, x) => {
      const shade: Shade = shades[y * width + x];
      return shade === Shade.Path ? shade : Shade.Floor;
    },
  };
}
