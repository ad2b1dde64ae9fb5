import assert from 'node:assert/strict';
import fc from 'fast-check';
import { bandsOf, Shade, SHADES } from '../../../src/core/render/shade';
import { endpointAt } from '../../../src/preview/model/endpoint';
import { Pyramid, tileOf, topShadeOf, wallShareOf } from '../../../src/core/render/paint/pyramid';
import { finish } from '../../../src/core/task';
import { block, filled } from '../preview/pictures';

const pyramidOf = (picture) => finish(Pyramid.of(picture));

function tilesOf(pyramid: Pyramid): number[][] {
  return Array.from({ length: pyramid.top + 1 }, (_, level) => {
    const { width, height } = pyramid.sizeOf(level);
    return Array.from({ length: width * height }, (_, at) =>
      pyramid.tile(level, at % width, Math.floor(at / width)),
    );
  });
}

describe('a picture’s pyramid', () => {
  it('has a bit for every shade', () => {
    assert.deepEqual(SHADES.map(tileOf).map(topShadeOf), SHADES);
    assert.equal(SHADES.at(-1), Shade.Goal);
  });

  it('blends walls with floor, and lets the path win', () => {
    const pyramid = pyramidOf(block('#.##', '#.#*'));
    assert.equal(wallShareOf(pyramid.tile(1, 0, 0)), 8);
    assert.equal(topShadeOf(pyramid.tile(1, 1, 0)), Shade.Path);
  });

  it('is after any patch what it would be if built anew', () => {
    const side = fc.integer({ min: 1, max: 19 });
    const changes = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...SHADES)), { size: 'medium' });
    fc.assert(
      fc.property(side, side, changes, (height, width, cells) => {
        const pyramid = pyramidOf(filled(height, width, Shade.Wall));
        finish(
          pyramid.patch({
            indexes: Int32Array.from(cells, ([index]) => index % (height * width)),
            shades: Uint8Array.from(cells, ([, shade]) => shade),
          }),
        );
        assert.deepEqual(tilesOf(pyramid), tilesOf(pyramidOf(pyramid.picture)));
        for (const shade of SHADES)
          assert.equal(
            pyramid.holds(shade),
            bandsOf(shade).some((band) => pyramid.picture.shades.includes(band)),
          );
      }),
    );
  });

  it('finds the start under a tile that shows the goal', () => {
    const pyramid = pyramidOf(block('...', '...', '.GS'));
    assert.deepEqual(pyramid.find(Shade.Start, pyramid.top, 0, 0), { x: 2, y: 2 });
  });

  it('finds an endpoint anywhere on its pin, when that is larger than its cell', () => {
    const picture = filled(1000, 1000);
    picture.shades[500_500] = Shade.Goal;
    const pyramid = pyramidOf(picture);
    assert.equal(endpointAt(pyramid, { x: 530, y: 480 }, 0.1), 500_500);
    assert.equal(endpointAt(pyramid, { x: 570, y: 500 }, 0.1), undefined);
    assert.equal(endpointAt(pyramid, { x: 501.1, y: 500.5 }, 20), undefined);
  });
});
