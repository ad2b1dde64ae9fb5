import { CancellationError, commands, type TextEditorEdit, window, workspace, WorkspaceEdit } from 'vscode';
import { type Change, type Draft, settle } from '../../core/edit/change';
import { writeKey } from '../../core/edit/keys';
import { applyEdits, type TextEdit } from '../../core/edit/text-edit';
import { type KeyName, type Keys, spellKeys } from '../../core/read/text/keys';
import type { Task } from '../../core/task';
import { flagsOf } from '../../core/words/flags';
import { drive } from '../driver';
import { outsideKeys } from '../state/facts';
import type { Session } from '../state/session';
import { t } from '../translate';
import { notify, refuse } from './register';
import { editorOf, type Target } from './target';

/** Past this many, the editor takes one replacement far sooner than the edits one by one. */
const MOST_EDITS = 5000;

/**
 * The edit that writes a key, if it belongs in this text. Other programs load other files, and a key would break
 * them. A position at the top of a file would hold for all of its mazes.
 */
function editFor(
  { session: { document, place }, reading }: Target,
  name: KeyName,
  value: string,
): TextEdit[] | undefined {
  const { fence, mazes, places, remembered } = reading;
  const isOwn = fence
    ? fence.isMaze
    : !place.selection && mazes.length === 1 && (document.isUntitled || /\.maze$/i.test(document.uri.path));
  return !(name in remembered) && (isOwn || name in places) ? writeKey(reading, name, value) : undefined;
}

/** Whether all these keys would be written, and none remembered. */
export const takesKeys = (target: Target, pins: Keys): boolean =>
  spellKeys(pins).every(([name, value]) => editFor(target, name, value));

/** The one way to change a maze: its text, the keys in it and the keys remembered for it, as one step for undo. */
export async function apply(target: Target, { edits, pins }: Change): Promise<void> {
  const { session, reading } = target;
  const written: TextEdit[] = [];
  const unwritten: Keys = {};
  for (const [name, value] of spellKeys(pins)) {
    const edit = editFor(target, name, value);
    if (edit) written.push(...edit);
    else Object.assign(unwritten, { [name]: pins[name] });
  }
  const isRemembering = Object.keys(unwritten).length > 0;
  const remembered = { ...reading.remembered, ...unwritten };
  await change(target, [...written, ...edits], isRemembering ? remembered : undefined);
  if (edits.length && Object.keys(unwritten).some((name) => !(name in reading.remembered)))
    notify(
      'showWarningMessage',
      t(
        '{0} no longer says this by itself. It is remembered here; in a terminal, add {1}',
        session.name,
        flagsOf(remembered),
      ),
    );
}

export const forget = (target: Target): Promise<void> => change(target, [], {});

function change({ session, reading }: Target, edits: TextEdit[], keys?: Keys): Promise<void> {
  const all = edits.length > MOST_EDITS ? [merged(reading.text, edits)] : edits;
  return session.act(
    async () =>
      all.length
        ? (await write(session, all)) || refuse(t('The document could not be edited.'))
        : !!keys && markUndoStop(session, reading.text),
    reading,
    keys,
  );
}

/**
 * Where there are edits to undo, a change of keys alone writes one character over itself, so that it has its place
 * among them. A file that has not been edited is left as it is.
 */
async function markUndoStop(session: Session, text: string): Promise<boolean> {
  const from = text.search(/[ -~]/);
  const { version } = session.document;
  if (version > 1 && from >= 0)
    await editorOf(session)?.edit((builder) =>
      builder.replace(session.rangeOf({ from, to: from + 1 }), text[from]),
    );
  return session.document.version > version;
}

function merged(text: string, edits: TextEdit[]): TextEdit {
  const from = edits.reduce((least, edit) => Math.min(least, edit.from), Infinity);
  const to = edits.reduce((most, edit) => Math.max(most, edit.to), 0);
  return { from, to, text: applyEdits(text, edits, from, to) };
}

/** An edit through the workspace would push each cursor past its cell, so that Toggle Wall could not be repeated. */
async function write(session: Session, edits: TextEdit[]): Promise<boolean> {
  const ranges = edits.map((edit) => session.rangeOf(edit));
  const { document } = session;
  const { version } = document;
  const fill = (builder: TextEditorEdit): void =>
    ranges.forEach((range, index) =>
      range.isEmpty
        ? builder.insert(range.start, edits[index].text)
        : builder.replace(range, edits[index].text),
    );
  // The editor may have been closed a moment ago.
  if (
    await editorOf(session)
      ?.edit(fill)
      .then(undefined, () => false)
  )
    return true;
  const edit = new WorkspaceEdit();
  ranges.forEach((range, index) => edit.replace(document.uri, range, edits[index].text));
  return document.version === version && workspace.applyEdit(edit);
}

/** Works an edit out. A keystroke meanwhile cancels it, as its offsets would no longer hold. */
export function work({ session, reading }: Target, draft: Draft | Task<Draft>): Promise<Change | undefined> {
  function* task(): Task<Change | undefined> {
    return yield* settle(reading, outsideKeys(reading), 'edits' in draft ? draft : yield* draft);
  }
  return drive(task(), session.facts.signal, t('Editing the maze'));
}

export async function edit(target: Target, draft: Draft | Task<Draft>): Promise<void> {
  await apply(target, (await work(target, draft)) ?? offerConversion(target));
}

export function offerConversion({ session }: Target): never {
  void window
    .showWarningMessage(
      t(
        'The way this file is written cannot hold that change. Convert it to a # grid or to thin walls first.',
      ),
      t('Convert To'),
    )
    .then((chosen) => chosen && commands.executeCommand('maze.convert', session.document.uri));
  throw new CancellationError();
}
