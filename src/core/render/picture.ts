import { each, type Task } from '../task';
import { type Scene, shadeOf } from './scene';

/** A scene as plain data: a shade for each cell of the lattice, row after row, with no border. */
export interface Picture {
  height: number;
  width: number;
  /** Even rows and columns are thin walls, and odd ones are rooms. */
  thin: boolean;
  shades: Uint8Array;
  /** Trémaux's marks on each cell's sides, two bits a direction from up: 1 is a dot and 2 a cross. */
  tallies?: Uint8Array;
}

export function* pictureOf(scene: Scene): Task<Picture> {
  const { grid } = scene;
  const { height, width, thin } = grid;
  const shades = new Uint8Array(height * width);
  const tallies = scene.passages && new Uint8Array(height * width);
  yield* each(height, width, (y) => {
    const first = grid.at(y, 0);
    for (let x = 0; x < width; x++) shades[y * width + x] = shadeOf(scene, first + x);
    for (let x = 0; tallies && x < width; x++) tallies[y * width + x] = talliesOf(scene, first + x);
  });
  return { height, width, thin, shades, tallies };
}

export function talliesOf({ passages }: Scene, cell: number): number {
  let tallies = 0;
  for (let direction = 0; passages && direction < 4; direction++) {
    tallies |= passages.drawn(cell, direction) << (2 * direction);
  }
  return tallies;
}
