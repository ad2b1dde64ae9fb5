import type { TextDocumentContentChangeEvent } from 'vscode';
import type { Span } from '../../core/read/text/span';

/** Which maze of a document: the one at an offset, or a selection that the reader would not have found. */
export interface Place {
  at: number;
  selection?: Span;
}

type Mazes = readonly { span: Span }[];
type Changes = readonly TextDocumentContentChangeEvent[];

export const FIRST: Place = { at: 0 };

/** The maze that holds an offset, or -1. Offset 0 always means the first. */
export const indexAt = (mazes: Mazes, at: number): number =>
  at === 0 ? 0 : mazes.findIndex(({ span }) => span.from <= at && at <= span.to);

/** The maze that holds an offset, or else the last one before it. */
export const indexNear = (mazes: Mazes, at: number): number =>
  Math.max(
    0,
    mazes.findLastIndex(({ span }) => span.from <= at),
  );

/** An offset that stays in a maze through the edits round it and at its ends. */
export const offsetIn = (mazes: Mazes, index: number): number =>
  mazes.length === 1 ? 0 : (mazes[index].span.from + mazes[index].span.to + 1) >> 1;

/** Where an offset is after some changes, which come last first. */
export const followOffset = (at: number, changes: Changes): number =>
  changes.reduce((now, { rangeOffset, rangeLength, text }) => {
    if (now <= rangeOffset) return now;
    return now >= rangeOffset + rangeLength
      ? now + text.length - rangeLength
      : Math.min(now, rangeOffset + text.length);
  }, at);

/** Typing at either end of a selection goes inside it. A change that reaches across an end, or takes it all, leaves none. */
export function follow({ at, selection }: Place, changes: Changes): Place | undefined {
  if (!selection) return { at: followOffset(at, changes) };
  let { from, to } = selection;
  for (const { rangeOffset: start, rangeLength, text } of changes) {
    const end = start + rangeLength;
    const growth = text.length - rangeLength;
    if (from <= start && end <= to) to += growth;
    else if (end <= from) [from, to] = [from + growth, to + growth];
    else if (start < to) return undefined;
  }
  return from < to ? { at, selection: { from, to } } : undefined;
}
