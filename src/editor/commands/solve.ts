import { commands, type Disposable, type QuickPickItem, window } from 'vscode';
import type { Overlay } from '../../core/render/views';
import { isSolverId, SOLVER_IDS, type SolverId } from '../../core/solve/solvers';
import { solverBlurb } from '../../core/words/catalog';
import { wordGivingUp } from '../../core/words/result';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { choose } from './choose';
import { register } from './register';
import { findTarget, solvable, type Target, targetOf } from './target';

async function solveWith(target: Target, solver?: SolverId): Promise<void> {
  const { session } = target;
  session.pick = solver ?? session.pick;
  await session.show({ kind: 'run' });
  solvable(target);
  const { run } = session.shown;
  if (run?.status !== 'gave-up') return;
  void window.showInformationMessage(wordGivingUp(t, run), t('Solve with bfs')).then((chosen) => {
    if (chosen) void commands.executeCommand('maze.selectSolver', 'bfs', session.document.uri);
  });
}

/** The guarantee stands beside the name, as the pick would cut off one line that held both sentences. */
function solverItem(id: SolverId): QuickPickItem {
  const [detail, description] = solverBlurb(t, id).split(/(?<=[.。])\s*(?=\S)/);
  return { label: id, description, detail };
}

export function solveCommands(sessions: Sessions): Disposable {
  const overlay = (name: Overlay) => async (uri?: unknown) => {
    await solvable(await findTarget(sessions, uri, true)).session.show({ kind: 'overlay', overlay: name });
  };
  return register({
    solve: async (uri?: unknown) => solveWith(await findTarget(sessions, uri, true)),

    /** A key binding may pass the solver's id. */
    async selectSolver(id?: unknown, uri = id) {
      const target = await findTarget(sessions, uri, true);
      const solver = isSolverId(id)
        ? id
        : await choose(t('Select a solver'), SOLVER_IDS, solverItem, target.session.plan.solver);
      await solveWith(await targetOf(target.session), solver);
    },

    async solveAgain(uri?: unknown) {
      const target = await findTarget(sessions, uri);
      target.session.seed++;
      await solveWith(target);
    },

    async clear() {
      const session = sessions.active;
      if (session?.document.languageId === 'maze') {
        session.retarget(undefined);
        await session.show({ kind: 'plain' });
      } else if (session) sessions.end(session.document);
    },

    showIslands: overlay('islands'),
    showDeadEnds: overlay('deadEnds'),
    showHeatMap: overlay('heat'),
  });
}
