import { commands, type Disposable, window } from 'vscode';
import { MOST_LANES, USUAL_RIVALS } from '../../core/solve/race';
import { isSolverId, type SolverId, usesCosts } from '../../core/solve/solvers';
import { logOf } from '../state/mode';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { chooseSome } from './choose';
import { findTarget } from './find';
import { answered } from './question';
import { refuse, register } from './register';
import { playbackOf, playFromStart } from './replay';
import { findLog, lastMaze } from './route';
import { solverChoices } from './solve';
import { targetOf } from './target';

type Entrant = SolverId | 'trace';

const isEntrant = (id: unknown): id is Entrant => id === 'trace' || isSolverId(id);

function chooseEntrants({ mode, log }: Session): Promise<Entrant[]> {
  const trace = {
    label: t('My trace'),
    detail: log
      ? t('The one that was last replayed')
      : t('From the selection, the open file or the clipboard'),
    value: 'trace' as const,
  };
  const solvers = mode.kind === 'race' ? mode.solvers : USUAL_RIVALS;
  return chooseSome<Entrant>(
    t('Tick two to four to race'),
    log ? [trace, ...solverChoices()] : [...solverChoices(), trace],
    logOf(mode) ? ['trace', ...solvers] : solvers,
    [2, MOST_LANES],
  );
}

export const raceCommands = (sessions: Sessions): Disposable =>
  register({
    /** A key binding may pass a list of the solvers' ids, and of `trace`. */
    async race(given?: unknown, uri = given) {
      const editor = window.activeTextEditor;
      const { session } = await (uri && !Array.isArray(uri) ? findTarget(sessions, uri) : lastMaze(sessions));
      await answered(await targetOf(session));
      const entrants: unknown[] = Array.isArray(given) ? given : await chooseEntrants(session);
      if (entrants.length < 2 || entrants.length > MOST_LANES || !entrants.every(isEntrant))
        refuse(t('A race takes two to four solvers, by their ids.'));
      const solvers = entrants.filter(isSolverId);
      const target = await answered(await targetOf(session), solvers.some(usesCosts));
      const log = entrants.includes('trace') ? (session.log ?? (await findLog(target, editor))) : undefined;
      void session.show({ kind: 'race', solvers, log });
      const playback = await playbackOf(session);
      await commands.executeCommand('maze.preview', session.document.uri, { takesFocus: true });
      playFromStart(playback);
    },
  });
