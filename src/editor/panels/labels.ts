import { Shade } from '../../core/render/shade';
import type { PreviewLabels } from '../../protocol/preview';
import { t } from '../translate';

export const previewLabels = (): PreviewLabels => ({
  shades: [
    [Shade.Start, t('Start')],
    [Shade.Goal, t('Goal')],
    [Shade.Path, t('Path')],
    [Shade.Backtracked, t('Backtracked')],
    [Shade.Explored, t('Explored')],
    [Shade.Queued, t('In the queue')],
    [Shade.CrossedOut, t('Crossed out')],
    [Shade.Reachable, t('Reachable')],
    [Shade.Best, t('The right route')],
    [Shade.Nearest, t('Nearest the goal')],
    [Shade.Fault, t('In the way')],
    [Shade.Island, t('Free-standing walls')],
    [Shade.DeadEnd, t('Dead ends')],
    [Shade.Heat, t('Distance from the start')],
  ],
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
