import { columnsFor } from '../../core/render/arrangement';
import type { CloseUp } from '../../core/render/details';
import { LINE_PITCH } from '../../core/render/paint/frame';
import type { Palette } from '../../core/render/paint/palette';
import type { Pyramid } from '../../core/render/paint/pyramid';
import type { Size } from '../../core/render/picture';
import type { LaneUpdate } from '../../protocol/preview';
import { Camera, type ChosenView } from '../model/camera';
import { closeUpFor } from '../model/close-up';
import type { Overlays } from '../paint/paint';
import { element, type Post, prefersStillness } from './dom';
import { Lane } from './lane';

/** The lanes, which share one camera. However much changes between two frames, they are painted once. */
export class Stage {
  readonly element = element('main');
  readonly camera: Camera;
  readonly lanes: Lane[] = [];
  private readonly overlays: Overlays = {};
  private palette?: Palette;
  private name = '';
  private closeUp?: CloseUp;
  /** When the next frame was asked for, if one was. */
  private asked?: number;

  constructor(
    chosen: ChosenView | undefined,
    onView: () => void,
    private readonly post: Post,
  ) {
    this.camera = new Camera(() => {
      this.invalidate();
      onView();
    }, chosen);
    new ResizeObserver(() => this.arrange()).observe(this.element);
  }

  /** The first lane's. All have the same walls. */
  get pyramid(): Pyramid | undefined {
    return this.lanes.at(0)?.pyramid;
  }

  label(name: string): void {
    this.name = name;
    for (const { canvas } of this.lanes) canvas.ariaLabel = name;
  }

  setPalette(palette: Palette): void {
    this.palette = palette;
    this.invalidate();
  }

  show(updates: LaneUpdate[]): void {
    const { lanes } = this;
    const isOther = updates.length !== lanes.length || updates.some(({ picture }) => picture);
    for (const lane of lanes.splice(updates.length)) lane.element.remove();
    while (lanes.length < updates.length) this.addLane();
    updates.forEach((update, index) => lanes[index].show(update));
    if (isOther) this.arrange();
    this.invalidate();
  }

  overlay<Name extends keyof Overlays>(name: Name, value: Overlays[Name]): void {
    if (this.overlays[name] === value) return;
    this.overlays[name] = value;
    this.invalidate();
  }

  private addLane(): void {
    const lane = new Lane((size) => this.resized(size));
    Object.assign(lane.canvas, { ariaLabel: this.name }, this.lanes.length === 0 && { id: 'maze' });
    this.lanes.push(lane);
    this.element.append(lane.element);
  }

  private arrange(): void {
    const { element: main, lanes, pyramid } = this;
    if (!pyramid) return;
    this.camera.setPicture(pyramid.picture);
    const columns = columnsFor(lanes.length, pyramid.picture, {
      width: main.clientWidth,
      height: main.clientHeight,
    });
    main.style.setProperty('--columns', `${columns}`);
  }

  private invalidate(): void {
    if (this.asked !== undefined) return;
    const asked = (this.asked = performance.now());
    requestAnimationFrame(() => {
      this.camera.advance(prefersStillness() ? Infinity : Math.max(8, performance.now() - asked));
      this.asked = undefined;
      if (this.camera.gliding) this.invalidate();
      this.paint();
    });
  }

  private resized({ width, height }: Size): void {
    this.camera.setCanvas(
      { width: width / devicePixelRatio, height: height / devicePixelRatio },
      devicePixelRatio,
    );
    // Resizing has cleared the canvas, and the next frame would be too late to hide that.
    this.paint();
  }

  private paint(): void {
    const { palette, camera } = this;
    const [frame] = palette ? this.lanes.map((lane) => lane.paint(palette, camera.view, this.overlays)) : [];
    if (!frame) return;
    const closeUp = closeUpFor(frame.fits(LINE_PITCH) ? frame.closeUp : undefined, this.closeUp);
    if (closeUp !== this.closeUp) this.post({ type: 'look', closeUp: (this.closeUp = closeUp) });
  }
}
