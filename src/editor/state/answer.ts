import type { Maze } from '../../core/maze/maze';
import type { Drawing, Reading } from '../../core/read/read';
import { analysisScene, replayScene, routeScene, runScene } from '../../core/render/views';
import { Race } from '../../core/solve/race';
import { type Plan, type Run, solve } from '../../core/solve/solve';
import { wordTooLong } from '../../core/words/race';
import { logRun } from '../../core/words/trace';
import { drive } from '../driver';
import { t } from '../translate';
import type { Facts } from './facts';
import { Playback } from './playback';
import { type Mode, solversOf } from './mode';
import type { Shown } from './shown';

export interface Request {
  facts: Facts;
  reading: Reading;
  drawing: Drawing;
  maze: Maze;
  mode: Mode;
  plan: Plan;
  /** The run that was shown before, which may serve again. */
  last?: Run;
}

/** Works out what a mode shows on a maze. A replay goes on to give `moved` its scenes for each move. */
export async function answer(
  question: Request,
  signal: AbortSignal,
  moved: (scenes: Shown) => void,
): Promise<Shown> {
  const { facts, reading, drawing, maze, mode, plan } = question;
  if (mode.kind === 'plain') return {};
  if (mode.kind === 'overlay')
    return { scene: analysisScene(drawing, await facts.analysis(maze), mode.overlay) };
  if (mode.kind === 'route') {
    const verdict = await facts.verdict(mode.text, maze, reading, mode.habits);
    return typeof verdict === 'string' ? {} : { verdict, scene: routeScene(drawing, verdict, !!mode.habits) };
  }
  const traced = mode.log && (await drive(logRun(mode.log, maze), signal, t('Reading the trace')));
  const runs = traced ? [traced] : [];
  for (const solver of solversOf(mode, plan.solver))
    runs.push(await runFor(question, { ...plan, solver }, signal));
  const [run] = runs;
  if (!run) return {};
  const tooLong = mode.kind === 'run' ? undefined : wordTooLong(t, runs);
  if (mode.kind === 'run' || tooLong) return { run, scene: runScene(drawing, run), tooLong };
  const race = await drive(Race.record(runs), signal, t('Recording the steps'));
  if (mode.kind === 'race' && mode.at) await drive(race.travel(mode.at), signal);
  const scenes = (): Shown => {
    const [scene, ...rivals] = race.lanes.map((lane) => replayScene(drawing, lane));
    return { scene, rivals };
  };
  return { run, playback: new Playback(race, signal, () => moved(scenes())), ...scenes() };
}

async function runFor({ maze, last }: Request, plan: Plan, signal: AbortSignal): Promise<Run> {
  const isSame = last?.maze === maze && last.plan.solver === plan.solver && last.plan.seed === plan.seed;
  return isSame ? last : drive(solve(maze, plan), signal, t('Solving with {0}', plan.solver));
}
