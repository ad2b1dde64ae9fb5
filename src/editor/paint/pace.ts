import { TabInputWebview, window } from 'vscode';
import type { Session } from '../state/session';

/** About as many cells as an editor paints within a frame, and the most that it is given at once. */
const FEW_CELLS = 1600;
const MOST_LINES = 50;
const MOST_COLUMNS = 240;
/** For each cell beyond those few it rests this many milliseconds, some ten times what painting that takes. */
const REST_PER_CELL = 0.1;

/**
 * How long the text rests after it is painted, in milliseconds. At any change the editor lays out every range in
 * view again, which for a large maze holds the whole window for a tenth of a second.
 */
export function restFor({ shown: { playback, scene } }: Session): number {
  if (!playback?.isFast || !scene) return 0;
  const cells = Math.min(scene.grid.height, MOST_LINES) * Math.min(scene.grid.width, MOST_COLUMNS);
  return Math.max(0, cells - FEW_CELLS) * REST_PER_CELL;
}

/** Scrolling after the walker costs more still, so a fast replay of a large maze leaves that to the preview. */
export const showsWalker = (session: Session): boolean =>
  restFor(session) === 0 ||
  !window.tabGroups.all.some(
    ({ activeTab }) =>
      activeTab?.input instanceof TabInputWebview && activeTab.input.viewType.endsWith('maze.preview'),
  );
