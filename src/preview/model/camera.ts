import type { Point } from '../../core/render/paint/pen';
import type { Size } from '../../core/render/picture';
import { fitted, following, panned, toPicture, towards, type View, zoomed } from './view';

/** A view that the user chose, and the size of the picture that it is a view of. */
export interface ChosenView extends Size {
  view: View;
}

/** In this many milliseconds a glide covers about two thirds of what is left of it. */
const GLIDE_TIME = 45;

/** Says what part of the picture is shown: all of it, until the user zooms or pans. */
export class Camera {
  private picture: Size = { width: 1, height: 1 };
  private canvas: Size = { width: 1, height: 1 };
  private pixelRatio = 1;
  /** Where the view has got to, while it glides. */
  private passing?: View;

  constructor(
    private readonly changed: () => void,
    public chosen?: ChosenView,
  ) {}

  get view(): View {
    return this.passing ?? this.target;
  }

  get gliding(): boolean {
    return this.passing !== undefined;
  }

  private get target(): View {
    return this.chosen?.view ?? fitted(this.picture, this.canvas, this.pixelRatio);
  }

  setCanvas(canvas: Size, pixelRatio: number): void {
    this.canvas = canvas;
    this.pixelRatio = pixelRatio;
  }

  setPicture({ width, height }: Size): void {
    this.picture = { width, height };
    if (this.chosen?.width !== width || this.chosen.height !== height) this.go(undefined, false);
  }

  toPicture(point: Point): Point {
    return toPicture(this.view, this.canvas, point);
  }

  fit(glide: boolean): void {
    this.go(undefined, glide);
  }

  pan(by: Point, glide: boolean): void {
    this.go(panned(glide ? this.target : this.view, this.picture, by), glide);
  }

  zoom(factor: number, glide: boolean, about?: Point): void {
    const { target, picture, canvas } = this;
    this.go(
      zoomed(target, picture, canvas, factor, about ?? { x: canvas.width / 2, y: canvas.height / 2 }),
      glide,
    );
  }

  follow(point: Point): void {
    if (!this.chosen) return;
    const { view } = this.chosen;
    const next = following(view, this.picture, this.canvas, point);
    if (next.x !== view.x || next.y !== view.y) this.go(next, true);
  }

  /** Lets time pass. `Infinity` ends a glide at once. */
  advance(milliseconds: number): void {
    const { passing, target } = this;
    const share = 1 - Math.exp(-milliseconds / GLIDE_TIME);
    const next = passing && share < 1 ? towards(passing, target, share) : target;
    this.passing = next === target ? undefined : next;
  }

  private go(view: View | undefined, glide: boolean): void {
    this.passing = glide ? this.view : undefined;
    this.chosen = view && { ...this.picture, view };
    this.changed();
  }
}
