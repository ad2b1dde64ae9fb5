import {
  CancellationError,
  type Position,
  Range,
  type TextDocument,
  type TextDocumentChangeEvent,
  type Uri,
  workspace,
} from 'vscode';
import { type Drawing, withCosts } from '../../core/read/read';
import type { Keys } from '../../core/read/text/keys';
import type { Span } from '../../core/read/text/span';
import { runScene, sceneOf } from '../../core/render/views';
import type { Label } from '../../core/solve/label';
import type { Race } from '../../core/solve/race';
import { DEFAULT_SEED, type Plan, type Run } from '../../core/solve/solve';
import { DEFAULT_SOLVER, isSolverId, type SolverId, usesCosts } from '../../core/solve/solvers';
import { ignoreCancellation } from '../driver';
import { answer } from './answer';
import type { FolderAnswers } from './answers';
import { Facts, type KeyedReading } from './facts';
import type { Memory, Pinned, SavedView } from './memory';
import { FIRST, follow, indexAt, offsetIn, type Place } from './place';
import { Remembered } from './remembered';
import { asRun, logOf, type Mode, PLAIN, solversOf, toKeep } from './mode';
import type { Shown } from './shown';

/** Work that ends within this many milliseconds shows only its result, so that typing does not flicker. */
const GRACE = 50;

const MOST_NUMBERED = 50;

export const fileName = ({ path }: Uri): string => path.slice(path.lastIndexOf('/') + 1);

/** A half-made edit may shorten a race, and must not cost it its place. One that was seen to its end stays there. */
function stepToKeep({ at, steps }: Race, kept?: number): number {
  if (kept !== undefined && Math.min(kept, steps) === at) return kept;
  return at < steps ? at : Infinity;
}

/** The one owner of a document's mazes and of which is current. Everything that the user sees is a view of `shown`. */
export class Session {
  /** The last trace of the user's that was shown, which may take part in a race. */
  log?: string;
  private readonly remembered: Remembered;
  private view: SavedView;
  private state: { facts: Facts; shown: Shown; settled: Promise<void> };
  /** The last answer for the current maze, and a choice that is being tried on it. */
  private before?: KeyedReading;
  private trial?: Keys;
  private queue: Promise<unknown> = Promise.resolve();
  private work = new AbortController();
  private timer?: ReturnType<typeof setTimeout>;
  private isEnded = false;

  constructor(
    readonly document: TextDocument,
    private readonly memory: Memory,
    readonly answers: FolderAnswers,
    private readonly changed: (session: Session) => void,
    place?: Place,
  ) {
    const view = memory.get('view', document.uri) ?? { place: FIRST, mode: PLAIN, seed: DEFAULT_SEED };
    this.view = { ...view, place: place ?? view.place };
    this.remembered = new Remembered(memory, document);
    this.state = { facts: this.newFacts(), shown: {}, settled: Promise.resolve() };
  }

  get shown(): Shown {
    return this.state.shown;
  }

  get facts(): Facts {
    return this.state.facts;
  }

  /** Resolves when what was last asked for is all shown, or has been overtaken. */
  get settled(): Promise<void> {
    return this.state.settled;
  }

  get mode(): Mode {
    return this.view.mode;
  }

  get place(): Place {
    return this.view.place;
  }

  get ended(): boolean {
    return this.isEnded;
  }

  get name(): string {
    return fileName(this.document.uri);
  }

  /** The pick made for this document wins, then its key, then the setting. */
  get plan(): Plan {
    return this.planFor(this.shown.reading?.keys);
  }

  /** The lanes of a race are compared, so they have one kind of number. */
  labelFor(runs: readonly Run[]): Label | undefined {
    const label = this.view.label ?? ((runs.length === 1 && runs[0].source.label) || 'order');
    return label === 'none' ? undefined : label;
  }

  /** On a slide, the numbers of a large maze would be specks. They are left out unless the user has asked for them. */
  exportLabelFor(runs: readonly Run[]): Label | undefined {
    const { rows, cols } = runs[0].maze.grid;
    return this.view.label || Math.max(rows, cols) <= MOST_NUMBERED ? this.labelFor(runs) : undefined;
  }

  setLabel(label: Label | 'none'): void {
    this.setView({ label });
    this.publish();
  }

  /** The reading of the current maze as it stands when this resolves, whatever is typed meanwhile. */
  async reading(): Promise<KeyedReading> {
    const { facts } = this;
    const reading = await facts.reading().catch(ignoreCancellation);
    if (facts !== this.facts) return this.reading();
    if (!reading || this.ended) throw new CancellationError();
    return reading;
  }

  /** Offsets count from the start of the text that is read, which is not the document's in a selection. */
  offsetAt(position: Position): number {
    return this.document.offsetAt(position) - (this.place.selection?.from ?? 0);
  }

  rangeOf({ from, to }: Span): Range {
    const origin = this.place.selection?.from ?? 0;
    return new Range(this.document.positionAt(origin + from), this.document.positionAt(origin + to));
  }

  cellAt({ grid, layout }: Drawing, position: Position): number | undefined {
    const spot = layout.cellAt(this.offsetAt(position));
    return spot && grid.at(spot.y, spot.x);
  }

  cellRange({ grid, layout }: Drawing, cell: number): Range {
    return this.rangeOf(layout.spanOf(grid.y(cell), grid.x(cell)));
  }

  show(mode = this.mode, choices: Partial<Pick<SavedView, 'pick' | 'seed'>> = {}): Promise<void> {
    if (this.ended) return this.settled;
    const { reading, solvability, run, others } = this.shown;
    this.work.abort();
    this.work = new AbortController();
    this.setView({ mode, ...choices });
    this.log = logOf(mode) ?? this.log;
    this.update({
      reading,
      solvability,
      others,
      scene: reading?.drawing && sceneOf(reading.drawing),
      busy: true,
    });
    return (this.state.settled = this.workOut(this.work.signal, run));
  }

  /** Makes another maze of the document the current one. */
  turnTo(place: Place): void {
    this.setView({ place, mode: PLAIN });
    void this.readAfresh();
  }

  /** Shows the maze as it would be with some keys, or without `keys` as it is. */
  tryOut(keys?: Keys): Promise<void> {
    this.trial = keys;
    return this.readAfresh();
  }

  /**
   * Runs a command once those before it have landed. A key that is held down, or a quick second stroke, would
   * otherwise be worked out on a text that is about to change, and be lost.
   */
  inTurn(run: () => Promise<void>): Promise<void> {
    const done = this.queue.then(run);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** Makes an edit, and gives a maze other keys to remember, as one step for undo. `edit` tells whether it made one. */
  async act(edit: () => Thenable<boolean>, { mazes, index }: KeyedReading, keys?: Keys): Promise<void> {
    const at = this.place.selection ? -1 : offsetIn(mazes, index);
    const isOther = (pinned: Pinned): boolean =>
      at < 0 || pinned.at < 0 ? pinned.at !== at : indexAt(mazes, pinned.at) !== index;
    const kept = this.remembered.pinned.map(isOther);
    const own = keys && Object.keys(keys).length ? [{ at, keys }] : [];
    await this.remembered.act(
      edit,
      keys && ((pinned) => [...pinned.filter((_, entry) => kept[entry]), ...own]),
    );
    await this.readAfresh();
  }

  /** Whether the next undo or redo is of remembered keys alone, which the editor knows nothing of. */
  awaits(action: 'undo' | 'redo'): boolean {
    return this.remembered.isNext(action);
  }

  take(action: 'undo' | 'redo'): Promise<void> {
    if (this.awaits(action)) this.remembered.take(action);
    return this.readAfresh();
  }

  edited(event: TextDocumentChangeEvent): void {
    const { contentChanges, reason, document } = event;
    if (contentChanges.length === 0) {
      if (!document.isDirty && this.remembered.becameClean()) void this.readAfresh();
      return;
    }
    this.remembered.edited(event);
    const place = follow(this.place, contentChanges);
    if (!place) return this.turnTo(FIRST);
    this.setView({ place });
    // A paste over most of the text is another maze, and an undo goes back to an earlier one.
    const replaced = contentChanges.reduce((sum, { rangeLength }) => sum + rangeLength, 0);
    const isTyping = reason === undefined && replaced <= (this.before?.text.length ?? 0) / 2;
    void (isTyping || this.before?.held ? this.reread() : this.readAfresh());
  }

  saved(): void {
    if (this.remembered.wasSaved()) void this.readAfresh();
  }

  /** Reads again without holding to the last answer. */
  readAfresh(): Promise<void> {
    this.before = undefined;
    return this.reread();
  }

  /** When the user `isDone` with the document, and not only the window, what was shown is forgotten too. */
  dispose(isDone = false): void {
    this.isEnded = true;
    clearTimeout(this.timer);
    this.forget();
    if (!isDone) return;
    this.remembered.discard();
    this.memory.set('view', this.document.uri, undefined);
  }

  private planFor(keys?: Keys): Plan {
    const setting = workspace.getConfiguration('maze', this.document).get('solver');
    const solver: SolverId =
      this.view.pick ?? keys?.solver ?? (isSolverId(setting) ? setting : DEFAULT_SOLVER);
    return { solver, order: keys?.order, seed: this.view.seed };
  }

  private setView(change: Partial<SavedView>): void {
    const view = (this.view = { ...this.view, ...change });
    const mode = toKeep(view.mode);
    const isUsual =
      this.document.languageId === 'maze' &&
      mode.kind === 'plain' &&
      !view.pick &&
      !view.label &&
      !view.place.at &&
      !view.place.selection;
    this.memory.set('view', this.document.uri, isUsual ? undefined : { ...view, mode });
  }

  private newFacts(): Facts {
    const { document, place, trial, before } = this;
    const { selection } = place;
    return new Facts({
      text: () => document.getText(selection && this.rangeOf({ from: 0, to: selection.to - selection.from })),
      pinned: this.remembered.pinned,
      answerTo: (reading) => this.answers.find(document.uri, reading),
      ...{ place, trial, before },
    });
  }

  private forget(): void {
    this.work.abort();
    this.facts.dispose();
    this.state.shown = {};
  }

  private reread(): Promise<void> {
    const { mode } = this;
    const race = this.shown.playback?.race;
    this.forget();
    this.state.facts = this.newFacts();
    if (mode.kind === 'race' && race) return this.show({ ...mode, at: stepToKeep(race, mode.at) });
    return this.show(mode.kind === 'replay' ? asRun(mode) : mode);
  }

  private async workOut(signal: AbortSignal, last?: Run): Promise<void> {
    const add = (more: Shown, now = false): void => {
      if (!signal.aborted) this.update({ ...this.shown, ...more }, now);
    };
    const { facts, mode } = this;
    let isAnswered = false;
    try {
      const read = await facts.reading();
      if (signal.aborted) return;
      if (read.maze && !this.trial) this.before = read;
      const plan = this.planFor(read.keys);
      const reading = solversOf(mode, plan.solver).some(usesCosts) ? withCosts(read) : read;
      const { drawing, maze } = reading;
      add({ reading, scene: drawing && sceneOf(drawing), ...(maze ? {} : { solvability: undefined }) });
      if (drawing && maze) {
        const found = await answer({ facts, reading, drawing, maze, mode, plan, last }, signal, (scenes) =>
          add(scenes, true),
        );
        const { run, playback } = found;
        isAnswered = true;
        add(found, run?.status === 'solved');
        const solvability = await facts.solvability(maze, run);
        add({ solvability });
        if (run && !playback && solvability.blockage)
          add({ scene: runScene(drawing, run, solvability.blockage) });
      }
      add({ others: await facts.others() });
    } catch (error) {
      ignoreCancellation(error);
      // Work that the user has cancelled must not begin again at the next keystroke.
      if (!signal.aborted && !isAnswered) this.setView({ mode: PLAIN });
    } finally {
      add({ busy: false }, true);
    }
  }

  private update(shown: Shown, now = false): void {
    this.state.shown = shown;
    if (now) this.publish();
    else this.timer ??= setTimeout(() => this.publish(), GRACE);
  }

  private publish(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.changed(this);
  }
}
