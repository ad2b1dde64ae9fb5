import { TabInputWebview, window } from 'vscode';
import type { Session } from '../state/session';

/** About as many cells as an editor paints within a frame, and the most that it is given at once. */
const FEW_CELLS = 1600;
const MOST_LINES = 50;
const MOST_COLUMNS = 240;
/** For each cell beyond those few, a fast replay rests this many milliseconds: some ten times what painting takes. */
const REST_PER_CELL = 0.1;
/** A move by more steps than this is a drag of the slider or a pause, and is painted once none has come for a moment. */
const JUMP = 20;
const MOMENT = 150;

/** At any change the editor lays out every range in view again, which for a large maze holds the whole window. */
function restFor({ shown: { scene } }: Session): number {
  const cells = scene
    ? Math.min(scene.grid.height, MOST_LINES) * Math.min(scene.grid.width, MOST_COLUMNS)
    : 0;
  return Math.max(0, cells - FEW_CELLS) * REST_PER_CELL;
}

const isPreviewOpen = (): boolean =>
  window.tabGroups.all.some(
    ({ activeTab }) =>
      activeTab?.input instanceof TabInputWebview && activeTab.input.viewType.endsWith('maze.preview'),
  );

/** Scrolling after the walker costs more still, so a fast replay of a large maze leaves that to the preview. */
export const isLeftToPreview = (session: Session): boolean =>
  !!session.shown.playback?.isFast && restFor(session) > 0 && isPreviewOpen();

/** Decides when a session's text is painted, so that a replay of a large maze leaves the window time for all else. */
export class Pace {
  private readonly last = new WeakMap<Session, { time: number; step?: number }>();
  private readonly waiting = new Map<Session, ReturnType<typeof setTimeout>>();

  constructor(private readonly paint: (session: Session) => void) {}

  changed(session: Session): void {
    const { playback } = session.shown;
    const rest = playback ? restFor(session) : 0;
    const { time = -Infinity, step } = this.last.get(session) ?? {};
    clearTimeout(this.waiting.get(session));
    this.waiting.delete(session);
    if (playback?.isFast && performance.now() - time < rest) return;
    const hasJumped = !playback?.playing && Math.abs((playback?.race.at ?? 0) - (step ?? NaN)) > JUMP;
    if (rest && hasJumped)
      this.waiting.set(
        session,
        setTimeout(() => this.paintNow(session), MOMENT),
      );
    else this.paintNow(session);
  }

  dispose(): void {
    this.waiting.forEach((timer) => clearTimeout(timer));
  }

  private paintNow(session: Session): void {
    this.waiting.delete(session);
    this.last.set(session, { time: performance.now(), step: session.shown.playback?.race.at });
    this.paint(session);
  }
}
