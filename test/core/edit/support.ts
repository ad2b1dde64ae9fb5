import assert from 'node:assert/strict';
import { type Draft, settle } from '../../../src/core/edit/change';
import { writeKeys } from '../../../src/core/edit/keys';
import { applyEdits, type TextEdit } from '../../../src/core/edit/text-edit';
import type { Drawing } from '../../../src/core/read/read';
import { finish, type Task } from '../../../src/core/task';
import { readingOf } from './forms';

export const RUNS = Number(process.env.MAZE_RUNS ?? 20);

export function drawingOf(text: string): Drawing {
  const { drawing, problems } = readingOf(text);
  assert.ok(drawing, `${problems[0]?.code} in\n${text}`);
  return drawing;
}

function assertApart(edits: TextEdit[]) {
  const sorted = edits.toSorted((a, b) => a.from - b.from);
  sorted.forEach(({ from, to }, index) => {
    assert.ok(from <= to && from >= (sorted[index - 1]?.to ?? 0), `overlap in ${JSON.stringify(sorted)}`);
  });
}

/** Makes an edit as the editor does: settled, and with its pins written in the same step. */
export function edited(text: string, edit: (drawing: Drawing) => Draft | Task<Draft>) {
  const reading = readingOf(text);
  const made = edit(drawingOf(text));
  const draft = 'edits' in made ? made : finish(made);
  const change = finish(settle(reading, {}, draft));
  assert.ok(change, `no keys can settle\n${applyEdits(text, draft.edits)}\nfrom\n${text}`);
  const edits = [...writeKeys(reading, change.pins), ...change.edits];
  assertApart(edits);
  return { text: applyEdits(text, edits), pins: Object.keys(change.pins) };
}
