import assert from 'node:assert/strict';
import type { Picture } from '../../../src/core/render/picture';
import { Shade, SHADES } from '../../../src/core/render/shade';
import { Pyramid } from '../../../src/preview/model/pyramid';
import { fitted, type View } from '../../../src/preview/model/view';
import { Frame } from '../../../src/preview/paint/frame';
import { type Colour, paletteOf } from '../../../src/preview/paint/palette';
import { rasterise } from '../../../src/preview/paint/raster';
import { block, filled, thin } from './pictures';

const WHITE: Colour = [255, 255, 255, 1];
const colours = SHADES.map((shade): Colour => (shade === Shade.Floor ? WHITE : [shade, 0, 0, 0.5]));
const palette = paletteOf(colours, WHITE);

function rowsOf(pyramid: Pyramid, width: number, height: number, view?: View): string[] {
  const canvas = { width, height };
  const pixels = new Int32Array(width * height);
  rasterise(new Frame(pyramid, palette, view ?? fitted(pyramid.picture, canvas), canvas, 1), pixels);
  const symbols = {
    [palette.fills[Shade.Floor]]: '.',
    [palette.fills[Shade.Wall]]: '#',
    [palette.fills[Shade.Path]]: '*',
  };
  return Array.from({ length: height }, (_, y) =>
    Array.from(pixels.subarray(y * width, (y + 1) * width), (pixel) => symbols[pixel] ?? '?').join(''),
  );
}

function check(picture: Picture, view: View, expected: string[]): void {
  assert.deepEqual(rowsOf(new Pyramid(picture), expected[0].length, expected.length, view), expected);
}

describe('the preview’s pixels', () => {
  it('lay a translucent colour over the background', () => {
    assert.equal(palette.fills[Shade.Wall] & 0xffffff, 0x808080);
  });

  it('make cells into squares', () => {
    check(block('#.', '*#'), { x: 1, y: 1, scale: 2 }, ['.##...', '.##...', '.**##.', '.**##.']);
  });

  it('cut a cell at the edge of the canvas', () => {
    check(block('#.#'), { x: 1.5, y: 0.5, scale: 3 }, ['#...#']);
  });

  it('make thin walls thin', () => {
    check(thin('#####', '#.#*#', '#####'), { x: 2.5, y: 1.5, scale: 2 }, [
      '#########',
      '#...#***#',
      '#...#***#',
      '#...#***#',
      '#########',
    ]);
  });

  it('keep a route one cell wide unbroken when zoomed out', () => {
    const picture = filled(2001, 2001, Shade.Wall);
    for (let y = 0; y < 2001; y++) picture.shades[y * 2001 + 777] = Shade.Path;
    const rows = rowsOf(new Pyramid(picture), 200, 200).filter((row) => /[^.]/.test(row));
    assert.ok(rows.length >= 176);
    assert.ok(rows.every((row) => row.includes('*')));
  });

  it('show a maze of one long row', () => {
    assert.match(rowsOf(new Pyramid(filled(1, 100_000, Shade.Path)), 200, 100).join('\n'), /\*{176}/);
  });

  it('read no more tiles than there are pixels', () => {
    const pyramid = new Pyramid(filled(2001, 2001));
    const tile = pyramid.tile.bind(pyramid);
    for (const scale of [0.03, 0.25, 0.9, 1, 7]) {
      let reads = 0;
      pyramid.tile = (...place) => (reads++, tile(...place));
      rowsOf(pyramid, 100, 100, { x: 1000, y: 1000, scale });
      assert.ok(reads > 0 && reads <= 105 * 100, `${reads} at ${scale}`);
    }
  });
});
