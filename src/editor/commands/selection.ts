import { CancellationError, type Range, type TextDocument, type TextEditor, workspace } from 'vscode';
import type { Span } from '../../core/read/problem';
import { type Drawing, read, type Reading } from '../../core/read/read';
import { drive } from '../driver';
import type { Session } from '../state/session';
import { t } from '../translate';

/** The selection, if it holds a maze of its own and is not just some cells of the document's. */
export async function selectedMaze(editor: TextEditor, session?: Session): Promise<Span | undefined> {
  if (editor.selection.isEmpty) return undefined;
  // The document may have no session yet to tell of an edit, which makes the selection's offsets stale.
  const edited = new AbortController();
  const listener = workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    if (document === editor.document && contentChanges.length > 0) edited.abort();
  });
  try {
    const span = await judgeSelection(editor, edited.signal, session);
    if (edited.signal.aborted) throw new CancellationError();
    return span;
  } finally {
    listener.dispose();
  }
}

async function judgeSelection(
  editor: TextEditor,
  signal: AbortSignal,
  session?: Session,
): Promise<Span | undefined> {
  const { document } = editor;
  const range = withIndent(document, editor.selection);
  const span = { from: document.offsetAt(range.start), to: document.offsetAt(range.end) };
  const [text, all] = [document.getText(range), document.getText()];
  if (text.trim() === all.trim()) return undefined;

  const readingOf = (source: string): Promise<Reading> => drive(read(source), signal, t('Reading the maze'));
  const part = await readingOf(text);
  if (!part.drawing) return undefined;
  const whole = await (session && !session.region ? session.reading() : readingOf(all));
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
