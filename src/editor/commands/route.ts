import { type Disposable, env, window } from 'vscode';
import { ownRoute } from '../../core/analyze/route/check';
import { wordUnreadable, wordVerdict } from '../../core/words/route';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { findTarget } from './find';
import { answered } from './question';
import { notify, refuse, register } from './register';
import { reveal, type Solvable, targetOf } from './target';

/** The places where a route may be, the likeliest first, each with how a message names it. */
async function routesFor(
  { session, reading }: Solvable,
  editor = window.activeTextEditor,
): Promise<[text: string, source: string][]> {
  const { document, selection } = editor ?? {};
  const { span } = reading.mazes[reading.index];
  const rows = reading.sheet?.stated.route
    ? { from: span.from, to: reading.sheet.stated.route.from - 1 }
    : span;
  // A maze is often still selected from solving it, and is no route.
  const isMaze = document === session.document && !!selection?.intersection(session.rangeOf(rows));
  const isOutput = document && document !== session.document && document.languageId !== 'maze';
  const all: [string | undefined, string][] = [
    [isMaze ? '' : document?.getText(selection), t('The selection')],
    [ownRoute(reading), t("The file's own route")],
    [await env.clipboard.readText(), t('The clipboard')],
    [isOutput ? document.getText() : '', t('This file')],
  ];
  return all.flatMap(([text, source]) => (text?.trim() ? [[text, source] as [string, string]] : []));
}

async function checkMyRoute(sessions: Sessions, given: unknown): Promise<void> {
  const editor = window.activeTextEditor;
  // A file that has not been taken for a maze is most likely a program's output.
  const elsewhere = !sessions.active && sessions.current;
  const target = await answered(await (elsewhere ? targetOf(elsewhere) : findTarget(sessions)));
  const { session, reading, maze } = target;
  const routes: [string, string][] =
    typeof given === 'string' ? [[given, t('The route')]] : await routesFor(target, editor);

  // What is no route must not take the place of what is painted, so it is judged before it is shown.
  let complaint: string | undefined;
  for (const [text, source] of routes) {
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

export const routeCommands = (sessions: Sessions): Disposable =>
  register({ checkRoute: (given?: unknown) => checkMyRoute(sessions, given) });
