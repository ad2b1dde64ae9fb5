import type { Point } from '../../core/render/paint/pen';
import type { LaneUpdate } from '../../protocol/preview';
import { element, type Post } from './dom';

const DELAY = 80;
const OFFSET = 14;

/** Asks about the cell that the pointer rests on, and shows the answer beside it. */
export class Tooltip {
  readonly element = element('div', { id: 'tooltip', role: 'tooltip', hidden: true });
  private index?: number;
  private lane = 0;
  private pointer: Point = { x: 0, y: 0 };
  private timer?: number;

  constructor(private readonly post: Post) {}

  /** `pointer` is measured from the window's corner. */
  point(index: number | undefined, lane = this.lane, pointer = this.pointer): void {
    this.lane = lane;
    this.pointer = pointer;
    if (index === this.index) return;
    this.index = index;
    this.element.hidden = true;
    this.ask();
  }

  /** Asks again if the cell is among those that changed, or if all may have. */
  refresh(lanes: readonly LaneUpdate[]): void {
    const { picture, patch } = lanes.at(this.lane) ?? {};
    if (this.index !== undefined && (picture || patch?.indexes.includes(this.index))) this.ask();
  }

  answer(index: number, lines: readonly string[]): void {
    if (index !== this.index) return;
    const { element: tip, pointer } = this;
    tip.replaceChildren(...lines.map((line) => element('div', { textContent: line })));
    tip.hidden = lines.length === 0;
    const left = Math.min(pointer.x + OFFSET, innerWidth - tip.offsetWidth - 4);
    const below = pointer.y + OFFSET;
    const top = below + tip.offsetHeight < innerHeight ? below : pointer.y - OFFSET - tip.offsetHeight;
    tip.style.translate = `${Math.round(Math.max(0, left))}px ${Math.round(Math.max(0, top))}px`;
  }

  private ask(): void {
    const { index, lane } = this;
    clearTimeout(this.timer);
    if (index !== undefined) this.timer = setTimeout(() => this.post({ type: 'hover', lane, index }), DELAY);
  }
}
