import {
  type Position,
  Selection,
  type TextDocument,
  type TextEditor,
  TextEditorRevealType,
  ViewColumn,
  window,
} from 'vscode';
import type { Maze } from '../../core/maze/maze';
import type { Drawing } from '../../core/read/read';
import type { KeyedReading } from '../state/facts';
import type { Session } from '../state/session';
import { problemText, t } from '../translate';
import { refuse } from './register';

/** What a command works on. `selections` are those of the moment when it was invoked. */
export interface Target {
  session: Session;
  reading: KeyedReading;
  selections: readonly Selection[];
}

export type Drawn = Target & { drawing: Drawing };
export type Solvable = Drawn & { maze: Maze };

export const editorShowing = (document: TextDocument): TextEditor | undefined =>
  [window.activeTextEditor, ...window.visibleTextEditors].find((editor) => editor?.document === document);

export const editorOf = ({ document }: Session): TextEditor | undefined => editorShowing(document);

export const focusText = (session: Session): Thenable<TextEditor> =>
  window.showTextDocument(session.document, editorOf(session)?.viewColumn ?? ViewColumn.One);

export const targetOf = async (
  session: Session,
  selections = editorOf(session)?.selections ?? [],
): Promise<Target> => ({
  session,
  selections,
  reading: await session.reading(),
});

const complain = ({ reading }: Target): never => refuse(problemText(reading.problems[0]));

export const drawn = (target: Target): Drawn => ({
  ...target,
  drawing: target.reading.drawing ?? complain(target),
});

export const solvable = (target: Target): Solvable => ({
  ...drawn(target),
  maze: target.reading.maze ?? complain(target),
});

/** The cell that a cursor or a selection means: the first that is selected, and after a row's end its last. */
export function cellMeant(
  session: Session,
  drawing: Drawing,
  { start, end, isEmpty }: Selection,
): number | undefined {
  const cellAt = (position: Position): number | undefined => session.cellAt(drawing, position);
  const cell = cellAt(start);
  if (cell !== undefined) return cell;
  if (isEmpty) return cellAt(start.with({ character: Math.max(0, start.character - 1) }));
  const { strips } = drawing.layout;
  const next = strips.starts[strips.indexAt(session.offsetAt(start)) + 1];
  return next < session.offsetAt(end) ? cellAt(session.rangeOf({ from: next, to: next }).start) : undefined;
}

export const cursorCell = ({ session, drawing, selections: [first] }: Drawn): number =>
  (first && cellMeant(session, drawing, first)) ?? refuse(t('Put the cursor on a cell of the maze first.'));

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
