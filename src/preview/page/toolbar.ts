import type { PreviewLabels } from '../../protocol/preview';
import type { Camera } from '../model/camera';
import { button, dress } from './button';
import { element } from './dom';

export const ZOOM_STEP = 1.5;

/** The Draw toggle and the view's buttons. */
export class Toolbar {
  readonly element: HTMLElement;
  private readonly draw = button('draw', () => this.toggleDrawing());
  private readonly zoomOut = button('zoom-out', () => this.camera.zoom(1 / ZOOM_STEP, true));
  private readonly zoomIn = button('zoom-in', () => this.camera.zoom(ZOOM_STEP, true));
  private readonly fit = button('fit', () => this.camera.fit(true));

  constructor(
    private readonly camera: Camera,
    private readonly onDrawing: (drawing: boolean) => void,
  ) {
    this.draw.ariaPressed = 'false';
    this.element = element('div', { id: 'toolbar' }, this.draw, this.zoomOut, this.zoomIn, this.fit);
  }

  label(labels: PreviewLabels): void {
    dress(this.draw, 'draw', labels.draw, 'D');
    dress(this.zoomOut, 'zoomOut', labels.zoomOut, '-');
    dress(this.zoomIn, 'zoomIn', labels.zoomIn, '+');
    dress(this.fit, 'fit', labels.fit, '0');
  }

  toggleDrawing(): void {
    const drawing = this.draw.ariaPressed !== 'true';
    this.draw.ariaPressed = String(drawing);
    this.onDrawing(drawing);
  }
}
