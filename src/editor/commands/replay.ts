import { type Disposable, workspace } from 'vscode';
import { usesCosts } from '../../core/solve/solvers';
import { asRun, logOf } from '../state/mode';
import type { Playback } from '../state/playback';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { findTarget } from './find';
import { answered } from './question';
import { refuse, register } from './register';
import { cursorCell, drawn, focusText, reveal, targetOf } from './target';

/** The session's replay, begun if there is none yet. */
export async function playbackOf(session: Session, opensSideView = false): Promise<Playback | undefined> {
  if (session.mode.kind !== 'replay' && session.mode.kind !== 'race')
    void session.show({ kind: 'replay', log: logOf(session.mode), opensSideView });
  if (!session.shown.playback) await session.settled;
  const { tooLong, playback } = session.shown;
  return tooLong ? refuse(tooLong) : playback;
}

export async function replayInText(session: Session): Promise<void> {
  // The keys of a replay work in the text.
  await focusText(session);
  if (session.mode.kind === 'race') void session.show(asRun(session.mode));
  playFromStart(await playbackOf(session, true));
}

export function playFromStart(playback?: Playback): void {
  playback?.seek(0);
  if (workspace.getConfiguration('workbench').get('reduceMotion') !== 'on') playback?.play();
}

export function replayCommands(sessions: Sessions): Disposable {
  const control = (act: (playback: Playback, session: Session) => unknown) => () => {
    const session = sessions.current;
    return session?.shown.playback && act(session.shown.playback, session);
  };
  return register({
    async replay(uri?: unknown) {
      const target = await findTarget(sessions, uri);
      const { session } = await answered(target, usesCosts(target.session.plan.solver));
      await replayInText(session);
    },
    'replay.play': control((playback) => playback.play()),
    'replay.pause': control((playback) => playback.pause()),
    'replay.stepForward': control((playback) => playback.move(1)),
    'replay.stepBack': control((playback) => playback.move(-1)),
    'replay.nextDecision': control((playback) => playback.seek(playback.race.nextDecision())),
    'replay.toCursor': control(async (playback, session) => {
      const target = drawn(await targetOf(session));
      const step = playback.replay.firstStepAt(target.drawing.grid.roomNear(cursorCell(target)));
      if (step < 0) refuse(t('This run never reaches the cell at the cursor.'));
      playback.seek(playback.race.stepReaching(playback.replay, step));
    }),
    'replay.toStart': control((playback) => playback.seek(0)),
    'replay.toEnd': control((playback) => playback.seek(Infinity)),
    'replay.slower': control((playback) => playback.scaleSpeed(1 / 2)),
    'replay.faster': control((playback) => playback.scaleSpeed(2)),
    'replay.stop': control((_, session) => session.show(asRun(session.mode))),
    reveal: (cell: number) => sessions.current && reveal(sessions.current, cell),
  });
}
