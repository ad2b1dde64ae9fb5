import {
  CancellationError,
  type Memento,
  type Position,
  Range,
  type TextDocument,
  type Uri,
  workspace,
} from 'vscode';
import type { Keys } from '../../core/read/keys';
import type { Span } from '../../core/read/problem';
import type { Drawing, Reading } from '../../core/read/read';
import { runScene, sceneOf } from '../../core/render/views';
import { DEFAULT_SEED, type Plan, type Run } from '../../core/solve/solve';
import { DEFAULT_SOLVER, isSolverId, type SolverId } from '../../core/solve/solvers';
import { ignoreCancellation } from '../driver';
import { answer } from './answer';
import { Facts } from './facts';
import { Overrides, type Revision } from './overrides';
import type { Mode, Shown } from './shown';

/** Work that ends within this many milliseconds shows only its result, so that typing does not flicker. */
const GRACE = 50;

export const fileName = ({ path }: Uri): string => path.slice(path.lastIndexOf('/') + 1);

/** The one owner of a document's maze. Everything that the user sees of it is a view of `shown`. */
export class Session {
  shown: Shown = {};
  mode: Mode = { kind: 'plain' };
  overrides: Overrides;
  pick?: SolverId;
  seed = DEFAULT_SEED;
  facts: Facts;
  /** Resolves when what was last asked for is all shown, or has been overtaken. */
  settled = Promise.resolve();
  /** A grid has been found in this text, if not in its present state. */
  everDrawn = false;
  ended = false;
  private work = new AbortController();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly document: TextDocument,
    private readonly store: Memento,
    private readonly changed: (session: Session) => void,
    /** The part of the document that holds the maze, if not all of it. */
    public region?: Span,
  ) {
    this.overrides = this.recall();
    this.facts = new Facts(() => this.text(), this.overrides.keys);
  }

  get name(): string {
    return fileName(this.document.uri);
  }

  /** The pick made for this document wins, then its key, then the setting. */
  get plan(): Plan {
    const keys = this.shown.reading?.keys;
    const setting = workspace.getConfiguration('maze', this.document).get('solver');
    const solver = this.pick ?? keys?.solver ?? (isSolverId(setting) ? setting : DEFAULT_SOLVER);
    return { solver, order: keys?.order, seed: this.seed };
  }

  text(): string {
    const { document, region } = this;
    return document.getText(region && this.rangeOf({ from: 0, to: region.to - region.from }));
  }

  /** The reading of the text as it stands when this resolves, whatever is typed meanwhile. */
  async reading(): Promise<Reading> {
    const { facts } = this;
    const reading = await facts.reading().catch(ignoreCancellation);
    if (facts !== this.facts) return this.reading();
    if (!reading || this.ended) throw new CancellationError();
    return reading;
  }

  /** Offsets count from the start of the maze's text, which is not the document's in a region. */
  offsetAt(position: Position): number {
    return this.document.offsetAt(position) - (this.region?.from ?? 0);
  }

  rangeOf({ from, to }: Span): Range {
    const origin = this.region?.from ?? 0;
    return new Range(this.document.positionAt(origin + from), this.document.positionAt(origin + to));
  }

  cellAt({ grid, layout }: Drawing, position: Position): number | undefined {
    const spot = layout.cellAt(this.offsetAt(position));
    return spot && grid.at(spot.y, spot.x);
  }

  cellRange({ grid, layout }: Drawing, cell: number): Range {
    return this.rangeOf(layout.spanOf(grid.y(cell), grid.x(cell)));
  }

  show(mode = this.mode): Promise<void> {
    if (this.ended) return this.settled;
    const { reading, truth, run } = this.shown;
    this.work.abort();
    this.work = new AbortController();
    this.mode = mode;
    this.update({ reading, truth, scene: reading?.drawing && sceneOf(reading.drawing), busy: true });
    return (this.settled = this.workOut(this.work.signal, run));
  }

  /** `region` is where the maze is now. */
  edited(region: Span | undefined, isUndoOrRedo: boolean): void {
    if (this.region && !region) return this.retarget(undefined);
    this.region = region;
    if (isUndoOrRedo) this.overrides.rewind(() => this.text());
    void this.reread();
  }

  override(keys: Keys, edit?: Revision): Promise<void> {
    this.overrides.set(keys, edit);
    return this.reread();
  }

  /** Turns to another maze in the same document. */
  retarget(region: Span | undefined): void {
    if (region?.from === this.region?.from && region?.to === this.region?.to) return;
    this.region = region;
    this.overrides = this.recall();
    this.mode = { kind: 'plain' };
    this.everDrawn = false;
    void this.reread();
  }

  dispose(): void {
    this.ended = true;
    clearTimeout(this.timer);
    this.forget();
  }

  /** Only a whole file has a name to remember its overrides by. */
  private recall(): Overrides {
    const { document, region } = this;
    return new Overrides(this.store, region || document.isUntitled ? undefined : document.uri);
  }

  private forget(): void {
    this.work.abort();
    this.facts.dispose();
    this.shown = {};
  }

  private reread(): Promise<void> {
    this.forget();
    this.facts = new Facts(() => this.text(), this.overrides.keys);
    return this.show(this.mode.kind === 'replay' ? { kind: 'run' } : this.mode);
  }

  private async workOut(signal: AbortSignal, last?: Run): Promise<void> {
    const add = (more: Shown, now = false): void => {
      if (!signal.aborted) this.update({ ...this.shown, ...more }, now);
    };
    const { facts } = this;
    let found: Shown | undefined;
    try {
      const reading = await facts.reading();
      if (signal.aborted) return;
      const { drawing, maze } = reading;
      this.everDrawn ||= !!drawing;
      add({ reading, scene: drawing && sceneOf(drawing) });
      if (!drawing || !maze) return;

      const { mode, plan } = this;
      const question = { facts, reading, drawing, maze, mode, plan, last };
      found = await answer(question, signal, (scene) => add({ scene }, true));
      const { run, playback } = found;
      add(found, run?.status === 'solved');
      const truth = await facts.truth(maze, run);
      add({ truth });
      if (run && !playback && truth.blockage) add({ scene: runScene(drawing, run, truth.blockage) });
    } catch (error) {
      ignoreCancellation(error);
      // Work that the user has cancelled must not begin again at the next keystroke.
      if (!signal.aborted && !found) this.mode = { kind: 'plain' };
    } finally {
      add({ busy: false }, true);
    }
  }

  private update(shown: Shown, now = false): void {
    this.shown = shown;
    if (now) this.publish();
    else this.timer ??= setTimeout(() => this.publish(), GRACE);
  }

  private publish(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.changed(this);
  }
}
