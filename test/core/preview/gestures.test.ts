import assert from 'node:assert/strict';
import type { Picture } from '../../../src/core/render/picture';
import { Camera } from '../../../src/preview/model/camera';
import { clickingOr, moving } from '../../../src/preview/model/gestures';
import type { Point } from '../../../src/core/render/paint/pen';
import { cellAt } from '../../../src/preview/model/lattice';
import { Stroke } from '../../../src/preview/model/stroke';
import { toCanvas } from '../../../src/preview/model/view';
import type { FromPreview } from '../../../src/protocol/preview';
import { block, centre, thin } from './pictures';

const ROOMS = thin('#######', '#.....#', '#.#.#.#', '#.....#', '#######');

function stroke(picture: Picture, from: Point, ...rest: Point[]): Stroke['change'] {
  const made = new Stroke(picture, from);
  for (const point of rest) made.extend(point);
  return made.change;
}

describe('a stroke', () => {
  it('has no holes, however far the pointer jumps', () => {
    const change = stroke(block('...', '...', '...'), centre(0, 0), centre(2, 2));
    assert.deepEqual(change, { indexes: [0, 3, 4, 7, 8], wall: true });
  });

  it('erases when it begins on a wall, and names only what changes', () => {
    assert.deepEqual(stroke(block('#.#'), centre(0, 0), centre(2, 0)), { indexes: [0, 2], wall: false });
  });

  it('skips the endpoints and what is outside', () => {
    assert.deepEqual(stroke(block('.SG.', '....'), centre(-3, 0), centre(9, 0)).indexes, [0, 3]);
  });

  it('takes the nearest side of a thin room on a click', () => {
    assert.deepEqual(stroke(ROOMS, { x: 1.8, y: 1.4 }), { indexes: [9], wall: true });
    assert.deepEqual(stroke(ROOMS, { x: 1.4, y: 1.2 }), { indexes: [1], wall: false });
  });

  it('takes only the gaps along a line of thin wall, even from a post of the border', () => {
    assert.deepEqual(stroke(ROOMS, { x: 0.5, y: 2.3 }, { x: 6.5, y: 2.7 }), {
      indexes: [15, 17, 19],
      wall: true,
    });
  });
});

describe('pointing', () => {
  it('gives a thin room all the space up to its walls', () => {
    assert.deepEqual(
      [0.5, 0.7, 2.3, 2.5, 7].map((x) => cellAt(ROOMS, { x, y: 1.5 })),
      [7, 8, 8, 9, undefined],
    );
  });

  function dragStart(column: number): FromPreview | undefined {
    const picture = block('S.#G');
    const canvas = { width: 200, height: 100 };
    const camera = new Camera(() => undefined);
    camera.setCanvas(canvas, 1);
    camera.setPicture(picture);
    const at = (x: number): Point => toCanvas(camera.view, canvas, centre(x, 0));
    const gesture = clickingOr(moving(camera, picture, 0), camera, picture, at(0));
    gesture.drag(at(column));
    return gesture.result();
  }

  it('moves an endpoint to an open room, and tells of one that is dropped on a wall', () => {
    assert.deepEqual([1, 2, 3, 4].map(dragStart), [
      { type: 'move', from: 0, to: 1 },
      { type: 'move', from: 0, to: 2 },
      undefined,
      undefined,
    ]);
  });

  it('takes a press that hardly moves for a click', () => {
    assert.deepEqual(dragStart(0.05), { type: 'reveal', index: 0 });
  });
});
