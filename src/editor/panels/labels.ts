import { legendOf } from '../../core/render/legend';
import { labelChoices } from '../../core/words/numbers';
import type { PreviewLabels } from '../../protocol/preview';
import { t } from '../translate';

export const previewLabels = (): PreviewLabels => ({
  shades: legendOf(t),
  numbers: labelChoices(t),
  numbersName: t('Numbers in the cells'),
  canvas: t('The maze. Arrows pan, plus and minus zoom, and 0 fits.'),
  fit: t('Fit'),
  zoomIn: t('Zoom in'),
  zoomOut: t('Zoom out'),
  draw: t('Draw walls'),
  solve: t('Solve'),
  play: t('Play'),
  pause: t('Pause'),
  back: t('Step back'),
  forward: t('Step forward'),
  step: t('Step'),
});
