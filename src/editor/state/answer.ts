import { judgeTrace } from '../../core/analyze/trace/trace';
import type { Maze } from '../../core/maze/maze';
import type { Drawing, Reading } from '../../core/read/read';
import type { Scene } from '../../core/render/scene';
import { analysisScene, replayScene, routeScene, runScene } from '../../core/render/views';
import { MAX_REPLAY_STEPS, Replay } from '../../core/solve/replay';
import { type Plan, type Run, solve } from '../../core/solve/solve';
import type { Task } from '../../core/task';
import { traceRun } from '../../core/words/trace';
import { drive } from '../driver';
import { t } from '../translate';
import type { Facts } from './facts';
import { Playback } from './playback';
import type { Mode } from './mode';
import type { Shown } from './shown';

export interface Question {
  facts: Facts;
  reading: Reading;
  drawing: Drawing;
  maze: Maze;
  mode: Mode;
  plan: Plan;
  /** The run that was shown before, which may serve again. */
  last?: Run;
}

/** Works out what a mode shows on a maze. A replay goes on to give `moved` a scene for each move. */
export async function answer(
  question: Question,
  signal: AbortSignal,
  moved: (scene: Scene) => void,
): Promise<Shown> {
  const { facts, reading, drawing, maze, mode } = question;
  if (mode.kind === 'plain') return {};
  if (mode.kind === 'overlay')
    return { scene: analysisScene(drawing, await facts.analysis(maze), mode.overlay) };
  if (mode.kind === 'route') {
    const verdict = await facts.verdict(mode.text, maze, reading, mode.habits);
    return typeof verdict === 'string' ? {} : { verdict, scene: routeScene(drawing, verdict, !!mode.habits) };
  }
  const run = await (mode.log
    ? drive(logRun(mode.log, maze), signal, t('Reading the trace'))
    : runFor(question, signal));
  if (!run) return {};
  if (mode.kind === 'run' || run.steps > MAX_REPLAY_STEPS) return { run, scene: runScene(drawing, run) };
  const replay = await drive(Replay.record(run), signal, t('Recording the steps'));
  const playback = new Playback(replay, signal, () => moved(replayScene(drawing, replay)));
  return { run, playback, scene: replayScene(drawing, replay) };
}

function* logRun(log: string, maze: Maze): Task<Run | undefined> {
  const trace = yield* judgeTrace(log, maze);
  return trace && (yield* traceRun(trace, maze));
}

async function runFor({ maze, plan, last }: Question, signal: AbortSignal): Promise<Run> {
  const isSame = last?.maze === maze && last.plan.solver === plan.solver && last.plan.seed === plan.seed;
  return isSame ? last : drive(solve(maze, plan), signal, t('Solving with {0}', plan.solver));
}
