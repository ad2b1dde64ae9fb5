import type { Race } from '../solve/race';
import { MAX_REPLAY_STEPS, type Replay } from '../solve/replay';
import type { Run } from '../solve/solve';
import { State } from '../solve/step';
import { statusName } from './result';
import { movesOf, rounded, type Translate } from './translate';

/** A lane's name, with its place once it has one. */
export function laneTitle(t: Translate, race: Race, lane: Replay): string {
  const name = lane.run.source.name(t);
  const place = race.lanes.length > 1 && race.placeOf(lane);
  return place
    ? `${name}: ${[t('done first'), t('done second'), t('done third'), t('done fourth')][place - 1]}`
    : name;
}

/** A replay's running counts, such as "step 12, 7 reached, 3 waiting"; at its end, how it did. */
export function wordCounts(t: Translate, race: Race, replay: Replay): string {
  const { source, steps, status, moves, cost } = replay.run;
  const reached = t('{0} reached', replay.visited);
  if (replay.at < steps) {
    const [backtracked, queued] = [State.Backtracked, State.Queued].map((state) => replay.count(state));
    const rest = source.walks ? t('{0} backtracked', backtracked) : t('{0} waiting', queued);
    return [t('step {0}', race.at), reached, rest].join(', ');
  }
  const result =
    moves !== null ? movesOf(t, moves) : source.faultAt ? t('it has a fault') : statusName(t, status);
  const price = cost !== null && cost !== moves ? [t('cost {0}', rounded(cost))] : [];
  return [result, ...price, reached, t('step {0}', race.lengthOf(replay))].join(', ');
}

/** Why some runs cannot be replayed, if one of them is too long. */
export function wordTooLong(t: Translate, runs: readonly Run[]): string | undefined {
  const run = runs.find(({ steps }) => steps > MAX_REPLAY_STEPS);
  return (
    run &&
    t(
      '{0} takes {1} steps, and a replay holds up to {2}. Try another solver or a smaller maze.',
      run.source.name(t),
      run.steps,
      MAX_REPLAY_STEPS,
    )
  );
}

/** How a race stands: who has found a route, in order of arrival, and whose is best. The first is often not. */
export function wordRace(t: Translate, race: Race): string {
  const home = race.lanes
    .filter((lane) => race.placeOf(lane))
    .sort((a, b) => race.lengthOf(a) - race.lengthOf(b));
  if (home.length === 0)
    return race.at < race.steps
      ? t('In each step, every lane visits one cell or makes one move.')
      : t('None has found a route.');
  const told = home.map((lane) => t('{0} at step {1}', lane.run.source.name(t), race.lengthOf(lane)));
  const costs = home.map(({ run }) => rounded(run.cost ?? 0));
  const least = Math.min(...costs);
  const best = home.filter((_, index) => costs[index] === least).map(({ run }) => run.source.name(t));
  const found = t('Found a route: {0}', told.join(', '));
  return best.length < home.length ? t('{0}. The best of these routes: {1}', found, best.join(', ')) : found;
}
