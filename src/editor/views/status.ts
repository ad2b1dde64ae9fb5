import { Disposable, StatusBarAlignment, type StatusBarItem, window } from 'vscode';
import { isQuestion } from '../../core/read/text/problem';
import { SOLVERS } from '../../core/solve/solvers';
import { movesOf } from '../../core/words/translate';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { plain, t } from '../translate';
import { captionOf, overlayName, readingOf } from './caption';

const LONGEST = 90;

const short = (text: string): string => plain(text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);

/** The setting may have changed since a replay began, so a run speaks for itself. */
function solverOf({ shown, plan }: Session): string {
  const { solver, seed } = shown.run?.plan ?? plan;
  if (!solver) return shown.run?.source.name(t) ?? '';
  return SOLVERS[solver].random ? t('{0} (seed {1})', solver, String(seed)) : solver;
}

function resultOf(session: Session): string {
  const { shown, mode } = session;
  const solver = solverOf(session);
  const { reading, run, solvability, playback, verdict, busy } = shown;
  if (isQuestion(reading?.problems[0])) return `$(question) ${t('Choose how to read the maze')}`;
  if (reading?.problems.length) return `$(error) ${t('Cannot read the maze')}`;
  if (playback) {
    const { race, playing, speed } = playback;
    const rate = Math.round(speed * 10) / 10;
    const place = t(
      '{0}: step {1} of {2}, {3} a second',
      mode.kind === 'race' ? t('Race') : solver,
      race.at,
      race.steps,
      rate,
    );
    return `$(${playing ? 'play' : 'debug-pause'}) ${place}`;
  }
  if (verdict)
    return verdict.fault
      ? `$(error) ${t('Your route is not valid')}`
      : verdict.isBest
        ? `$(pass) ${t('Your route is valid')}`
        : `$(info) ${t('Your route is valid, but not the best')}`;
  if (run?.source.faultAt) return `$(error) ${t('Your trace has a fault')}`;
  if (solvability?.blockage) return `$(warning) ${t('{0}: No solution', solver)}`;
  if (run?.status === 'gave-up') return `$(info) ${t('{0}: gave up', solver)}`;
  if (run && run.moves !== null) {
    const longer =
      solvability && run.moves > solvability.shortest ? ` ${t('(shortest {0})', solvability.shortest)}` : '';
    return `$(check) ${solver}: ${movesOf(t, run.moves)}${longer}`;
  }
  if (busy) return `$(sync~spin) ${solver}`;
  return mode.kind === 'overlay' ? `$(eye) ${overlayName(mode.overlay)}` : `$(circuit-board) ${solver}`;
}

function showReading(item: StatusBarItem, session: Session): void {
  const { size, form, guesses, remembered, shared } = readingOf(session);
  const told = guesses ?? form;
  item.text = joined(
    [
      size,
      told && short(told),
      remembered && `$(pinned) ${short(remembered)}`,
      shared && `$(folder) ${short(shared)}`,
    ],
    ' · ',
  );
  item.tooltip = joined(
    [form, guesses, remembered, shared, t('Click to change how this file is read.')],
    '\n',
  );
  if (item.text) item.show();
  else item.hide();
}

const joined = (parts: (string | undefined)[], glue: string): string => parts.filter(Boolean).join(glue);

/** The status bar: the solver with its result, and how the file was read. */
export function showStatus(sessions: Sessions): Disposable {
  const item = (id: string, name: string, priority: number, command: string): StatusBarItem =>
    Object.assign(window.createStatusBarItem(id, StatusBarAlignment.Left, priority), { name, command });
  const result = item('result', t('Maze Result'), 2, 'maze.selectSolver');
  const reading = item('reading', t('Maze Reading'), 1, 'maze.changeReading');
  const listener = sessions.watchActive((session) => {
    if (!session) return [result, reading].forEach((part) => part.hide());
    result.text = resultOf(session);
    result.command = session.shown.reading?.problems.length ? 'maze.mendReading' : 'maze.selectSolver';
    result.tooltip = captionOf(session) || t('Select a solver');
    result.show();
    showReading(reading, session);
  });
  return Disposable.from(result, reading, listener);
}
