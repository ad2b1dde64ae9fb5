import { commands } from 'vscode';
import type { Race } from '../../core/solve/race';
import type { Replay } from '../../core/solve/replay';

/** The time from frame to frame, and the longest rest that a slow window gets after one, in milliseconds. */
const FRAME = 40;
const MOST_REST = 500;
/** At the speed it begins with, a replay lasts about this many seconds, unless that would be a crawl. */
const SECONDS = 25;
const SLOWEST_DEFAULT = 6;
/** At more steps a second than this, nobody follows a single one. */
const FOLLOWABLE = 50;
/** The most steps to make in one turn of the event loop. */
const LEAP = 1 << 19;

/** The window answers in order, so this resolves once it has taken in all that was sent before. */
const windowCaughtUp = (): Thenable<unknown> => commands.executeCommand('setContext', 'maze.frame', true);

/** A replay or a race with a clock. It tells of every move, and falls silent for good when its signal is aborted. */
export class Playback {
  playing = false;
  /** Steps a second. */
  speed: number;
  /** The step that the replay is making for. The clock adds fractions to it. */
  private target: number;
  /** Counts the ticks, so that one that was planned before the last can tell. */
  private ticks = 0;
  private lastTick = 0;

  constructor(
    readonly race: Race,
    private readonly signal: AbortSignal,
    private readonly changed: () => void,
  ) {
    this.speed = Math.max(SLOWEST_DEFAULT, Math.round(race.steps / SECONDS));
    this.target = race.at;
  }

  /** The lane that the text shows. */
  get replay(): Replay {
    return this.race.lanes[0];
  }

  get isFast(): boolean {
    return this.playing && this.speed > FOLLOWABLE;
  }

  play(): void {
    this.start(this.target < this.race.steps ? this.target : 0, true);
  }

  pause(): void {
    this.move(0);
  }

  seek(step: number): void {
    this.start(Math.max(0, step), false);
  }

  move(steps: number): void {
    this.seek(Math.floor(this.target) + steps);
  }

  scaleSpeed(factor: number): void {
    const fastest = Math.max(100, this.race.steps);
    this.speed = Math.min(Math.max(0.5, this.speed * factor), fastest);
    this.start(this.target, this.playing);
  }

  private start(target: number, playing: boolean): void {
    this.target = target;
    this.playing = playing;
    this.lastTick = performance.now();
    this.tick(true);
  }

  private tick(asked = false): void {
    if (this.signal.aborted) return;
    const { race } = this;
    const before = race.at;
    const due = this.advanceClock();
    race.seek(Math.min(Math.max(due, before - LEAP), before + LEAP));
    const tick = ++this.ticks;
    if (asked || race.at !== before) this.changed();
    if (this.playing || race.at !== due) void this.planTick(tick, race.at === due ? FRAME : 0);
  }

  /** Frames that came faster than the window paints them would queue up, with Pause behind them. */
  private async planTick(last: number, delay: number): Promise<void> {
    await windowCaughtUp();
    const lag = performance.now() - this.lastTick;
    setTimeout(() => last === this.ticks && this.tick(), Math.max(delay - lag, Math.min(lag, MOST_REST)));
  }

  /** Gives the step that should be showing by now. */
  private advanceClock(): number {
    const { steps } = this.race;
    const now = performance.now();
    const gained = this.playing ? ((now - this.lastTick) * this.speed) / 1000 : 0;
    this.lastTick = now;
    this.target = Math.min(this.target + gained, steps);
    this.playing &&= this.target < steps;
    return Math.floor(this.target);
  }
}
