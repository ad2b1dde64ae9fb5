import type { Memento, Uri } from 'vscode';
import type { Keys } from '../../core/read/keys';

const keyOf = (uri: Uri): string => `overrides ${uri.toString()}`;

/** Tells one state of a document from another without keeping its text. */
export function fingerprint(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

/** Keys for a file that another program loads, remembered beside it and never written into it. */
export class Overrides {
  keys: Keys;
  /** What they were before and after each edit that changed them, so that undo and redo take them along. */
  private readonly history = new Map<number, Keys>();

  /** Without a `uri` they are forgotten with the document. */
  constructor(
    private readonly store: Memento,
    private readonly uri?: Uri,
  ) {
    this.keys = (uri && store.get<Keys>(keyOf(uri))) ?? {};
  }

  static async move(store: Memento, from: Uri, to?: Uri): Promise<void> {
    const keys = store.get<Keys>(keyOf(from));
    if (!keys) return;
    await Promise.all([to && store.update(keyOf(to), keys), store.update(keyOf(from), undefined)]);
  }

  get isEmpty(): boolean {
    return Object.keys(this.keys).length === 0;
  }

  set(keys: Keys, edit?: { before: number; after: number }): void {
    if (edit) this.history.set(edit.before, this.keys).set(edit.after, keys);
    else this.history.clear();
    this.save(keys);
  }

  rewind(text: () => string): void {
    const keys = this.history.size > 0 && this.history.get(fingerprint(text()));
    if (keys) this.save(keys);
  }

  private save(keys: Keys): void {
    this.keys = keys;
    if (this.uri) void this.store.update(keyOf(this.uri), this.isEmpty ? undefined : keys);
  }
}
