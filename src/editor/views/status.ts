import { commands, Disposable, StatusBarAlignment, type StatusBarItem, window } from 'vscode';
import { SOLVERS } from '../../core/solve/solvers';
import { movesOf } from '../../core/words/translate';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { captionOf, overlayName, readingOf } from './caption';

const LONGEST = 90;

/** In the status bar `$(name)` is an icon, and a symbol of the user's must not become one. */
const plain = (text: string): string =>
  (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text).replaceAll('$(', '\\$(');

function resultOf({ shown, mode, plan: { solver } }: Session): string {
  const { reading, run, truth, playback, verdict, busy } = shown;
  if (reading?.problems.length) return `$(error) ${t('Cannot read the maze')}`;
  if (playback) {
    const { replay, playing, speed } = playback;
    return `$(${playing ? 'play' : 'debug-pause'}) ${t('{0}: step {1} of {2}, {3} a second', solver, replay.at, replay.run.steps, Math.round(speed * 10) / 10)}`;
  }
  if (verdict)
    return verdict.fault ? `$(error) ${t('Your route is not valid')}` : `$(pass) ${t('Your route is valid')}`;
  if (truth?.blockage) return `$(warning) ${t('{0}: No solution', solver)}`;
  if (run?.status === 'gave-up') return `$(info) ${t('{0}: gave up', solver)}`;
  if (run && run.moves !== null) {
    const longer = truth && run.moves > truth.shortest ? ` ${t('(shortest {0})', truth.shortest)}` : '';
    return `$(check) ${solver}: ${movesOf(t, run.moves)}${longer}`;
  }
  if (busy) return `$(sync~spin) ${solver}`;
  return mode.kind === 'overlay' ? `$(eye) ${overlayName(mode.overlay)}` : `$(circuit-board) ${solver}`;
}

/** The status bar, and the context keys by which menus and keys know what applies. */
export function showStatus(sessions: Sessions): Disposable {
  const item = (id: string, name: string, priority: number, command: string): StatusBarItem =>
    Object.assign(window.createStatusBarItem(id, StatusBarAlignment.Left, priority), { name, command });
  const result = item('result', t('Maze Result'), 2, 'maze.selectSolver');
  const how = item('reading', t('Maze Reading'), 1, 'maze.changeReading');
  const contexts = new Map<string, boolean>();

  const update = (): void => {
    const editor = window.activeTextEditor;
    const session = editor ? sessions.of(editor.document) : sessions.current;
    const { playback } = session?.shown ?? {};
    for (const [name, value] of Object.entries({
      active: !!session,
      shown: !!session && (session.mode.kind !== 'plain' || session.document.languageId !== 'maze'),
      random: !!session && !!SOLVERS[session.plan.solver].random,
      remembered: !!session && !session.overrides.isEmpty,
      blocked: !!session?.shown.truth?.blockage,
      replaying: !!playback,
      playing: !!playback?.playing,
    })) {
      if (!!contexts.get(name) !== value) void commands.executeCommand('setContext', `maze.${name}`, value);
      contexts.set(name, value);
    }
    if (!session) return [result, how].forEach((part) => part.hide());

    const { size, form, guesses, remembered } = readingOf(session);
    Object.assign(result, {
      text: resultOf(session),
      tooltip: captionOf(session) || t('Select a solver'),
    }).show();
    const parts = [size, guesses ?? form, remembered].filter((part) => part !== undefined);
    how.text = parts
      .map((part) => (part === remembered ? `$(pinned) ${plain(part)}` : plain(part)))
      .join(' · ');
    how.tooltip = [form, guesses, remembered, t('Click to change how this file is read.')]
      .filter(Boolean)
      .join('\n');
    how[parts.length ? 'show' : 'hide']();
  };
  return Disposable.from(
    result,
    how,
    sessions.onDidChange(update),
    window.onDidChangeActiveTextEditor(update),
  );
}
