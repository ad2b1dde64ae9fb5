import { type Memento, Range, type TextDocument, type TextDocumentChangeEvent, workspace } from 'vscode';
import { checkRoute } from '../../core/analyze/route/check';
import type { Maze } from '../../core/maze/maze';
import type { Keys } from '../../core/read/keys';
import type { Span } from '../../core/read/problem';
import type { Drawing, Reading } from '../../core/read/read';
import { analysisScene, replayScene, routeScene, runScene, sceneOf } from '../../core/render/views';
import { MAX_REPLAY_STEPS, Replay } from '../../core/solve/replay';
import { DEFAULT_SEED, type Plan, type Run, solve } from '../../core/solve/solve';
import { DEFAULT_SOLVER, isSolverId, type SolverId } from '../../core/solve/solvers';
import { drive, ignoreCancellation } from '../driver';
import { t } from '../translate';
import { Facts } from './facts';
import { Overrides } from './overrides';
import { Playback } from './playback';
import { follow } from './region';
import type { Mode, Shown } from './shown';

/** Work that ends within this many milliseconds shows only its result, so that typing does not flicker. */
const GRACE = 50;

/** The one owner of a document's maze. Everything that the user sees of it is a view of `shown`. */
export class Session {
  shown: Shown = {};
  mode: Mode = { kind: 'plain' };
  /** The part of the document that holds the maze, if not all of it. */
  region?: Span;
  overrides: Overrides;
  pick?: SolverId;
  seed = DEFAULT_SEED;
  facts: Facts;
  private work = new AbortController();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly document: TextDocument,
    private readonly store: Memento,
    private readonly changed: (session: Session) => void,
    region?: Span,
  ) {
    this.region = region;
    this.overrides = new Overrides(store, region || document.isUntitled ? undefined : document.uri);
    this.facts = new Facts(this.text(), this.overrides.keys);
  }

  /** Where the maze's text begins in the document. */
  get offset(): number {
    return this.region?.from ?? 0;
  }

  /** The pick made for this document wins, then its key, then the setting. */
  get plan(): Plan {
    const keys = this.shown.reading?.keys;
    const setting = workspace.getConfiguration('maze', this.document).get('solver');
    const solver = this.pick ?? keys?.solver ?? (isSolverId(setting) ? setting : DEFAULT_SOLVER);
    return { solver, order: keys?.order, seed: this.seed };
  }

  text(): string {
    return this.document.getText(
      this.region && this.rangeOf({ from: 0, to: this.region.to - this.region.from }),
    );
  }

  rangeOf({ from, to }: Span): Range {
    return new Range(
      this.document.positionAt(this.offset + from),
      this.document.positionAt(this.offset + to),
    );
  }

  cellRange({ grid, layout }: Drawing, cell: number): Range {
    return this.rangeOf(layout.spanOf(grid.y(cell), grid.x(cell)));
  }

  /** Resolves when it is all shown, or has been overtaken. */
  async show(mode = this.mode): Promise<void> {
    const { reading, truth, run, playback } = this.shown;
    playback?.dispose();
    this.work.abort();
    const { signal } = (this.work = new AbortController());
    this.mode = mode;
    this.update({ reading, truth, scene: reading?.drawing && sceneOf(reading.drawing), busy: true });
    try {
      await this.workOut(signal, run);
    } catch (error) {
      ignoreCancellation(error);
      if (!signal.aborted) this.mode = { kind: 'plain' };
    }
    if (!signal.aborted) this.update({ ...this.shown, busy: false }, true);
  }

  edited({ contentChanges, reason }: TextDocumentChangeEvent): void {
    this.region &&= follow(this.region, contentChanges);
    if (reason) this.overrides.rewind(() => this.text());
    void this.reread();
  }

  override(keys: Keys, edit?: { before: number; after: number }): Promise<void> {
    this.overrides.set(keys, edit);
    return this.reread();
  }

  /** Turns to another maze in the same document. */
  retarget(region: Span | undefined): void {
    if (region?.from === this.region?.from && region?.to === this.region?.to) return;
    this.region = region;
    this.overrides = new Overrides(
      this.store,
      region || this.document.isUntitled ? undefined : this.document.uri,
    );
    this.mode = { kind: 'plain' };
    void this.reread();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.work.abort();
    this.facts.dispose();
    this.shown.playback?.dispose();
    this.shown = {};
  }

  private reread(): Promise<void> {
    this.dispose();
    this.timer = undefined;
    this.facts = new Facts(this.text(), this.overrides.keys);
    return this.show(this.mode.kind === 'replay' ? { kind: 'run' } : this.mode);
  }

  private async workOut(signal: AbortSignal, last?: Run): Promise<void> {
    const add = (more: Shown, now = false): void => {
      if (!signal.aborted) this.update({ ...this.shown, ...more }, now);
    };
    const { facts } = this;
    const reading = await facts.reading();
    const { drawing, maze } = reading;
    add({ reading, scene: drawing && sceneOf(drawing) });
    if (!drawing || !maze || signal.aborted) return;
    const answer = await this.answer(reading, drawing, maze, signal, last);
    add(answer, answer.run?.status === 'solved');
    const truth = await facts.truth(maze, answer.run);
    const explained =
      answer.run && !answer.playback && truth.blockage && runScene(drawing, answer.run, truth.blockage);
    add(explained ? { truth, scene: explained } : { truth });
  }

  private async answer(
    reading: Reading,
    drawing: Drawing,
    maze: Maze,
    signal: AbortSignal,
    last?: Run,
  ): Promise<Shown> {
    const { mode, plan } = this;
    if (mode.kind === 'plain') return {};
    if (mode.kind === 'overlay')
      return { scene: analysisScene(drawing, await this.facts.analysis(maze), mode.overlay) };
    if (mode.kind === 'route') {
      const verdict = await drive(checkRoute(mode.text, maze, reading), signal, t('Checking the route'));
      return typeof verdict === 'string' ? {} : { verdict, scene: routeScene(drawing, verdict) };
    }
    const isSame = last?.maze === maze && last.plan.solver === plan.solver && last.plan.seed === plan.seed;
    const run = isSame ? last : await drive(solve(maze, plan), signal, t('Solving with {0}', plan.solver));
    if (mode.kind === 'run' || run.steps > MAX_REPLAY_STEPS) return { run, scene: runScene(drawing, run) };
    const replay = await drive(Replay.record(run), signal, t('Recording the steps'));
    const playback = new Playback(replay, () =>
      this.update({ ...this.shown, scene: replayScene(drawing, replay) }, true),
    );
    return { run, playback, scene: replayScene(drawing, replay) };
  }

  private update(shown: Shown, now = false): void {
    this.shown = shown;
    const publish = (): void => {
      clearTimeout(this.timer);
      this.timer = undefined;
      this.changed(this);
    };
    if (now) publish();
    else this.timer ??= setTimeout(publish, GRACE);
  }
}
