import {
  CancellationError,
  type Selection,
  TabInputText,
  type TextDocument,
  Uri,
  window,
  workspace,
} from 'vscode';
import { holdsMaze, read, type Reading, readMaze } from '../../core/read/read';
import { survey } from '../../core/read/survey';
import { isQuestion } from '../../core/read/text/problem';
import type { Span } from '../../core/read/text/span';
import type { Task } from '../../core/task';
import { drive } from '../driver';
import { indexAt, offsetIn, type Place } from '../state/place';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { plain, problemText, t } from '../translate';
import { choose } from './choose';
import { refuse } from './register';
import { editorShowing, type Target, targetOf } from './target';

/**
 * The maze that a command is meant for, which becomes the current one. A menu passes the document's `uri`, and a
 * lens the maze's `index` too. The editor and its cursors are taken at once, before anything can move them.
 */
export async function findTarget(sessions: Sessions, uri?: unknown, index?: unknown): Promise<Target> {
  const { session, selections } = await findSession(sessions, uri, index);
  return targetOf(session, selections);
}

/** Runs a command that edits, in its document's turn. */
export async function inTurn(
  sessions: Sessions,
  uri: unknown,
  run: (target: Target) => Promise<void>,
  index?: unknown,
): Promise<void> {
  const { session, selections } = await findSession(sessions, uri, index);
  await session.inTurn(async () => run(await targetOf(session, selections)));
}

async function findSession(
  sessions: Sessions,
  uri: unknown,
  index?: unknown,
): Promise<Omit<Target, 'reading'>> {
  const isFile = uri instanceof Uri && uri.scheme !== 'webview-panel';
  const active = window.activeTextEditor;
  const isActive = !isFile || active?.document.uri.toString() === uri.toString();
  const document = isActive
    ? active?.document
    : await workspace.openTextDocument(uri).then(undefined, refuseWithheld);
  if (!document) {
    if (window.tabGroups.activeTabGroup.activeTab?.input instanceof TabInputText) refuseWithheld();
    const session = sessions.current ?? refuse(t('Open a maze first, or make one with New Maze.'));
    return { session, selections: editorShowing(session.document)?.selections ?? [] };
  }
  const { selections } = editorShowing(document) ?? (await window.showTextDocument(document));
  const place = await lookUp(
    document,
    sessions.of(document),
    selections[0],
    typeof index === 'number' ? index : undefined,
  );
  return { session: await sessions.take(document, place), selections };
}

const refuseWithheld = (): never =>
  refuse(
    t(
      'VS Code keeps a binary file, or one of over 50 MB, from extensions. Open a picture with Open as Maze; the maze command solves large mazes in a terminal.',
    ),
  );

/** Where the maze that is meant is, or nothing if it is the current one. It changes nothing. */
async function lookUp(
  document: TextDocument,
  session: Session | undefined,
  selection: Selection,
  index?: number,
): Promise<Place | undefined> {
  const span = { from: document.offsetAt(selection.start), to: document.offsetAt(selection.end) };
  const own = session?.place.selection;
  if (
    own &&
    own.from <= span.to &&
    span.from <= own.to &&
    (selection.isEmpty || (own.from <= span.from && span.to <= own.to))
  )
    return undefined;

  const reading =
    session && !own ? await session.reading() : await whileUnedited(document, read(document.getText()));
  const { mazes, problems } = reading;
  const hasMaze = holdsMaze(reading);
  const placeOf = (found: number): Place | undefined =>
    session && !own && found === reading.index ? undefined : { at: offsetIn(mazes, found) };
  if (index !== undefined) return placeOf(Math.min(index, mazes.length - 1));

  // Almost any piece of a maze reads as one, so a selection counts only where it is no piece of a grid that was found.
  const touched = hasMaze
    ? mazes.findIndex((maze) => maze.span.from <= span.to && span.from <= maze.span.to)
    : -1;
  const isPiece = touched >= 0 && (mazes.length > 1 || !!reading.maze || isQuestion(problems[0]));
  const selected =
    selection.isEmpty || isPiece ? undefined : await selectedMaze(document, selection, reading);
  if (selected) return { at: 0, selection: selected };
  if (touched >= 0) return placeOf(touched);
  if (session || document.languageId === 'maze') return undefined;
  if (!hasMaze) refuse(problemText(problems[0]));
  const isProgram = !reading.notes && (reading.sheet?.isEnclosed ?? reading.fence) && mazes.length > 1;
  return placeOf(isProgram ? await chooseMaze(document, mazes) : Math.max(0, indexAt(mazes, span.from)));
}

async function selectedMaze(
  document: TextDocument,
  { start, end }: Selection,
  whole: Reading,
): Promise<Span | undefined> {
  // A first row without its indentation would be out of line with the others.
  const first =
    start.character <= document.lineAt(start).firstNonWhitespaceCharacterIndex
      ? start.with({ character: 0 })
      : start;
  const span = { from: document.offsetAt(first), to: document.offsetAt(end) };
  const text = whole.text.slice(span.from, span.to);
  if (text.trim() === whole.text.trim()) return undefined;
  const { maze, drawing } = await whileUnedited(document, read(text));
  const isMarked = drawing?.ends.start?.source === 'mark' && drawing.ends.goal?.source === 'mark';
  return (whole.drawing ? maze && isMarked : (maze ?? (drawing && start.line < end.line))) ? span : undefined;
}

async function chooseMaze(document: TextDocument, mazes: Reading['mazes']): Promise<number> {
  function* sizes(): Task<string[]> {
    const found = yield* survey(document.getText());
    const all = [];
    for (const index of mazes.slice(0, 100).keys()) {
      const grid = (yield* readMaze(found, {}, index)).drawing?.grid;
      all.push(grid ? `${grid.rows} × ${grid.cols}` : '');
    }
    return all;
  }
  const known = await whileUnedited(document, sizes());
  return choose(t('Which maze?'), [...mazes.keys()], (index) => {
    const line = document.lineAt(document.positionAt(mazes[index].span.from));
    return {
      label: t('Line {0}', line.lineNumber + 1),
      description: known[index],
      detail: plain(line.text.trim().slice(0, 80)),
    };
  });
}

/** The document may have no session yet to tell of an edit, which would make the offsets stale. */
async function whileUnedited<Result>(document: TextDocument, task: Task<Result>): Promise<Result> {
  const { version } = document;
  const result = await drive(task, undefined, t('Reading the maze'));
  if (document.version !== version) throw new CancellationError();
  return result;
}
