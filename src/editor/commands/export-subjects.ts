import {
  type Figure,
  keyFigure,
  resultFigure,
  sceneFigure,
  stepFigure,
  worksheetFigure,
} from '../../core/render/paper/figure';
import { routeScene, runScene, sceneOf } from '../../core/render/views';
import { type Plan, type Run, SHORTEST, solve } from '../../core/solve/solve';
import { usesCosts } from '../../core/solve/solvers';
import { wordTooSmall } from '../../core/words/numbers';
import { wordRun } from '../../core/words/result';
import { wordVerdict } from '../../core/words/route';
import type { Translate } from '../../core/words/translate';
import { drive } from '../driver';
import type { Session } from '../state/session';
import { t } from '../translate';
import { overlayName } from '../views/caption';
import { choose } from './choose';
import { answered } from './question';
import { notify } from './register';
import { drawn, type Solvable, targetOf } from './target';

/** A picture to save: the end of its file's name, and what it shows in a language. */
export interface Still {
  suffix: string;
  figure: (t: Translate) => Figure;
}

const solvable = async (session: Session): Promise<Solvable> =>
  answered(await targetOf(session), usesCosts(session.plan.solver));

/** The run that is shown, or else the solver's. What is shown stays. The user hears first if it has no route. */
export async function runToExport(session: Session): Promise<Solvable & { run: Run }> {
  const target = await solvable(session);
  const { maze } = target;
  const runOf = (plan: Plan): Promise<Run> =>
    drive(solve(maze, plan), session.facts.signal, t('Solving with {0}', plan.solver));
  const run = session.shown.run ?? (await runOf(session.plan));
  if (run.status === 'solved') return { ...target, run };
  const solvability = await session.facts.solvability(maze, run);
  const withBfs = await choose(
    wordRun(t, run, solvability),
    solvability.blockage ? [false] : [true, false],
    (withBfs) => ({
      label: withBfs ? t('Export the route that bfs finds') : t('Export it without a route'),
    }),
  );
  return { ...target, run: withBfs ? await runOf(SHORTEST) : run };
}

export async function mazeAlone(session: Session): Promise<Still[]> {
  const { drawing } = drawn(await targetOf(session));
  return [{ suffix: '', figure: () => sceneFigure(sceneOf(drawing), session.name) }];
}

/** With the user's own route, if that is what is shown. */
export async function solution(session: Session): Promise<Still[]> {
  const { verdict } = session.shown;
  if (verdict) {
    const { drawing } = await solvable(session);
    return [
      {
        suffix: '-route',
        figure: (t) => resultFigure(routeScene(drawing, verdict), wordVerdict(t, verdict)),
      },
    ];
  }
  const { drawing, maze, run } = await runToExport(session);
  const solvability = await session.facts.solvability(maze, run);
  const scene = runScene(drawing, run, solvability.blockage);
  const suffix = run.status === 'solved' ? '-solved' : '-unsolved';
  return [
    {
      suffix,
      figure: (t) => resultFigure(scene, wordRun(t, run, solvability), session.exportLabelFor([run])),
    },
  ];
}

/** The step of a replay or a race, or an overlay. */
export async function asShown(session: Session): Promise<Still[]> {
  const { drawing } = drawn(await targetOf(session));
  const { mode, shown } = session;
  const race = shown.playback?.race;
  if (race) {
    const label = session.exportLabelFor(race.runs);
    return [{ suffix: `-step-${race.at}`, figure: (t) => stepFigure(t, drawing, race, label) }];
  }
  if (mode.kind !== 'overlay' || !shown.scene) return mazeAlone(session);
  const figure = sceneFigure(shown.scene, overlayName(mode.overlay));
  return [
    {
      suffix: { islands: '-islands', deadEnds: '-dead-ends', heat: '-distances' }[mode.overlay],
      figure: () => figure,
    },
  ];
}

/** It asks for the order of the visits, unless the user has chosen other numbers. */
export async function worksheetAndKey(session: Session): Promise<Still[]> {
  const { drawing, run } = await runToExport(session);
  const label = session.labelFor([]) ?? 'order';
  const onTooSmall = (): void => notify('showWarningMessage', wordTooSmall(t));
  return [
    { suffix: '-worksheet', figure: (t) => worksheetFigure(t, drawing, run, label) },
    { suffix: '-key', figure: (t) => ({ ...keyFigure(t, drawing, run, label), onTooSmall }) },
  ];
}
