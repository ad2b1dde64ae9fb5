import type { Range, TextDocument, TextEditor } from 'vscode';
import type { Span } from '../../core/read/problem';
import { type Drawing, read } from '../../core/read/read';
import { drive } from '../driver';
import type { Session } from '../state/session';

/** The selection, if it holds a maze of its own and is not just some cells of the document's. */
export async function selectedMaze(editor: TextEditor, session?: Session): Promise<Span | undefined> {
  const { document } = editor;
  if (editor.selection.isEmpty) return undefined;
  const range = withIndent(document, editor.selection);
  const span = { from: document.offsetAt(range.start), to: document.offsetAt(range.end) };
  const [text, all] = [document.getText(range), document.getText()];
  if (text.trim() === all.trim()) return undefined;

  const part = await drive(read(text));
  if (!part.drawing) return undefined;
  const whole = await (session && !session.region ? session.reading() : drive(read(all)));
  const isMaze = (): boolean => {
    if (!whole.drawing) return !!part.maze || !range.isSingleLine;
    if (!part.maze) return false;
    if (!whole.maze || !overlaps(whole.drawing, span)) return isMarked(part.drawing) || !range.isSingleLine;
    // Almost any piece of a maze reads as one, so it must be whole rows with both endpoints.
    return isMarked(part.drawing) && isWholeLines(document, range);
  };
  return isMaze() ? span : undefined;
}

/** A first row without its indentation would be out of line with the others. */
function withIndent(document: TextDocument, range: Range): Range {
  const indent = document.lineAt(range.start).firstNonWhitespaceCharacterIndex;
  return range.start.character <= indent ? range.with(range.start.with({ character: 0 })) : range;
}

const isWholeLines = (document: TextDocument, { start, end }: Range): boolean =>
  start.character === 0 && (end.character === 0 || !document.lineAt(end).text.slice(end.character).trim());

const isMarked = (drawing?: Drawing): boolean =>
  drawing?.sources.start !== 'custom' && drawing?.sources.goal !== 'custom';

const overlaps = ({ layout: { strips } }: Drawing, { from, to }: Span): boolean =>
  from < strips.whole.to && strips.whole.from < to;
