import { type Memento, Uri } from 'vscode';
import type { Keys } from '../../core/read/text/keys';
import type { Label } from '../../core/solve/label';
import type { SolverId } from '../../core/solve/solvers';
import type { Mode } from './mode';
import type { Place } from './place';

/** Keys for one maze of a document. `at` is an offset in that maze, 0 for the first, or -1 for a selection. */
export interface Pinned {
  at: number;
  keys: Keys;
}

/** What the user was looking at, so that it is there again after a reload. */
export interface SavedView {
  place: Place;
  mode: Mode;
  pick?: SolverId;
  seed: number;
  /** The numbers in the cells, where the user has chosen others than the solver's own. */
  label?: Label | 'none';
}

/** What is kept in the workspace for a file, or under `answers` for a folder. */
interface Records {
  /** The keys of the first maze, as version 1 kept them. They become `pinned` at the next change. */
  overrides: Keys;
  pinned: Pinned[];
  /** The pinned keys of a text that has not been saved. */
  unsaved: Pinned[];
  view: SavedView;
  /** A plain text file that has been taken for a maze. */
  isMaze: true;
  /** The keys that answer a question, by its signature. */
  answers: Record<string, Keys>;
}

export const folderOf = (uri: Uri): Uri => Uri.joinPath(uri, '..').with({ fragment: '', query: '' });

export class Memory {
  constructor(private readonly store: Memento) {}

  get<Kind extends keyof Records>(kind: Kind, uri: Uri): Records[Kind] | undefined {
    return this.store.get(`${kind} ${uri.toString()}`);
  }

  set<Kind extends keyof Records>(kind: Kind, uri: Uri, value: Records[Kind] | undefined): void {
    if (JSON.stringify(value) !== JSON.stringify(this.get(kind, uri)))
      void this.store.update(`${kind} ${uri.toString()}`, value);
  }

  /** Takes along what is kept for a file, or for all in a folder. Without `to` it is forgotten. */
  move(from: Uri, to?: Uri): void {
    const old = from.toString();
    for (const key of this.store.keys()) {
      const [kind, uri] = key.split(' ');
      if (uri !== old && !uri.startsWith(`${old}/`)) continue;
      if (to) void this.store.update(`${kind} ${to.toString()}${uri.slice(old.length)}`, this.store.get(key));
      void this.store.update(key, undefined);
    }
  }
}
