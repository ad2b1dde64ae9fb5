import { commands, type Disposable, window } from 'vscode';
import type { Overlay } from '../../core/render/views';
import { isSolverId, type SolverId, usesCosts } from '../../core/solve/solvers';
import { solverBlurb, solverGroups } from '../../core/words/catalog';
import { labelChoices } from '../../core/words/numbers';
import { wordGivingUp } from '../../core/words/result';
import { FIRST } from '../state/place';
import type { Session } from '../state/session';
import type { Sessions } from '../state/sessions';
import { t } from '../translate';
import { type PickItem, choose, chooseAmong, grouped } from './choose';
import { findTarget } from './find';
import { answered } from './question';
import { register } from './register';
import { type Target, targetOf } from './target';

async function solveWith(target: Target, choices?: Parameters<Session['show']>[1]): Promise<void> {
  const { session, selections } = target;
  await session.show({ kind: 'run' }, choices);
  const { drawing } = await answered(await targetOf(session, selections), usesCosts(session.plan.solver));
  await session.settled;
  // A list of rooms has no picture in its text.
  if (drawing.sheet.rooms?.isGrid === false)
    await commands.executeCommand('maze.preview', session.document.uri);
  const { run } = session.shown;
  if (run?.status !== 'gave-up') return;
  void window.showInformationMessage(wordGivingUp(t, run), t('Solve with bfs')).then((chosen) => {
    if (chosen) void commands.executeCommand('maze.selectSolver', 'bfs', session.document.uri);
  });
}

/** The guarantee stands beside the name, as the pick would cut off one line that held both sentences. */
export const solverChoices = (): PickItem<SolverId>[] =>
  grouped(
    solverGroups(t).map(([name, ids]) => [
      name,
      ids.map((id) => {
        const [detail, description] = solverBlurb(t, id);
        return { label: id, description, detail, value: id };
      }),
    ]),
  );

export function solveCommands(sessions: Sessions): Disposable {
  const overlay = (name: Overlay) => async (uri?: unknown) => {
    await (await answered(await findTarget(sessions, uri))).session.show({ kind: 'overlay', overlay: name });
  };
  return register({
    solve: async (uri?: unknown, index?: unknown) => solveWith(await findTarget(sessions, uri, index)),

    /** A key binding may pass the solver's id. */
    async selectSolver(id?: unknown, uri = id) {
      const target = await findTarget(sessions, uri);
      const solver = isSolverId(id)
        ? id
        : await chooseAmong(t('Select a solver'), solverChoices(), target.session.plan.solver);
      await solveWith(target, { pick: solver });
    },

    async solveAgain(uri?: unknown) {
      const target = await findTarget(sessions, uri);
      await solveWith(target, { seed: target.session.plan.seed + 1 });
    },

    async selectNumbers(uri?: unknown) {
      const { session } = await findTarget(sessions, uri);
      const [label] = await choose(t('Numbers in the cells'), labelChoices(t), ([, name]) => ({
        label: name,
      }));
      session.setLabel(label);
      if (!session.shown.run) await solveWith(await targetOf(session));
      await commands.executeCommand('maze.preview', session.document.uri);
    },

    async clear() {
      const session = sessions.active;
      if (session?.document.languageId === 'maze') {
        if (session.place.selection) session.turnTo(FIRST);
        await session.show({ kind: 'plain' });
      } else if (session) sessions.end(session.document);
    },

    showIslands: overlay('islands'),
    showDeadEnds: overlay('deadEnds'),
    showHeatMap: overlay('heat'),
  });
}
