import { Frame } from '../../core/render/paint/frame';
import type { Palette } from '../../core/render/paint/palette';
import { Pyramid } from '../../core/render/paint/pyramid';
import type { Size } from '../../core/render/picture';
import { finish } from '../../core/task';
import type { LaneUpdate } from '../../protocol/preview';
import { MIN_PIN_RADIUS } from '../model/endpoint';
import { toCanvas, type View } from '../model/view';
import { type Overlays, paint } from '../paint/paint';
import { element } from './dom';

/** One picture of the maze on its canvas. In a race it has a title and its counts above it. */
export class Lane {
  readonly canvas = element('canvas', { className: 'maze', role: 'application', tabIndex: 0 });
  private readonly title = element('h2');
  private readonly counts = element('p', { className: 'counts' });
  readonly element = element(
    'section',
    { className: 'lane' },
    this.title,
    this.counts,
    element('div', {}, this.canvas),
  );
  pyramid?: Pyramid;
  update: LaneUpdate = {};
  private readonly context = this.canvas.getContext('2d');
  private image?: ImageData;

  constructor(resized: (size: Size) => void) {
    const observer = new ResizeObserver(([entry]) => {
      const size = pixelsOf(entry);
      if (size.width === 0 || size.height === 0) return;
      Object.assign(this.canvas, size);
      this.image = new ImageData(size.width, size.height);
      resized(size);
    });
    // Safari cannot measure in device pixels.
    const exact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    observer.observe(this.canvas, { box: exact ? 'device-pixel-content-box' : 'content-box' });
  }

  show(update: LaneUpdate): void {
    const { picture, patch, title = '', counts = '' } = (this.update = update);
    if (picture) this.pyramid = finish(Pyramid.of(picture));
    if (patch && this.pyramid) finish(this.pyramid.patch(patch));
    if (this.title.textContent !== title) this.title.textContent = title;
    if (this.counts.textContent !== counts) this.counts.textContent = counts;
  }

  paint(palette: Palette, view: View, overlays: Overlays): Frame | undefined {
    const { canvas, context, image, pyramid } = this;
    if (!context || !image || !pyramid) return undefined;
    const size = { width: image.width, height: image.height };
    const scale = view.scale * devicePixelRatio;
    const origin = toCanvas({ ...view, scale }, size, { x: 0, y: 0 });
    const leastMarker = MIN_PIN_RADIUS * devicePixelRatio;
    const frame = new Frame(pyramid, palette, {
      origin,
      scale,
      canvas: size,
      point: devicePixelRatio,
      leastMarker,
    });
    paint(context, image, frame, { ...this.update, ...overlays });
    // A canvas has no elements, so this is how anything outside finds a cell on it.
    Object.assign(canvas.dataset, {
      scale: view.scale,
      left: origin.x / devicePixelRatio,
      top: origin.y / devicePixelRatio,
    });
    return frame;
  }
}

function pixelsOf({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): Size {
  const pixels = (side: keyof Size, measured = 0): number => {
    const estimate = contentRect[side] * devicePixelRatio;
    // An emulated screen reports CSS pixels as its device's.
    return Math.abs(measured - estimate) <= 1 ? measured : Math.round(estimate);
  };
  return {
    width: pixels('width', devicePixelContentBoxSize?.[0].inlineSize),
    height: pixels('height', devicePixelContentBoxSize?.[0].blockSize),
  };
}
