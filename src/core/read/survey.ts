import { isLong, type Task } from '../task';
import { FILE_FORMS } from './forms/file-forms';
import type { Found } from './forms/form';
import { sheetOf } from './forms/row-forms';
import { assignedEndpoints } from './locate/assignments';
import type { Block } from './locate/block';
import { drawingsIn } from './locate/drawings';
import { type Fence, fencesIn } from './locate/fences';
import { refuseData, refuseForeign } from './locate/foreign';
import { mazesInCode } from './locate/literals';
import { ownRectangle } from './locate/own';
import { KEY_LINE, type KeyLines, takeKeys } from './text/key-lines';
import type { Keys } from './text/keys';
import { type Lines, splitLines } from './text/lines';
import { type Problem, problem, problemIn, refuse } from './text/problem';
import type { Span } from './text/span';

export const MAX_CHARACTERS = 2 ** 27;

// eslint-disable-next-line no-control-regex -- no text file holds these
const CONTROL = /[\0-\x08\x0e-\x19]/;
/** A file that is not text shows it within this many characters. */
const SNIFF = 4096;

/** A stretch of a document with keys of its own: all of it, or a fence of Markdown. */
export interface Part {
  keyLines: KeyLines;
  fence?: Fence;
  /** What is no maze in it is a program or data, and not notes. */
  isCode?: boolean;
  mazes: Found[];
  /** Why it has no maze. */
  refusal?: Problem;
}

/** Where the mazes of a document are. */
export interface Survey {
  text: string;
  lines: Lines;
  /** There is always one. It has nothing found if the document cannot be read. */
  mazes: { span: Span; part: Part; found?: Found }[];
}

export function* survey(text: string, overrides: Keys = {}): Task<Survey> {
  const fault =
    text.length > MAX_CHARACTERS
      ? problem('too-long', { from: 0, to: 0 }, MAX_CHARACTERS)
      : CONTROL.test(text.slice(0, SNIFF))
        ? problem('binary', { from: 0, to: 0 })
        : undefined;
  const lines = yield* splitLines(fault ? '' : text);
  const parts: Part[] = [];
  if (isLong(text)) yield 0;
  for (const fence of yield* fencesIn(lines)) {
    const part = { ...(yield* partOf(fence.lines, overrides, !fence.isMaze)), fence };
    if (fence.isMaze || part.mazes.length) parts.push(part);
  }
  // Where some fences say that they are mazes, the others are output or code.
  const meant = parts.some(({ fence }) => fence?.isMaze) ? parts.filter(({ fence }) => fence?.isMaze) : parts;
  if (meant.length === 0) meant.push(yield* partOf(lines, overrides, false));
  if (fault) meant[0].refusal = fault;
  const mazes: Survey['mazes'] = [];
  for (const part of meant) {
    const { fence, mazes: all } = part;
    if (all.length === 0) mazes.push({ span: fence?.span ?? lines.whole, part });
    for (const found of all)
      mazes.push({ span: (all.length === 1 && fence?.span) || found.span, part, found });
  }
  return { text, lines, mazes };
}

function* partOf(lines: Lines, overrides: Keys, isAmongWords: boolean): Task<Part> {
  const keyLines = yield* takeKeys(lines);
  const { rest } = keyLines;
  if (isLong(lines.content)) yield 0;
  const own = ownRectangle(rest);
  if (own) return { keyLines, mazes: [foundIn(own)] };
  // One who gives walls or a start has said that this is a maze, whatever it looks like.
  const isSure = !isAmongWords && [keyLines.keys, overrides].some(({ walls, start }) => walls ?? start);
  try {
    // No other kind of file begins with a wall and holds no bracket or quote.
    const isDrawing =
      rest.head(0).startsWith('###') && !/[[{("'`]/.test(rest.head(rest.count >> 1) + rest.head(1));
    const filled = isDrawing ? rest : trimmed(rest);
    for (const form of isDrawing ? [] : FILE_FORMS) {
      const mazes = yield* form.propose(filled);
      if (mazes) return { keyLines, mazes, isCode: rest.content.includes('{') };
    }
    const literals = yield* mazesInCode(rest);
    if (literals.length)
      return {
        keyLines: yield* takeKeys(yield* keysRound(lines)),
        mazes: literals.map(foundIn),
        isCode: true,
      };

    if (isLong(rest.content)) yield 0;
    if (!isSure && !isDrawing) refuseForeign(rest);
    const blocks = yield* drawingsIn(rest, isSure, isAmongWords);
    if (blocks.length === 0) refuse(/\S/.test(rest.content) ? 'no-grid' : 'empty', rest.first);
    if (!isSure) refuseData(blocks[0], rest);
    const [{ span, stated }] = blocks;
    const beside = [
      { from: rest.whole.from, to: span.from },
      { from: span.to, to: rest.whole.to },
    ].filter(({ from, to }) => to - from > 6);
    if (blocks.length === 1 && beside.length)
      stated.numbered = assignedEndpoints(
        lines.text,
        beside.flatMap((outside) => notesIn(rest, outside)),
      );
    return { keyLines, mazes: blocks.map(foundIn) };
  } catch (error) {
    return { keyLines, mazes: [], refusal: problemIn(error) };
  }
}

const foundIn = (block: Block): Found => ({ span: block.span, sheet: (keys) => sheetOf(block, keys) });

/** The first lines in a span, which hold no key or comment. */
const notesIn = (lines: Lines, span: Span): Span[] => {
  const some = lines.within(span).slice(0, 60);
  return Array.from(some.starts, (_, index) => some.span(index)).filter(({ from, to }) => to - from > 6);
};

function trimmed(lines: Lines): Lines {
  let first = 0;
  while (first < lines.count - 1 && lines.isBlank(first)) first++;
  return lines.slice(first);
}

/** In a program `start: [0, 0],` is a field. Our keys stand only above and below all of it. */
function* keysRound(lines: Lines): Task<Lines> {
  const isOurs = (index: number): boolean =>
    KEY_LINE.test(lines.head(index)) || /^\s*(\/\/|$)/.test(lines.head(index));
  let [top, bottom] = [0, lines.count];
  while (top < bottom && isOurs(top)) top++;
  while (top < bottom && isOurs(bottom - 1)) bottom--;
  return yield* lines.filter((index) => index < top || index >= bottom);
}
