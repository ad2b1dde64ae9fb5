import { opposite } from '../maze/direction';
import { estimateFor, priority } from './best-first';
import type { Replay } from './replay';
import { entryOf, isLinked, Kind, sideOf, State, stateOf } from './step';

export interface Entry {
  cell: number;
  fromGoal?: boolean;
  cost?: number;
  estimate?: number;
}

/** A solver's stack or queue at the replay's step: its size, and its first entries, next to be taken first. */
export interface Agenda {
  size: number;
  entries: Entry[];
}

export function agendaOf(replay: Replay, most: number): Agenda {
  const { walks, keeps } = replay.run.source;
  if (walks) return trail(replay, most);
  const entries = keeps === 'stack' ? queue(replay).reverse() : queue(replay);
  return { size: entries.length, entries: entries.slice(0, most) };
}

function parentOf({ run, marks }: Replay, cell: number): number | undefined {
  const mark = marks[cell];
  return isLinked(mark) ? run.maze.grid.neighbour(cell, opposite(entryOf(mark))) : undefined;
}

function trail(replay: Replay, most: number): Agenda {
  const { kind, cell: last } = replay.step(replay.at);
  // A walker that has met its own trail is not at the end of it.
  const top = kind === Kind.Revisit ? replay.run.maze.grid.neighbour(last, wayBack(replay)) : undefined;
  const agenda: Agenda = { size: 0, entries: [] };
  let cell: number | undefined = top ?? (kind === Kind.Drop ? last : replay.focus().cell);
  for (; cell !== undefined; cell = parentOf(replay, cell)) {
    if (stateOf(replay.marks[cell]) === State.Trail && agenda.size++ < most) agenda.entries.push({ cell });
  }
  return agenda;
}

const wayBack = (replay: Replay): number => opposite(replay.step(replay.at).direction);

function queue(replay: Replay): Entry[] {
  const { marks, run } = replay;
  const { grid } = run.maze;
  const { weights } = run.source;
  const costs = weights && new Float64Array(marks.length);
  // The start never has a step that queues it, and waits while dead ends are crossed out or goals are seeded.
  const waiting = new Set<number>([run.maze.start]);
  let expanding = run.maze.start;
  for (let index = 1; index <= replay.at; index++) {
    const kind = replay.kind(index);
    const cell = replay.cell(index);
    if (kind === Kind.Expand) expanding = cell;
    if (cell === run.maze.start) waiting.delete(cell);
    if (kind !== Kind.Queue && kind !== Kind.Seed) continue;
    if (costs) costs[cell] = costs[expanding] + grid.costInto(cell, replay.step(index).direction);
    if (stateOf(marks[cell]) === State.Queued) waiting.add(cell);
  }
  if (!costs) return [...waiting].map((cell) => ({ cell, fromGoal: sideOf(marks[cell]) !== 0 }));

  const estimate = estimateFor(run.maze, weights);
  const rank = (cell: number): number =>
    priority(grid, weights, costs[cell], estimate(cell), entryOf(marks[cell]));
  return inTurn(replay, waiting)
    .sort((a, b) => rank(a) - rank(b))
    .map((cell) => ({
      cell,
      cost: weights.cost ? costs[cell] : undefined,
      estimate: weights.estimate ? estimate(cell) : undefined,
    }));
}

/** The waiting cells in the order that the run goes on to expand them: only it knows how its heap breaks a tie. */
function inTurn(replay: Replay, waiting: ReadonlySet<number>): number[] {
  const left = new Set(waiting);
  const taken: number[] = [];
  for (let index = replay.at + 1; index <= replay.run.steps && left.size > 0; index++) {
    if (replay.kind(index) === Kind.Expand && left.delete(replay.cell(index))) taken.push(replay.cell(index));
  }
  return [...taken, ...left];
}
