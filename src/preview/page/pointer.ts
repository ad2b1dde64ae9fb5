import type { Point } from '../../core/render/paint/pen';
import type { Pyramid } from '../../core/render/paint/pyramid';
import { endpointAt } from '../model/endpoint';
import { clickingOr, drawing, type Gesture, moving, panning } from '../model/gestures';
import { cellAt, gapNear } from '../model/lattice';
import type { Post } from './dom';
import type { Stage } from './stage';
import type { Tooltip } from './tooltip';

/** How long a finished sketch waits for its picture. An edit may be refused, and then none comes. */
const SKETCH_PATIENCE = 2000;
const WHEEL_PIXELS_PER_DOUBLING = 280;
/** A pinch comes as a wheel with Ctrl held, in far smaller steps. */
const PINCH_GAIN = 4;

const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });

/** Turns the pointer's events on the canvases into gestures, zooming and hovering. */
export class Pointer {
  private drawing = false;
  private gesture?: Gesture;
  private timer?: number;

  constructor(
    private readonly stage: Stage,
    private readonly tooltip: Tooltip,
    private readonly post: Post,
  ) {
    const { element } = stage;
    element.onpointerdown = (event) => this.press(event);
    element.onpointermove = (event) => this.move(event);
    element.onpointerup = (event) => this.release(event);
    element.onpointercancel = () => this.cancel();
    element.onpointerout = () => this.leave();
    element.oncontextmenu = (event) => event.preventDefault();
    element.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
  }

  get busy(): boolean {
    return this.gesture !== undefined;
  }

  setDrawing(drawing: boolean): void {
    this.drawing = drawing;
    this.stage.element.dataset.cursor = drawing ? 'crosshair' : '';
    this.leave();
  }

  cancel(): void {
    this.gesture = undefined;
    this.stage.element.dataset.cursor = this.drawing ? 'crosshair' : '';
    this.settle();
  }

  /** Takes away a finished gesture's sketch. */
  settle(): void {
    clearTimeout(this.timer);
    if (!this.gesture) this.stage.overlay('sketch', undefined);
  }

  /** Forgets the hovered cell. */
  leave(): void {
    this.tooltip.point(undefined);
    this.stage.overlay('cursor', undefined);
  }

  private press(event: PointerEvent): void {
    const { pyramid } = this.stage;
    if (!pyramid || !event.isPrimary || !(event.target instanceof HTMLCanvasElement)) return;
    event.target.setPointerCapture(event.pointerId);
    this.leave();
    this.settle();
    this.gesture = this.gestureFor(pyramid, pointOf(event), event.button);
    this.stage.overlay('sketch', this.gesture.sketch?.());
  }

  private gestureFor(pyramid: Pyramid, point: Point, button: number): Gesture {
    const { camera } = this.stage;
    const { picture } = pyramid;
    if (button !== 0) return panning(camera, point);
    const endpoint = endpointAt(pyramid, camera.toPicture(point), camera.view.scale);
    if (endpoint !== undefined) return clickingOr(moving(camera, picture, endpoint), camera, picture, point);
    if (this.drawing) return drawing(camera, picture, point);
    return clickingOr(panning(camera, point), camera, picture, point);
  }

  private move(event: PointerEvent): void {
    const { gesture, stage } = this;
    if (!event.isPrimary) return;
    if (!gesture) return this.hover(event);
    gesture.drag(pointOf(event));
    stage.overlay('sketch', gesture.sketch?.());
    if (stage.element.dataset.cursor !== 'crosshair' || !gesture.sketch)
      stage.element.dataset.cursor = 'grabbing';
  }

  private release(event: PointerEvent): void {
    if (!this.gesture || !event.isPrimary) return;
    const message = this.gesture.result();
    this.gesture = undefined;
    if (message) this.post(message);
    this.timer = setTimeout(() => this.settle(), SKETCH_PATIENCE);
    this.hover(event);
  }

  private hover(event: MouseEvent): void {
    const { stage, drawing } = this;
    const lane = stage.lanes.findIndex(({ canvas }) => canvas === event.target);
    if (!stage.pyramid || lane < 0) return;
    const { picture } = stage.pyramid;
    const point = stage.camera.toPicture(pointOf(event));
    const endpoint = endpointAt(stage.pyramid, point, stage.camera.view.scale);
    const index = endpoint ?? (drawing && picture.thin ? gapNear : cellAt)(picture, point);
    stage.element.dataset.cursor = endpoint !== undefined ? 'grab' : drawing ? 'crosshair' : '';
    stage.overlay('cursor', index);
    this.tooltip.point(drawing ? undefined : index, lane, { x: event.clientX, y: event.clientY });
  }

  private wheel(event: WheelEvent): void {
    if (!(event.target instanceof HTMLCanvasElement)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    const doublings = (-pixels * (event.ctrlKey ? PINCH_GAIN : 1)) / WHEEL_PIXELS_PER_DOUBLING;
    if (doublings === 0) return;
    this.leave();
    this.stage.camera.zoom(2 ** Math.max(-1, Math.min(doublings, 1)), true, pointOf(event));
  }
}
