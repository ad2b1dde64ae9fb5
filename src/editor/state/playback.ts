import type { Replay } from '../../core/solve/replay';

const FRAME = 40;
/** At the speed it begins with, a replay lasts about this many seconds, unless that would be a crawl. */
const SECONDS = 25;
const SLOWEST_DEFAULT = 6;
/** The most steps to make in one turn of the event loop. */
const LEAP = 1 << 20;

/** A replay with a clock. */
export class Playback {
  playing = false;
  /** Steps a second. */
  speed: number;
  private target = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private lastTick = 0;

  constructor(
    readonly replay: Replay,
    private readonly changed: () => void,
  ) {
    this.speed = Math.max(SLOWEST_DEFAULT, Math.round(replay.run.steps / SECONDS));
  }

  play(): void {
    if (this.replay.at === this.replay.run.steps) this.target = 0;
    this.playing = true;
    this.lastTick = performance.now();
    this.tick();
  }

  pause(): void {
    this.seek(Math.floor(this.target));
  }

  seek(step: number): void {
    this.playing = false;
    this.target = Math.max(0, step);
    this.tick();
  }

  move(steps: number): void {
    this.seek(Math.floor(this.target) + steps);
  }

  scaleSpeed(factor: number): void {
    this.speed = Math.min(Math.max(0.5, this.speed * factor), Math.max(100, this.replay.run.steps));
    this.changed();
  }

  dispose(): void {
    clearTimeout(this.timer);
  }

  private tick(): void {
    const { replay } = this;
    const [before, now] = [replay.at, performance.now()];
    clearTimeout(this.timer);
    if (this.playing) this.target += ((now - this.lastTick) * this.speed) / 1000;
    const first = now - this.lastTick < FRAME / 2;
    this.lastTick = now;
    this.target = Math.min(this.target, replay.run.steps);
    const goal = Math.floor(this.target);
    replay.seek(Math.min(Math.max(goal, before - LEAP), before + LEAP));
    if (replay.at === replay.run.steps) this.playing = false;

    if (this.playing || replay.at !== goal)
      this.timer = setTimeout(() => this.tick(), replay.at === goal ? FRAME : 0);
    if (replay.at === goal && (replay.at !== before || !this.playing || first)) this.changed();
  }
}
