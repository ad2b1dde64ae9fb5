import type { Point } from '../model/lattice';
import { element, type Post } from './dom';

const DELAY = 80;
const OFFSET = 14;

/** Asks about the cell that the pointer rests on, and shows the answer beside it. */
export class Tooltip {
  readonly element = element('div', { id: 'tooltip', role: 'tooltip', hidden: true });
  private index?: number;
  private pointer: Point = { x: 0, y: 0 };
  private timer?: number;

  constructor(private readonly post: Post) {}

  /** `pointer` is measured from the window's corner. */
  point(index: number | undefined, pointer = this.pointer): void {
    this.pointer = pointer;
    if (index === this.index) return;
    this.index = index;
    this.element.hidden = true;
    this.ask();
  }

  /** Asks again if the cell is among those that changed, or if all may have. */
  refresh(changed?: Int32Array): void {
    if (this.index !== undefined && (changed?.includes(this.index) ?? true)) this.ask();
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
    const { index } = this;
    clearTimeout(this.timer);
    if (index !== undefined) this.timer = setTimeout(() => this.post({ type: 'hover', index }), DELAY);
  }
}
