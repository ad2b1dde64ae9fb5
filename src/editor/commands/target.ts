import { languages, TabInputText, type TextEditor, Uri, window, workspace } from 'vscode';
import type { Maze } from '../../core/maze/maze';
import type { Span } from '../../core/read/problem';
import { type Drawing, read, type Reading } from '../../core/read/read';
import { drive } from '../driver';
import { fencedMaze } from '../state/region';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { problemText } from '../views/diagnostics';
import { cellAt } from '../views/hover';
import { object } from './register';

export interface Target {
  session: Session;
  reading: Reading;
}

export type Drawn = Target & { drawing: Drawing };
export type Solvable = Drawn & { maze: Maze };

export const editorOf = ({ document }: Session): TextEditor | undefined =>
  [window.activeTextEditor, ...window.visibleTextEditors].find((editor) => editor?.document === document);

export const targetOf = async (session: Session): Promise<Target> => ({
  session,
  reading: await session.facts.reading(),
});

/**
 * The maze that a command is meant for: the Markdown block at the cursor, the selection if `bySelection` and it
 * holds a maze, or the document. A menu or a lens passes the document's `uri`.
 */
export async function findTarget(sessions: Sessions, uri?: unknown, bySelection = false): Promise<Target> {
  const named =
    uri instanceof Uri && uri.scheme !== 'webview-panel' ? await workspace.openTextDocument(uri) : undefined;
  const editor =
    [window.activeTextEditor, ...(named ? window.visibleTextEditors : [])].find(
      (shown) => !named || shown?.document === named,
    ) ??
    (named && (await window.showTextDocument(named)));
  if (!editor) return targetOf(withoutEditor(sessions));

  const { document, selection } = editor;
  const block = document.languageId === 'markdown' ? fencedMaze(document, selection.active.line) : undefined;
  const known = sessions.of(document);
  const cursor = document.offsetAt(selection.active);
  const kept =
    known?.region && (!bySelection || (known.region.from <= cursor && cursor <= known.region.to))
      ? known.region
      : undefined;
  const region = block ?? (bySelection ? await selected(editor) : undefined) ?? kept;
  const session = sessions.open(document, region);
  session.retarget(region);
  sessions.focus(session);
  const target = await targetOf(session);
  if (document.languageId === 'plaintext' && !region && target.reading.drawing)
    await languages.setTextDocumentLanguage(document, 'maze');
  return target;
}

function withoutEditor({ current }: Sessions): Session {
  if (window.tabGroups.activeTabGroup.activeTab?.input instanceof TabInputText) {
    object(
      t(
        'VS Code keeps a binary file, or one of over 50 MB, from extensions. The maze command solves large mazes in a terminal.',
      ),
    );
  }
  return current ?? object(t('Open a maze first, or make one with New Maze.'));
}

/** Any rectangle cut from a maze reads as one, so there a selection counts only if it has both marks. */
async function selected({ document, selection }: TextEditor): Promise<Span | undefined> {
  if (selection.isEmpty) return undefined;
  const indent = document.lineAt(selection.start).firstNonWhitespaceCharacterIndex;
  const range =
    selection.start.character <= indent ? selection.with(selection.start.with({ character: 0 })) : selection;
  const [part, all] = [document.getText(range), document.getText()];
  if (part.trim() === all.trim()) return undefined;
  const { maze, drawing } = await drive(read(part));
  if (!drawing) return undefined;
  const isMarked = drawing.sources.start !== 'custom' && drawing.sources.goal !== 'custom';
  const whole = maze && isMarked ? undefined : await drive(read(all));
  const standsOut =
    whole &&
    !selection.isSingleLine &&
    (maze ? !whole.maze || !overlaps(whole, document.offsetAt(range.start), part.length) : !whole.drawing);
  return !whole || standsOut
    ? { from: document.offsetAt(range.start), to: document.offsetAt(range.end) }
    : undefined;
}

function overlaps({ drawing }: Reading, from: number, length: number): boolean {
  const span = drawing?.layout.strips.whole;
  return !!span && from < span.to && span.from < from + length;
}

const complain = ({ reading }: Target): never => object(problemText(reading.problems[0]));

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
  const cell =
    cursor &&
    (cellAt(session, drawing, cursor) ??
      (cursor.character > 0 ? cellAt(session, drawing, cursor.translate(0, -1)) : undefined));
  return cell ?? object(t('Put the cursor on a cell of the maze first.'));
}
