import { type Disposable, env, window } from 'vscode';
import { wordUnreadable, wordVerdict } from '../../core/words/route';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { notify, refuse, register } from './register';
import { findTarget, reveal, solvable, targetOf } from './target';

/** The selection, which may be in another file than the maze, or else the clipboard. */
async function routeText(): Promise<string> {
  const editor = window.activeTextEditor;
  const selected = editor?.document.getText(editor.selection) ?? '';
  return selected.trim() ? selected : env.clipboard.readText();
}

async function checkMyRoute(sessions: Sessions, given: unknown): Promise<void> {
  const text = typeof given === 'string' ? given : await routeText();
  // A file that has not been taken for a maze is most likely a program's output.
  const elsewhere = !sessions.active && sessions.current;
  const { session, reading, maze } = solvable(await (elsewhere ? targetOf(elsewhere) : findTarget(sessions)));
  if (!text.trim()) refuse(t('Select a route or copy one to the clipboard first.'));

  // What is no route must not take the place of what is painted, so it is judged before it is shown.
  const verdict = await session.facts.verdict(text, maze, reading);
  if (typeof verdict === 'string') refuse(wordUnreadable(t, verdict));
  await session.show({ kind: 'route', text });
  notify(verdict.fault ? 'showWarningMessage' : 'showInformationMessage', wordVerdict(t, verdict));
  if (verdict.fault || elsewhere) await reveal(session, verdict.fault?.cell ?? maze.start);
}

export const routeCommands = (sessions: Sessions): Disposable =>
  register({ checkRoute: (given?: unknown) => checkMyRoute(sessions, given) });
