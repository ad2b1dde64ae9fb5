import assert from 'node:assert/strict';
import type { Picture } from '../../../src/core/render/picture';
import { Shade, SHADES } from '../../../src/core/render/shade';
import { Pyramid } from '../../../src/core/render/paint/pyramid';
import { fitted, toCanvas, type View } from '../../../src/preview/model/view';
import { Frame } from '../../../src/core/render/paint/frame';
import { paletteOf, type Rgba } from '../../../src/core/render/paint/palette';
import { rasterise } from '../../../src/core/render/paint/raster';
import { finish } from '../../../src/core/task';
import { block, filled, thin } from '../preview/pictures';

const pyramidOf = (picture) => finish(Pyramid.of(picture));

const WHITE: Rgba = [255, 255, 255, 1];
const colours = SHADES.map((shade): Rgba => (shade === Shade.Floor ? WHITE : [shade, 0, 0, 0.5]));
const palette = paletteOf(colours, WHITE);

function rowsOf(pyramid: Pyramid, width: number, height: number, view?: View): string[] {
  const canvas = { width, height };
  const pixels = new Int32Array(width * height).fill(palette.fills[Shade.Floor]);
  view ??= fitted(pyramid.picture, canvas);
  const origin = toCanvas(view, canvas, { x: 0, y: 0 });
  rasterise(
    new Frame(pyramid, palette, { origin, scale: view.scale, canvas, point: 1, leastMarker: 0 }),
    pixels,
    false,
  );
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
  assert.deepEqual(rowsOf(pyramidOf(picture), expected[0].length, expected.length, view), expected);
}

describe('a picture’s pixels', () => {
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
    const rows = rowsOf(pyramidOf(picture), 200, 200).filter((row) => /[^.]/.test(row));
    assert.ok(rows.length >= 176);
    assert.ok(rows.every((row) => row.includes('*')));
  });

  it('show a maze of one long row', () => {
    assert.match(rowsOf(pyramidOf(filled(1, 100_000, Shade.Path)), 200, 100).join('\n'), /\*{176}/);
  });

  it('read no more tiles than there are pixels', () => {
    const pyramid = pyramidOf(filled(2001, 2001));
    const tile = pyramid.tile.bind(pyramid);
    for (const scale of [0.03, 0.25, 0.9, 1, 7]) {
      let reads = 0;
      pyramid.tile = (...place) => (reads++, tile(...place));
      rowsOf(pyramid, 100, 100, { x: 1000, y: 1000, scale });
      assert.ok(reads > 0 && reads <= 105 * 100, `${reads} at ${scale}`);
    }
  });
});
