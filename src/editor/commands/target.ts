import {
  languages,
  Selection,
  TabInputText,
  type TextDocument,
  type TextEditor,
  TextEditorRevealType,
  Uri,
  ViewColumn,
  window,
  workspace,
} from 'vscode';
import type { Maze } from '../../core/maze/maze';
import type { Span } from '../../core/read/problem';
import type { Drawing, Reading } from '../../core/read/read';
import { fencedMaze } from '../state/region';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { problemText, t } from '../translate';
import { refuse } from './register';
import { selectedMaze } from './selection';

/** What a command works on. */
export interface Target {
  session: Session;
  reading: Reading;
}

export type Drawn = Target & { drawing: Drawing };
export type Solvable = Drawn & { maze: Maze };

const editorShowing = (document: TextDocument): TextEditor | undefined =>
  [window.activeTextEditor, ...window.visibleTextEditors].find((editor) => editor?.document === document);

export const editorOf = ({ document }: Session): TextEditor | undefined => editorShowing(document);

export const focusText = (session: Session): Thenable<TextEditor> =>
  window.showTextDocument(session.document, editorOf(session)?.viewColumn ?? ViewColumn.One);

export const targetOf = async (session: Session): Promise<Target> => ({
  session,
  reading: await session.reading(),
});

/**
 * The maze that a command is meant for: the Markdown block at the cursor, the selection if `bySelection` and it
 * holds a maze, or the document. A menu or a lens passes the document's `uri`.
 */
export async function findTarget(sessions: Sessions, uri?: unknown, bySelection = false): Promise<Target> {
  const isFile = uri instanceof Uri && uri.scheme !== 'webview-panel';
  const editor = isFile ? await editorFor(uri) : window.activeTextEditor;
  if (!editor) return targetOf(withoutEditor(sessions));

  const { document } = editor;
  const region = await regionIn(editor, sessions.of(document), bySelection);
  const session = sessions.open(document, region);
  session.retarget(region);
  sessions.focus(session);
  if (document.languageId === 'plaintext' && !region && (await session.reading()).drawing)
    await languages.setTextDocumentLanguage(document, 'maze');
  return targetOf(session);
}

async function editorFor(uri: Uri): Promise<TextEditor> {
  const document = await workspace.openTextDocument(uri).then(undefined, refuseWithheld);
  return editorShowing(document) ?? window.showTextDocument(document);
}

function withoutEditor({ current }: Sessions): Session {
  if (window.tabGroups.activeTabGroup.activeTab?.input instanceof TabInputText) refuseWithheld();
  return current ?? refuse(t('Open a maze first, or make one with New Maze.'));
}

const refuseWithheld = (): never =>
  refuse(
    t(
      'VS Code keeps a binary file, or one of over 50 MB, from extensions. The maze command solves large mazes in a terminal.',
    ),
  );

async function regionIn(
  editor: TextEditor,
  session: Session | undefined,
  bySelection: boolean,
): Promise<Span | undefined> {
  const { document, selection } = editor;
  const block = document.languageId === 'markdown' ? fencedMaze(document, selection.active.line) : undefined;
  if (block || !bySelection) return block ?? session?.region;
  const selected = await selectedMaze(editor, session);
  const cursor = document.offsetAt(selection.active);
  const last = session?.region;
  return selected ?? (last && last.from <= cursor && cursor <= last.to ? last : undefined);
}

const complain = ({ reading }: Target): never => refuse(problemText(reading.problems[0]));

export const drawn = (target: Target): Drawn => ({
  ...target,
  drawing: target.reading.drawing ?? complain(target),
});

export const solvable = (target: Target): Solvable => ({
  ...drawn(target),
  maze: target.reading.maze ?? complain(target),
});

export function cursorCell({ session, drawing }: Drawn): number {
  const cursor = editorOf(session)?.selection.active;
  // A cursor after a row's last character is on its last cell.
  const before = cursor?.with({ character: Math.max(0, cursor.character - 1) });
  const cell = cursor && before && (session.cellAt(drawing, cursor) ?? session.cellAt(drawing, before));
  return cell ?? refuse(t('Put the cursor on a cell of the maze first.'));
}

/** The open room at a cell, for an endpoint. */
export function openRoom({ drawing: { grid } }: Drawn, cell: number): number {
  const room = grid.roomNear(cell);
  return grid.isOpen(room) ? room : refuse(t('That cell is a wall. Choose an open one.'));
}

/** Puts the cursor on a cell, and leaves the focus where it is. */
export async function reveal(session: Session, cell: number): Promise<void> {
  const range = session.cellRange(drawn(await targetOf(session)).drawing, cell);
  const editor =
    editorOf(session) ?? (await window.showTextDocument(session.document, { preserveFocus: true }));
  editor.selection = new Selection(range.start, range.start);
  editor.revealRange(range, TextEditorRevealType.InCenterIfOutsideViewport);
}
