import type { TextEdit } from '../read/text/span';

export type { TextEdit };

export const insertion = (at: number, text: string): TextEdit => ({ from: at, to: at, text });

/** The edits must not overlap. Insertions at one place are made in the order given. */
export function applyEdits(text: string, edits: readonly TextEdit[], from = 0, to = text.length): string {
  const parts: string[] = [];
  let at = from;
  for (const edit of edits.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    parts.push(text.slice(at, edit.from), edit.text);
    at = edit.to;
  }
  return parts.join('') + text.slice(at, to);
}

export const lineEndOf = (text: string): string => /\r*\n|\r/.exec(text.slice(0, 2 ** 20))?.[0] ?? '\n';
