import { type Command, commands, workspace, WorkspaceEdit } from 'vscode';
import { type Change, type Draft, settle } from '../../core/edit/change';
import { writeKeys } from '../../core/edit/keys';
import { applyEdits, type TextEdit } from '../../core/edit/text-edit';
import { KEY_NAMES, type KeyName, type Keys } from '../../core/read/keys';
import type { Task } from '../../core/task';
import { drive } from '../driver';
import { fingerprint } from '../state/overrides';
import type { Session } from '../state/session';
import { t } from '../translate';
import { refuse } from './register';
import { editorOf, type Target } from './target';

/** Past this many, the editor takes one replacement far sooner than the edits one by one. */
const MOST_EDITS = 5000;

/** Whether a key belongs in this text. Other programs load the other files, and a key would break them. */
function takesKey({ session: { document, region }, reading }: Target, name: KeyName): boolean {
  const isOwn = region
    ? document.languageId === 'markdown'
    : document.isUntitled || /\.maze$/i.test(document.uri.path);
  // JSON has no room for a key's line, and only `walls` can be written as a field.
  return isOwn && (reading.form !== 'json' || name === 'walls');
}

/** Whether all these keys would be written, and none remembered. */
export const takesKeys = (target: Target, pins: Keys): boolean =>
  Object.keys(sortPins(target, pins).remembered).length === 0;

/** A key stays where it is already: among the overrides, or in the text. */
function sortPins(target: Target, pins: Keys): Record<'written' | 'remembered', Keys> {
  const sorted = { written: {}, remembered: {} };
  for (const name of KEY_NAMES.filter((name) => pins[name] !== undefined)) {
    const isWritten =
      !(name in target.session.overrides.keys) && (takesKey(target, name) || name in target.reading.places);
    Object.assign(isWritten ? sorted.written : sorted.remembered, { [name]: pins[name] });
  }
  return sorted;
}

/** A change as one edit, and a command for the keys that are to be remembered instead of written. */
export function prepare(
  target: Target,
  { edits, pins }: Change,
): { edit?: WorkspaceEdit; command?: Command } {
  const { session, reading } = target;
  const { written, remembered } = sortPins(target, pins);
  const all = [...writeKeys(reading, written), ...edits];
  const edit = new WorkspaceEdit();
  for (const one of all.length > MOST_EDITS ? [merged(reading.text, all)] : all) {
    edit.replace(session.document.uri, session.rangeOf(one), one.text);
  }
  const remember = (): Command => ({
    title: '',
    command: 'maze.remember',
    arguments: [session.document.uri, remembered, all.length ? fingerprint(reading.text) : undefined],
  });
  return {
    edit: all.length ? edit : undefined,
    command: Object.keys(remembered).length ? remember() : undefined,
  };
}

function merged(text: string, edits: TextEdit[]): TextEdit {
  const from = edits.reduce((least, edit) => Math.min(least, edit.from), Infinity);
  const to = edits.reduce((most, edit) => Math.max(most, edit.to), 0);
  return { from, to, text: applyEdits(text, edits, from, to) };
}

/** An edit through the workspace would push each cursor past its cell, so that Toggle Wall could not be repeated. */
function write(session: Session, edit: WorkspaceEdit): Thenable<boolean> {
  const written = editorOf(session)?.edit((builder) => {
    for (const { range, newText } of edit.get(session.document.uri)) {
      if (range.isEmpty) builder.insert(range.start, newText);
      else builder.replace(range, newText);
    }
  });
  return written ?? workspace.applyEdit(edit);
}

export async function apply(target: Target, change: Change): Promise<void> {
  const { edit, command } = prepare(target, change);
  if (edit && !(await write(target.session, edit))) refuse(t('The document could not be edited.'));
  if (command) await commands.executeCommand(command.command, ...(command.arguments as unknown[]));
}

/** Works an edit out. A keystroke meanwhile cancels it, as its offsets would no longer hold. */
export function work({ session, reading }: Target, draft: Draft | Task<Draft>): Promise<Change | undefined> {
  function* task(): Task<Change | undefined> {
    return yield* settle(reading, session.overrides.keys, 'edits' in draft ? draft : yield* draft);
  }
  return drive(task(), session.facts.signal, t('Editing the maze'));
}

export async function edit(target: Target, draft: Draft | Task<Draft>): Promise<void> {
  const change = await work(target, draft);
  if (!change)
    refuse(t('The way this file is written cannot hold that change. Convert it to a # grid first.'));
  await apply(target, change);
}
