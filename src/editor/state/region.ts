import { Position, type TextDocument, type TextDocumentContentChangeEvent } from 'vscode';
import type { Span } from '../../core/read/problem';

const FENCE = /^\s*(`{3,}|~{3,})\s*([^\s`]*)/;

/** The inside of the fenced `maze` block at a line of a Markdown document. */
export function fencedMaze(document: TextDocument, line: number): Span | undefined {
  let open: { line: number; fence: string; language: string } | undefined;
  for (let index = 0; index < document.lineCount && (index <= line || open); index++) {
    const [, fence, language] = FENCE.exec(document.lineAt(index).text) ?? [];
    if (!fence) continue;
    if (!open) open = { line: index, fence, language };
    else if (fence.startsWith(open.fence) && !language) {
      const [from, to] = [open.line + 1, index].map((at) => document.offsetAt(new Position(at, 0)));
      if (index >= line) return open.language.toLowerCase() === 'maze' ? { from, to } : undefined;
      open = undefined;
    }
  }
  return undefined;
}

/**
 * Where a region is after some changes, which come last first. Typing at either end of it goes inside. A change
 * that reaches across an end, or takes all of it, leaves no region.
 */
export function follow(region: Span, changes: readonly TextDocumentContentChangeEvent[]): Span | undefined {
  let { from, to } = region;
  for (const { rangeOffset: start, rangeLength, text } of changes) {
    const end = start + rangeLength;
    const growth = text.length - rangeLength;
    if (from <= start && end <= to) to += growth;
    else if (end <= from) [from, to] = [from + growth, to + growth];
    else if (start < to) return undefined;
  }
  return from < to ? { from, to } : undefined;
}
