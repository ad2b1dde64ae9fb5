import type { Palette } from '../../core/render/paint/palette';
import { swatch, swatchWidth } from '../../core/render/paint/shapes';
import { Shade } from '../../core/render/shade';
import type { PreviewLabels } from '../../protocol/preview';
import { CanvasPen } from '../paint/canvas-pen';
import { element } from './dom';
import type { Lane } from './lane';

/** A swatch's height in CSS pixels. */
const SIZE = 12;

export class Legend {
  readonly element = element('ul', { id: 'legend' });
  private entries: { shade: Shade; canvas: HTMLCanvasElement; item: HTMLElement }[] = [];
  private palette?: Palette;

  label({ shades }: PreviewLabels): void {
    this.entries = shades.map(([shade, name]) => {
      const canvas = element('canvas', { ariaHidden: 'true' });
      return { shade, canvas, item: element('li', {}, canvas, element('span', { textContent: name })) };
    });
    if (this.palette) this.setPalette(this.palette);
  }

  setPalette(palette: Palette): void {
    this.palette = palette;
    const size = Math.round(SIZE * devicePixelRatio);
    for (const { shade, canvas } of this.entries) {
      Object.assign(canvas, { width: size * swatchWidth(shade), height: size });
      canvas.style.height = `${SIZE}px`;
      const context = canvas.getContext('2d');
      if (context) swatch(new CanvasPen(context), palette, { x: 0, y: size / 2 }, shade, size);
    }
  }

  show(lanes: readonly Lane[]): void {
    const held = this.entries.filter(({ shade }) =>
      lanes.some(
        ({ pyramid, update }) =>
          pyramid?.holds(shade) || (shade === Shade.Cost && update.details?.costs.length),
      ),
    );
    const { children } = this.element;
    if (held.length === children.length && held.every(({ item }, at) => item === children[at])) return;
    this.element.replaceChildren(...held.map(({ item }) => item));
  }
}
