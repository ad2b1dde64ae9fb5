import { type CloseUp, detailsOf } from '../../core/render/details';
import { focusOf, patchOf, pictureOf, reachOf } from '../../core/render/picture';
import type { Scene } from '../../core/render/scene';
import type { Label } from '../../core/solve/label';
import type { Race } from '../../core/solve/race';
import type { Task } from '../../core/task';
import { laneTitle, wordCounts } from '../../core/words/race';
import type { LaneUpdate } from '../../protocol/preview';
import { drive, ignoreCancellation } from '../driver';
import { t } from '../translate';

/** A cell costs this many times as much in a patch as in a whole picture. */
const PATCH_COST = 6;

/** What the preview is to show: a scene for each lane. */
export interface Lanes {
  scenes: Scene[];
  race?: Race;
  label?: Label;
}

/** The sending of one scene, or of all the steps of one race. */
interface Job {
  subject: Lanes;
  control: AbortController;
  /** Each cell that the page has is as it was at some step between these, as a race moves on while it is drawn. */
  earliest: number;
  latest: number;
  hasPictures: boolean;
  isBehind: boolean;
  isRunning: boolean;
}

/** Keeps the preview's pictures equal to a session's scenes, sending only what a replay has changed. */
export class FrameSender {
  private job?: Job;
  private closeUp?: CloseUp;

  constructor(private readonly post: (lanes: LaneUpdate[]) => void) {}

  reset(): void {
    this.job?.control.abort();
    this.job = undefined;
  }

  look(closeUp?: CloseUp): void {
    this.closeUp = closeUp;
    if (this.job) void this.run(this.job);
  }

  send(subject: Lanes): void {
    const { scenes, race, label } = subject;
    const at = race?.at ?? 0;
    const last = this.job?.subject;
    if (last && last.scenes[0] === scenes[0] && last.label === label) return;
    if (race ? last?.race !== race : last?.scenes[0] !== scenes[0]) this.reset();
    const job = (this.job ??= {
      ...{ subject, control: new AbortController(), earliest: at, latest: at },
      ...{ hasPictures: false, isBehind: true, isRunning: false },
    });
    Object.assign(job, { subject, earliest: Math.min(job.earliest, at), latest: Math.max(job.latest, at) });
    void this.run(job);
  }

  /** However much changes while one update is worked out, one more follows. */
  private async run(job: Job): Promise<void> {
    job.isBehind = true;
    if (job.isRunning) return;
    job.isRunning = true;
    while (job.isBehind) {
      const lanes = await drive(this.update(job), job.control.signal).catch(ignoreCancellation);
      if (!lanes || job.control.signal.aborted) return;
      this.post(lanes);
    }
    job.isRunning = false;
  }

  private *update(job: Job): Task<LaneUpdate[]> {
    const { earliest, latest, hasPictures } = job;
    const { scenes, race, label } = job.subject;
    const at = race?.at ?? 0;
    Object.assign(job, { earliest: at, latest: at, hasPictures: true, isBehind: false });
    const lanes: LaneUpdate[] = [];
    for (const [index, scene] of scenes.entries()) {
      const replay = race?.lanes[index];
      const lane: LaneUpdate = { focus: focusOf(scene) };
      if (replay && scenes.length > 1)
        Object.assign(lane, { title: laneTitle(t, race, replay), counts: wordCounts(t, race, replay) });
      const [from, to] = [earliest, latest].map((step) => (replay ? race.stepOf(replay, step) : 0));
      if (!hasPictures || (to - from) * reachOf(scene).length * PATCH_COST > scene.grid.cells.length)
        lane.picture = yield* pictureOf(scene);
      else if (replay && to > from) lane.patch = yield* patchOf(scene, replay, from, to);
      if (this.closeUp) lane.details = yield* detailsOf(scene, this.closeUp, label);
      lanes.push(lane);
    }
    return lanes;
  }
}
