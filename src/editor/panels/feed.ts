import type { Grid } from '../../core/maze/grid';
import { pictureOf, talliesOf } from '../../core/render/picture';
import { type Scene, shadeOf } from '../../core/render/scene';
import type { Replay } from '../../core/solve/replay';
import type { ToPreview } from '../../protocol/preview';
import { drive, ignoreCancellation } from '../driver';
import type { Shown } from '../state/shown';

/** A longer jump in a replay is sent as a whole picture. */
const MOST_PATCHED = 20_000;

export const indexOf = (grid: Grid, cell: number): number => grid.y(cell) * grid.width + grid.x(cell);
export const cellOf = (grid: Grid, index: number): number =>
  grid.at(Math.floor(index / grid.width), index % grid.width);

/** What the page has, or is about to have. */
interface Subject {
  scene: Scene;
  replay?: Replay;
  /** Each cell of the picture is as it was at some step between these, as a replay moves on while it is drawn. */
  earliest: number;
  latest: number;
  /** Present while the picture is being drawn. */
  job?: AbortController;
}

/** Keeps the preview's picture equal to a session's scene, sending only what a replay has changed. */
export class Feed {
  private subject?: Subject;

  constructor(private readonly post: (message: ToPreview) => void) {}

  reset(): void {
    this.subject?.job?.abort();
    this.subject = undefined;
  }

  send({ scene, playback, busy }: Shown): void {
    const { subject } = this;
    const replay = playback?.replay;
    if (replay && subject?.replay === replay) return this.catchUp(subject, replay);
    if (scene && subject?.scene === scene) return;
    this.reset();
    if (scene) void this.draw(scene, replay);
    else if (!busy) this.post({ type: 'picture' });
  }

  private async draw(scene: Scene, replay?: Replay): Promise<void> {
    const at = replay?.at ?? 0;
    const job = new AbortController();
    const subject: Subject = (this.subject = { scene, replay, earliest: at, latest: at, job });
    const picture = await drive(pictureOf(scene), job.signal).catch(ignoreCancellation);
    if (job.signal.aborted) return;
    subject.job = undefined;
    this.post({ type: 'picture', picture });
    if (replay) this.catchUp(subject, replay);
  }

  private catchUp(subject: Subject, replay: Replay): void {
    const earliest = (subject.earliest = Math.min(subject.earliest, replay.at));
    const latest = (subject.latest = Math.max(subject.latest, replay.at));
    if (subject.job || earliest === latest) return;
    if (latest - earliest > MOST_PATCHED) return void this.draw(subject.scene, replay);
    this.post(patchOf(subject.scene, replay, earliest, latest));
    subject.earliest = subject.latest = replay.at;
  }
}

/** The present look of every cell that the steps after `from`, up to `to`, have a part in. */
function patchOf(scene: Scene, replay: Replay, from: number, to: number): ToPreview {
  const { grid, passages } = scene;
  const cells = new Set<number>();
  // A step also changes the gaps beside its room, and the marks at both ends of a passage.
  const around = grid.thin || passages ? grid.deltas.slice(0, 4) : [];
  for (let step = from + 1; step <= to; step++) {
    const cell = replay.cell(step);
    cells.add(cell);
    for (const delta of around)
      if (grid.isOpen(cell + delta)) cells.add(cell + delta).add(cell + grid.span * delta);
  }
  return {
    type: 'patch',
    indexes: Int32Array.from(cells, (cell) => indexOf(grid, cell)),
    shades: Uint8Array.from(cells, (cell) => shadeOf(scene, cell)),
    tallies: passages && Uint8Array.from(cells, (cell) => talliesOf(scene, cell)),
  };
}
