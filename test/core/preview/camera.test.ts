import assert from 'node:assert/strict';
import { Camera, type ChosenView } from '../../../src/preview/model/camera';
import { toCanvas } from '../../../src/preview/model/view';

const PICTURE = { width: 100, height: 100 };
const CANVAS = { width: 424, height: 424 };
const LARGER = { width: 824, height: 824 };

function cameraOn(chosen?: ChosenView): Camera {
  const camera = new Camera(() => undefined, chosen);
  camera.setCanvas(CANVAS, 1);
  camera.setPicture(PICTURE);
  return camera;
}

describe('the preview’s camera', () => {
  it('stays fitted on a resize until the user zooms', () => {
    const camera = cameraOn();
    camera.setCanvas(LARGER, 1);
    assert.deepEqual(camera.view, { x: 50, y: 50, scale: 8 });
    camera.zoom(2, false);
    camera.setCanvas(CANVAS, 1);
    assert.equal(camera.view.scale, 16);
  });

  it('keeps its view for a picture of the same size, even over a reload', () => {
    const before = cameraOn();
    before.zoom(3, false, { x: 30, y: 90 });
    const camera = cameraOn(before.chosen);
    assert.deepEqual(camera.view, before.view);
    camera.setPicture({ width: 50, height: 50 });
    assert.deepEqual(camera.view, { x: 25, y: 25, scale: 8 });
  });

  it('holds the point under the pointer still through a whole glide', () => {
    const camera = cameraOn();
    const pointer = { x: 100, y: 300 };
    const point = camera.toPicture(pointer);
    camera.zoom(4, true, pointer);
    for (let frame = 0; frame < 40; frame++) {
      camera.advance(16);
      const { x, y } = toCanvas(camera.view, CANVAS, point);
      assert.ok(Math.hypot(x - pointer.x, y - pointer.y) < 1e-6);
    }
    assert.deepEqual([camera.gliding, camera.view.scale], [false, 16]);
  });

  it('cannot lose the picture', () => {
    const camera = cameraOn();
    camera.pan({ x: 1e6, y: -1e6 }, false);
    camera.zoom(1e-9, false);
    assert.deepEqual(camera.view, { x: 0, y: 100, scale: 2 });
  });

  it('follows the walker only when it nears the edge of the canvas', () => {
    const camera = cameraOn();
    camera.zoom(5, false);
    camera.follow({ x: 52, y: 47 });
    assert.deepEqual([camera.gliding, camera.view], [false, { x: 50, y: 50, scale: 20 }]);
    camera.follow({ x: 99.5, y: 20 });
    camera.advance(Infinity);
    const { x, y } = toCanvas(camera.view, CANVAS, { x: 99.5, y: 20 });
    assert.deepEqual([Math.round(x), Math.round(y)], [402, 85]);
  });
});
