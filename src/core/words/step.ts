import { CLOCKWISE, opposite } from '../maze/direction';
import { costBy } from '../solve/agenda';
import type { Replay } from '../solve/replay';
import { Kind, State, stateOf } from '../solve/step';
import { at, directionName, rounded, type Translate } from './translate';

/** The replay's step in words: "Step 31: up is a wall, right is visited, down is open: move down to 4,7". */
export function narrate(t: Translate, replay: Replay): string {
  const { run, at: index } = replay;
  const ending =
    run.source.ending?.(t) ??
    {
      solved: t('The route is found.'),
      'no-solution': t('There is no solution.'),
      'gave-up': t('It gives up.'),
    }[run.status];
  const told = t('Step {0}: {1}', index, action(t, replay));
  return index === run.steps ? `${told}. ${ending}` : told;
}

function action(t: Translate, replay: Replay): string {
  const { grid } = replay.run.maze;
  const { walks, keeps } = replay.run.source;
  const { kind, cell, direction } = replay.step(replay.at);
  const here = at(grid.position(cell));
  const way = directionName(t, direction);
  const beyond = (): string => at(grid.position(grid.neighbour(cell, direction)));
  switch (kind) {
    case Kind.Begin:
      return replay.at === 0 ? t('begin at {0}', here) : t('begin again at {0}', here);
    case Kind.Advance:
      return t(
        '{0}: move {1} to {2}',
        reason(t, replay, grid.neighbour(cell, opposite(direction)), direction),
        way,
        here,
      );
    case Kind.Retreat:
      if (grid.exits(cell) === 1) return t('Dead end: back to {0}', beyond());
      // These turn back by their own rule, whether or not another way is open.
      return walks && 'turnsByRule' in walks
        ? t('{0}: back to {1}', reason(t, replay, cell, direction), beyond())
        : t('No way on: back to {0}', beyond());
    case Kind.Revisit:
      return t('move {0} to {1}, where it has been before', way, here);
    case Kind.Bounce:
      return t('a known junction by a fresh passage: cross it out and turn back to {0}', beyond());
    case Kind.Drop:
      return t('take {0} off the trail', here);
    case Kind.Seed:
      return t('the goal at {0} joins the queue', here);
    case Kind.Queue:
      if (stateOf(replay.replaced(replay.at)) === State.Queued) {
        const [old, cost] = [replay.replaced(replay.at), replay.marks[cell]].map((mark) =>
          rounded(costBy(replay, cell, mark)),
        );
        return t(
          '{0} is a cheaper way to {1}, which is in the queue: its cost falls from {2} to {3}',
          way,
          here,
          old,
          cost,
        );
      }
      return keeps === 'stack'
        ? t('{0} is open: {1} goes on the stack', way, here)
        : t('{0} is open: {1} joins the queue', way, here);
    case Kind.Expand:
      return keeps === 'stack'
        ? t('take {0} off the stack and look around', here)
        : t('take {0} from the queue and look around', here);
    case Kind.Reach:
      return t('expand {0}', here);
    case Kind.CrossOut:
      return t('{0} is a dead end: cross it out', here);
    case Kind.Trace:
      return t('trace the route through {0}', here);
    case Kind.Close:
      return t('the route is traced back to the start');
  }
}

/** Why a walker took this way. One that tries the ways in order has ruled out those before it. */
function reason(t: Translate, { run }: Replay, from: number, direction: number): string {
  const { walks, order: usual } = run.source;
  const way = directionName(t, direction);
  if (!walks || 'why' in walks) return walks ? walks.why(t, way) : way;
  const order = usual ? (run.plan.order ?? usual) : CLOCKWISE;
  const ruledOut = order.slice(0, order.indexOf(direction)).map((tried) => {
    const name = directionName(t, tried);
    if (!run.maze.grid.canMove(from, tried)) return t('{0} is a wall', name);
    return walks.passes(t, name);
  });
  return [...ruledOut, t('{0} is open', way)].join(', ');
}
