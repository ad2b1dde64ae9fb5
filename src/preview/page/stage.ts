import { Camera, type ChosenView } from '../model/camera';
import type { Size } from '../model/lattice';
import type { Pyramid } from '../model/pyramid';
import { Frame } from '../paint/frame';
import { type Overlays, paint } from '../paint/paint';
import type { Palette } from '../paint/palette';
import { watchTheme } from '../paint/theme';
import { element, prefersStillness } from './dom';

/** The canvas. However much changes between two frames, it is painted once. */
export class Stage {
  readonly canvas = element('canvas', { id: 'maze', role: 'application', tabIndex: 0 });
  readonly camera: Camera;
  pyramid?: Pyramid;
  private readonly context = this.canvas.getContext('2d');
  private readonly overlays: Overlays = {};
  private palette?: Palette;
  private image?: ImageData;
  /** When the next frame was asked for, if one was. */
  private asked?: number;

  constructor(chosen: ChosenView | undefined, onView: () => void) {
    this.camera = new Camera(() => {
      this.invalidate();
      onView();
    }, chosen);
    watchTheme((palette) => {
      this.palette = palette;
      this.invalidate();
    });
    const observer = new ResizeObserver(([entry]) => this.resize(entry));
    // Safari cannot measure in device pixels.
    const exact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    observer.observe(this.canvas, { box: exact ? 'device-pixel-content-box' : 'content-box' });
  }

  show(pyramid?: Pyramid): void {
    this.pyramid = pyramid;
    if (pyramid) this.camera.setPicture(pyramid.picture);
    this.invalidate();
  }

  overlay<Name extends keyof Overlays>(name: Name, value: Overlays[Name]): void {
    if (this.overlays[name] === value) return;
    this.overlays[name] = value;
    this.invalidate();
  }

  invalidate(): void {
    if (this.asked !== undefined) return;
    const asked = (this.asked = performance.now());
    requestAnimationFrame(() => {
      this.camera.advance(prefersStillness() ? Infinity : Math.max(8, performance.now() - asked));
      this.asked = undefined;
      if (this.camera.gliding) this.invalidate();
      this.paint();
    });
  }

  private resize({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    const pixels = (side: keyof Size, measured = 0): number => {
      const estimate = contentRect[side] * devicePixelRatio;
      // An emulated screen reports CSS pixels as its device's.
      return Math.abs(measured - estimate) <= 1 ? measured : Math.round(estimate);
    };
    const width = pixels('width', devicePixelContentBoxSize?.[0].inlineSize);
    const height = pixels('height', devicePixelContentBoxSize?.[0].blockSize);
    if (width === 0 || height === 0) return;
    Object.assign(this.canvas, { width, height });
    this.image = new ImageData(width, height);
    this.camera.setCanvas(
      { width: width / devicePixelRatio, height: height / devicePixelRatio },
      devicePixelRatio,
    );
    // Resizing has cleared the canvas, and the next frame would be too late to hide that.
    this.paint();
  }

  private paint(): void {
    const { canvas, context, image, pyramid, palette } = this;
    if (!context || !image || !pyramid || !palette) return;
    const { view } = this.camera;
    const size = { width: image.width, height: image.height };
    const frame = new Frame(pyramid, palette, view, size, devicePixelRatio);
    paint(context, image, frame, this.overlays);
    // A canvas has no elements, so this is how anything outside finds a cell on it.
    Object.assign(canvas.dataset, {
      scale: view.scale,
      left: frame.columns.origin / devicePixelRatio,
      top: frame.rows.origin / devicePixelRatio,
    });
  }
}
