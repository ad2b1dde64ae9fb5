import { type Disposable, workspace } from 'vscode';
import { MAX_REPLAY_STEPS } from '../../core/solve/replay';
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
  if (session.mode.kind !== 'replay')
    void session.show({ kind: 'replay', log: logOf(session.mode), opensSideView });
  if (!session.shown.playback) await session.settled;
  const { run, playback } = session.shown;
  if (run && run.steps > MAX_REPLAY_STEPS) {
    refuse(
      t(
        'This run has {0} steps, and a replay holds up to {1}. Try another solver or a smaller maze.',
        run.steps,
        MAX_REPLAY_STEPS,
      ),
    );
  }
  return playback;
}

export async function playFromStart(session: Session): Promise<void> {
  // The keys of a replay work in the text.
  await focusText(session);
  const playback = await playbackOf(session, true);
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
      await playFromStart(session);
    },
    'replay.play': control((playback) => playback.play()),
    'replay.pause': control((playback) => playback.pause()),
    'replay.stepForward': control((playback) => playback.move(1)),
    'replay.stepBack': control((playback) => playback.move(-1)),
    'replay.nextDecision': control((playback) => playback.seek(playback.replay.nextDecision())),
    'replay.toCursor': control(async (playback, session) => {
      const target = drawn(await targetOf(session));
      const step = playback.replay.firstStepAt(target.drawing.grid.roomNear(cursorCell(target)));
      playback.seek(step < 0 ? refuse(t('This run never reaches the cell at the cursor.')) : step);
    }),
    'replay.toStart': control((playback) => playback.seek(0)),
    'replay.toEnd': control((playback) => playback.seek(Infinity)),
    'replay.slower': control((playback) => playback.scaleSpeed(1 / 2)),
    'replay.faster': control((playback) => playback.scaleSpeed(2)),
    'replay.stop': control((_, session) => session.show(asRun(session.mode))),
    reveal: (cell: number) => sessions.current && reveal(sessions.current, cell),
  });
}
