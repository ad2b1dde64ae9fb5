import type { Uri } from 'vscode';
import type { Reading } from '../../core/read/read';
import { isMarkKey, type Keys } from '../../core/read/text/keys';
import type { Problem } from '../../core/read/text/problem';
import { folderOf, type Memory } from './memory';

/** Two files raise the same question when it is about the same symbols. Tile maps each have some of the tiles. */
export const signatureOf = ({ code, args }: Problem): string =>
  code === 'tile-map' || code === 'are-costs' ? code : `${code} ${JSON.stringify(args[0])}`;

/** The part of a choice that fits other files: its symbols, and not its positions. */
export function symbolKeys({ walls, start, goal, costs }: Keys): Keys | undefined {
  const entries = Object.entries({ walls, costs, start, goal }).filter(
    ([, value]) => (typeof value === 'string' && value !== 'last-row') || isMarkKey(value),
  );
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/** Whether a question is about symbols alone, so that one answer can serve many files. */
export const isShareable = ({ code }: Problem): boolean =>
  ['which-wall', 'tile-map', 'unknown-symbols', 'which-ends', 'are-costs'].includes(code);

/** The answers that hold for every file of a folder. */
export class FolderAnswers {
  constructor(
    private readonly memory: Memory,
    private readonly changed: () => void,
  ) {}

  /** The answer to the question that a reading raises, if one has been given. */
  find(file: Uri, { problems, costQuestion }: Reading): { signature: string; keys: Keys } | undefined {
    const question = problems.at(0) ?? costQuestion;
    const signature = question && signatureOf(question);
    const keys = signature && this.memory.get('answers', folderOf(file))?.[signature];
    return keys ? { signature, keys } : undefined;
  }

  /** Without `keys` the answer is forgotten. */
  set(file: Uri, signature: string, keys?: Keys): void {
    const others = Object.entries(this.memory.get('answers', folderOf(file)) ?? {}).filter(
      ([known]) => known !== signature,
    );
    const all = keys ? [...others, [signature, keys] as const] : others;
    this.memory.set('answers', folderOf(file), all.length ? Object.fromEntries(all) : undefined);
    this.changed();
  }
}
