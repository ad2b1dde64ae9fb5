import type { Memento, Uri } from 'vscode';
import type { Keys } from '../../core/read/keys';

const keyOf = (uri: Uri): string => `overrides ${uri.toString()}`;

/** Tells one state of a document from another without keeping its text. */
export function fingerprint(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

/** The fingerprints of a text before and after an edit. */
export interface Revision {
  before: number;
  after: number;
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

  /** Takes along what is remembered for a file, or for all in a folder. Without `to` it is forgotten. */
  static move(store: Memento, from: Uri, to?: Uri): void {
    const old = keyOf(from);
    for (const key of store.keys().filter((key) => key === old || key.startsWith(`${old}/`))) {
      if (to) void store.update(keyOf(to) + key.slice(old.length), store.get(key));
      void store.update(key, undefined);
    }
  }

  get isEmpty(): boolean {
    return Object.keys(this.keys).length === 0;
  }

  set(keys: Keys, edit?: Revision): void {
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
