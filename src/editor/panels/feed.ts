import type { Grid } from '../../core/maze/grid';
import { pictureOf, talliesOf } from '../../core/render/picture';
import { type Scene, shadeOf } from '../../core/render/scene';
import type { Replay } from '../../core/solve/replay';
import type { ToPreview } from '../../protocol/preview';
import { drive, ignoreCancellation } from '../driver';
import type { Session } from '../state/session';
import { t } from '../translate';
import { captionOf } from '../views/caption';

/** A longer jump in a replay is sent as a whole picture. */
const MOST_PATCHED = 20_000;

export const indexOf = (grid: Grid, cell: number): number => grid.y(cell) * grid.width + grid.x(cell);
export const cellOf = (grid: Grid, index: number): number =>
  grid.at(Math.floor(index / grid.width), index % grid.width);

/** Keeps the preview's picture equal to a session's scene, sending only what a replay has changed. */
export class Feed {
  /** What the page shows. With a replay, `at` is the step. */
  private sent?: { scene?: Scene; replay?: Replay; at: number };
  private job?: { scene: Scene; replay?: Replay; control: AbortController };

  constructor(private readonly post: (message: ToPreview) => void) {}

  reset(): void {
    this.job?.control.abort();
    this.job = this.sent = undefined;
  }

  async send(session: Session | undefined): Promise<void> {
    const { scene, run, playback, busy } = session?.shown ?? {};
    const replay = playback?.replay;
    const walker = scene?.walker && {
      index: indexOf(scene.grid, scene.walker.cell),
      heading: scene.walker.heading,
    };
    const caption = session ? captionOf(session) : t('Open a maze to see it here.');
    const slider = run && { at: replay?.at ?? run.steps, steps: run.steps, playing: !!playback?.playing };
    // While a replay is being recorded, the slider that asked for it must stay under the pointer.
    if (!(busy && session?.mode.kind === 'replay' && !run))
      this.post({ type: 'state', state: { caption, run: slider, walker } });

    if (this.job && (this.job.scene === scene || (replay && this.job.replay === replay))) return;
    this.job?.control.abort();
    this.job = undefined;
    if (!scene) {
      if (!busy) this.post({ type: 'picture' });
      this.sent = undefined;
    } else if (replay && this.sent?.replay === replay && Math.abs(replay.at - this.sent.at) <= MOST_PATCHED) {
      this.patch(scene, replay, Math.min(replay.at, this.sent.at), Math.max(replay.at, this.sent.at));
      this.sent.at = replay.at;
    } else if (this.sent?.scene !== scene) await this.draw(scene, replay, session);
  }

  private async draw(scene: Scene, replay: Replay | undefined, session: Session | undefined): Promise<void> {
    const job = (this.job = { scene, replay, control: new AbortController() });
    // A replay may move on meanwhile. Going forward from this step, patches mend what that tears.
    const at = replay?.at ?? 0;
    const picture = await drive(pictureOf(scene), job.control.signal).catch(ignoreCancellation);
    if (!picture || this.job !== job) return;
    this.post({ type: 'picture', picture });
    this.job = undefined;
    this.sent = {
      scene,
      replay: replay?.at === at || session?.shown.playback?.playing ? replay : undefined,
      at,
    };
    if (replay && replay.at !== at) await this.send(session);
  }

  private patch(scene: Scene, replay: Replay, from: number, to: number): void {
    const { grid } = scene;
    const cells = new Set<number>();
    const around = grid.thin || scene.passages ? grid.deltas.slice(0, 4) : [];
    for (let step = from + 1; step <= to; step++) {
      const cell = replay.cell(step);
      cells.add(cell);
      for (const delta of around)
        if (grid.isOpen(cell + delta)) cells.add(cell + delta).add(cell + grid.span * delta);
    }
    if (cells.size === 0) return;
    const indexes = Int32Array.from(cells, (cell) => indexOf(grid, cell));
    const tallies = scene.passages && Uint8Array.from(cells, (cell) => talliesOf(scene, cell));
    this.post({
      type: 'patch',
      indexes,
      shades: Uint8Array.from(cells, (cell) => shadeOf(scene, cell)),
      tallies,
    });
  }
}
