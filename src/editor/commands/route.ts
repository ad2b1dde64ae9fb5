import { type Disposable, env, type TextEditor, window } from 'vscode';
import { ownRoute } from '../../core/analyze/route/check';
import { parseLog } from '../../core/analyze/trace/log';
import { wordNoTrace } from '../../core/words/trace';
import { wordUnreadable, wordVerdict } from '../../core/words/route';
import { drive } from '../driver';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { findTarget } from './find';
import { answered } from './question';
import { notify, refuse, register } from './register';
import { replayInText } from './replay';
import { reveal, type Solvable, type Target, targetOf } from './target';

/** The places where a route may be, the likeliest first, each with how a message names it. */
async function* routesFor(
  { session, reading }: Solvable,
  editor: TextEditor | undefined,
  isLog = false,
): AsyncGenerator<[text: string, source: string]> {
  const { document, selection } = editor ?? {};
  const { span } = reading.mazes[reading.index];
  const rows = reading.sheet?.stated.route
    ? { from: span.from, to: reading.sheet.stated.route.from - 1 }
    : span;
  // A maze is often still selected from solving it, and is no route.
  const isMaze = document === session.document && !!selection?.intersection(session.rangeOf(rows));
  const isOutput = document && document !== session.document && document.languageId !== 'maze';
  type Place = [read: () => string | undefined | Thenable<string>, source: string];
  const file: Place = [() => (isOutput ? document.getText() : ''), t('This file')];
  // A browser asks before it lets the clipboard be read, so that is left until it is needed.
  const clipboard: Place = [() => env.clipboard.readText(), t('The clipboard')];
  const places: Place[] = [
    [() => (isMaze ? '' : document?.getText(selection)), t('The selection')],
    ...(isLog
      ? [file, clipboard]
      : [[() => ownRoute(reading), t("The file's own route")] as Place, clipboard, file]),
  ];
  for (const [read, source] of places) {
    const text = await read();
    if (text?.trim()) yield [text, source];
  }
}

/** A file that has not been taken for a maze is most likely a program's output, which is about the last maze. */
export const lastMaze = (sessions: Sessions): Promise<Target> =>
  !sessions.active && sessions.current ? targetOf(sessions.current) : findTarget(sessions);

async function checkMyRoute(sessions: Sessions, given: unknown): Promise<void> {
  const editor = window.activeTextEditor;
  const elsewhere = !sessions.active;
  const target = await answered(await lastMaze(sessions), true);
  const { session, reading, maze } = target;
  const routes = typeof given === 'string' ? [[given, t('The route')]] : routesFor(target, editor);

  // What is no route must not take the place of what is painted, so it is judged before it is shown.
  let complaint: string | undefined;
  for await (const [text, source] of routes) {
    const verdict = await session.facts.verdict(text, maze, reading);
    if (typeof verdict === 'string') complaint ??= t('{0}: {1}', source, wordUnreadable(t, verdict));
    if (typeof verdict === 'string') continue;
    await session.show({ kind: 'route', text });
    notify(
      verdict.fault ? 'showWarningMessage' : 'showInformationMessage',
      t('{0}, on {1}. {2}', source, session.name, wordVerdict(t, verdict)),
    );
    return verdict.fault || elsewhere ? reveal(session, verdict.fault?.cell ?? maze.start) : undefined;
  }
  refuse(complaint ?? t('Select a route or copy one to the clipboard first.'));
}

/** The first log among the places where one may be. */
export async function findLog(
  target: Solvable,
  editor: TextEditor | undefined,
  given?: unknown,
): Promise<string> {
  for await (const [log] of typeof given === 'string' ? [[given]] : routesFor(target, editor, true))
    if (await drive(parseLog(log), target.session.facts.signal, t('Reading the trace'))) return log;
  return refuse(wordNoTrace(t));
}

async function replayMyTrace(sessions: Sessions, given: unknown): Promise<void> {
  const editor = window.activeTextEditor;
  const target = await answered(await lastMaze(sessions));
  const { session } = target;
  await session.show({ kind: 'run', log: await findLog(target, editor, given) });
  const { ending, faultAt } = session.shown.run?.source ?? {};
  if (ending) notify(faultAt ? 'showWarningMessage' : 'showInformationMessage', ending(t));
  return replayInText(session);
}

export const routeCommands = (sessions: Sessions): Disposable =>
  register({
    checkRoute: (given?: unknown) => checkMyRoute(sessions, given),
    replayTrace: (given?: unknown) => replayMyTrace(sessions, given),
  });
