import { HEAT_BANDS, Shade } from '../../core/render/shade';
import type { PreviewLabels } from '../../protocol/preview';
import type { Pyramid } from '../model/pyramid';
import { cssColourOf } from '../paint/theme';
import { element } from './dom';

/** The stylesheet gives these swatches the shapes that they have on the canvas. */
const SHAPES: Partial<Record<Shade, string>> = {
  [Shade.Heat]: 'gradient',
  [Shade.CrossedOut]: 'cross',
  [Shade.Backtracked]: 'slash',
  [Shade.Path]: 'ribbon',
  [Shade.Start]: 'disc',
  [Shade.Goal]: 'diamond',
};

const bandsOf = (shade: Shade): Shade[] =>
  shade === Shade.Heat ? Array.from({ length: HEAT_BANDS }, (_, band) => shade + band) : [shade];

export class Legend {
  readonly element = element('ul', { id: 'legend' });
  private entries: { shade: Shade; item: HTMLElement }[] = [];

  label({ shades }: PreviewLabels): void {
    this.entries = shades.map(([shade, name]) => {
      const swatch = element('span', { className: `swatch ${SHAPES[shade] ?? 'square'}` });
      swatch.style.setProperty('--colour', bandsOf(shade).map(cssColourOf).join());
      return { shade, item: element('li', {}, swatch, element('span', { textContent: name })) };
    });
  }

  show(pyramid?: Pyramid): void {
    const held = this.entries.filter(({ shade }) => bandsOf(shade).some((band) => pyramid?.holds(band)));
    const { children } = this.element;
    if (held.length === children.length && held.every(({ item }, at) => item === children[at])) return;
    this.element.replaceChildren(...held.map(({ item }) => item));
  }
}
