import type { Label } from '../../core/solve/label';
import type { PreviewLabels, PreviewState } from '../../protocol/preview';
import type { Camera } from '../model/camera';
import { button, dress } from './button';
import { element, type Post } from './dom';

export const ZOOM_STEP = 1.5;

/** The choice of numbers, the Draw toggle and the view's buttons. */
export class Toolbar {
  readonly element: HTMLElement;
  private readonly numbers = element('select', { id: 'numbers', hidden: true });
  private readonly draw = button('draw', () => this.toggleDrawing());
  private readonly zoomOut = button('zoom-out', () => this.camera.zoom(1 / ZOOM_STEP, true));
  private readonly zoomIn = button('zoom-in', () => this.camera.zoom(ZOOM_STEP, true));
  private readonly fit = button('fit', () => this.camera.fit(true));

  constructor(
    private readonly camera: Camera,
    private readonly onDrawing: (drawing: boolean) => void,
    post: Post,
  ) {
    this.numbers.onchange = () => post({ type: 'label', label: this.numbers.value as Label | 'none' });
    this.draw.ariaPressed = 'false';
    this.element = element(
      'div',
      { id: 'toolbar' },
      this.numbers,
      this.draw,
      this.zoomOut,
      this.zoomIn,
      this.fit,
    );
  }

  label(labels: PreviewLabels): void {
    this.numbers.title = this.numbers.ariaLabel = labels.numbersName;
    this.numbers.replaceChildren(
      ...labels.numbers.map(([value, text]) => element('option', { value, text })),
    );
    dress(this.draw, 'draw', labels.draw, 'D');
    dress(this.zoomOut, 'zoomOut', labels.zoomOut, '-');
    dress(this.zoomIn, 'zoomIn', labels.zoomIn, '+');
    dress(this.fit, 'fit', labels.fit, '0');
  }

  show({ run }: PreviewState): void {
    this.numbers.hidden = !run;
    if (run && this.numbers.value !== run.label) this.numbers.value = run.label;
  }

  toggleDrawing(): void {
    const drawing = this.draw.ariaPressed !== 'true';
    this.draw.ariaPressed = String(drawing);
    this.onDrawing(drawing);
  }
}
