import { type TextDocument, type TextDocumentChangeEvent, TextDocumentChangeReason } from 'vscode';
import type { Memory, Pinned } from './memory';
import { followOffset } from './place';

/** One action that changed the remembered keys, or may be undone on the way to one. */
interface Step {
  before: State;
  after: State;
  /** The editor's own undo knows nothing of it. */
  isOffStack: boolean;
}

interface State {
  text: number;
  pinned: readonly Pinned[];
}

/** The editor tells that a document is clean, and within this many milliseconds that it was saved. */
const SAVE_NOTICE = 2000;

/** Tells one text from another without keeping it. */
function fingerprint(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

/**
 * The keys that are kept beside a file and not in it. They behave as if they were in it: undo and redo take them
 * along step by step, saving keeps them, and discarding the text discards them.
 */
export class Remembered {
  private current: readonly Pinned[];
  private readonly done: Step[] = [];
  private readonly undone: Step[] = [];
  /** The text before the last change, while there are steps to match it with. */
  private text?: number;
  /** What was dropped when the document became clean, in case that was a save. */
  private dropped?: { version: number; time: number; pinned: readonly Pinned[] };
  private isActing = false;

  constructor(
    private readonly memory: Memory,
    private readonly document: TextDocument,
  ) {
    this.current = (document.isDirty ? memory.get('unsaved', document.uri) : undefined) ?? this.saved();
  }

  get pinned(): readonly Pinned[] {
    return this.current;
  }

  /** Whether the next undo or redo is one that the editor would miss. */
  isNext(action: 'undo' | 'redo'): boolean {
    const step = (action === 'undo' ? this.done : this.undone).at(-1);
    return !!step?.isOffStack && step.after.text === this.text;
  }

  /** Makes an edit and a change of the keys one step. `edit` tells whether it changed the editor's undo stack. */
  async act(edit: () => Thenable<boolean>, change?: (pinned: readonly Pinned[]) => Pinned[]): Promise<void> {
    if (!change && this.done.length === 0) return void (await edit());
    const before = this.state();
    this.isActing = true;
    const isOffStack = !(await Promise.resolve(edit()).finally(() => (this.isActing = false)));
    this.set(change?.(this.current) ?? this.current, isOffStack && !this.document.isDirty);
    this.done.push({ before, after: this.state(), isOffStack });
    this.undone.length = 0;
  }

  /** Undoes or redoes the last step. */
  take(action: 'undo' | 'redo'): void {
    const [from, to] = action === 'undo' ? [this.done, this.undone] : [this.undone, this.done];
    const [step] = from.splice(-1);
    to.push(step);
    this.set(
      (action === 'undo' ? step.before : step.after).pinned,
      step.isOffStack && !this.document.isDirty,
    );
  }

  edited({ contentChanges, reason }: TextDocumentChangeEvent): void {
    this.set(
      this.current.map(({ at, keys }) => ({ at: followOffset(at, contentChanges), keys })),
      false,
    );
    if (this.isActing || this.done.length + this.undone.length === 0) return;
    if (reason === undefined) this.undone.length = 0;
    const [was, now] = [this.text, this.state().text];
    const isUndo = reason === TextDocumentChangeReason.Undo;
    // An undo from a menu goes past the steps that the editor knows nothing of, so they go with it.
    while (isUndo && this.done.at(-1)?.isOffStack && this.done.at(-1)?.after.text === was) this.take('undo');
    const step = (isUndo ? this.done : this.undone).at(-1);
    const [from, to] = isUndo ? [step?.after, step?.before] : [step?.before, step?.after];
    if (from && from.text === was && to?.text === now) this.take(isUndo ? 'undo' : 'redo');
  }

  /** The text is the file's again, by a revert, an undo or a save. Tells whether that changes the keys. */
  becameClean(): boolean {
    const [pinned, saved] = [this.current, this.saved()];
    const { version } = this.document;
    if (this.dropped?.version !== version) this.dropped = { version, pinned, time: Date.now() };
    this.set(saved, false);
    return JSON.stringify(pinned) !== JSON.stringify(saved);
  }

  /** Tells whether that changes the keys. */
  wasSaved(): boolean {
    const { dropped } = this;
    const pinned =
      dropped?.version === this.document.version && Date.now() - dropped.time < SAVE_NOTICE
        ? dropped.pinned
        : this.current;
    this.dropped = undefined;
    const isChanged = JSON.stringify(pinned) !== JSON.stringify(this.current);
    this.set(pinned, true);
    return isChanged;
  }

  /** The document has been closed, so what was not saved is gone. */
  discard(): void {
    this.memory.set('unsaved', this.document.uri, undefined);
  }

  private state(): State {
    return { text: (this.text = fingerprint(this.document.getText())), pinned: this.current };
  }

  private saved(): Pinned[] {
    const [pinned, keys] = [
      this.memory.get('pinned', this.document.uri),
      this.memory.get('overrides', this.document.uri),
    ];
    return pinned ?? (keys ? [{ at: 0, keys }] : []);
  }

  /** `isSaved` if they go with the text of the file. */
  private set(pinned: readonly Pinned[], isSaved: boolean): void {
    const { memory, document } = this;
    this.current = pinned;
    if (document.isUntitled) return;
    const value = pinned.length || this.saved().length ? [...pinned] : undefined;
    memory.set('unsaved', document.uri, isSaved ? undefined : value);
    if (!isSaved) return;
    memory.set('pinned', document.uri, pinned.length ? value : undefined);
    memory.set('overrides', document.uri, undefined);
  }
}
