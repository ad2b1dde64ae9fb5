import { opposite } from '../maze/direction';
import { estimateFor, priority, type Weights } from './best-first';
import type { Numbers } from './numbers';
import type { Replay } from './replay';
import { entryOf, isLinked, Kind, State, stateOf } from './step';

/** A solver's stack or queue at the replay's step: its size, and its first cells, next to be taken first. */
export interface Agenda {
  size: number;
  cells: number[];
}

export function agendaOf(replay: Replay, numbers: Numbers, most: number): Agenda {
  const { walks, keeps, weights } = replay.run.source;
  if (walks) return { size: replay.count(State.Trail), cells: trail(replay, most) };
  const cells = waiting(replay);
  if (keeps === 'queue') cells.reverse();
  return {
    size: cells.length,
    cells: (weights ? byRank(replay, numbers, weights, cells, most) : cells).slice(0, most),
  };
}

function parentOf({ run, marks }: Replay, cell: number): number | undefined {
  const mark = marks[cell];
  return isLinked(mark) ? run.maze.grid.neighbour(cell, opposite(entryOf(mark))) : undefined;
}

function trail(replay: Replay, most: number): number[] {
  const { kind, cell: last, direction } = replay.step(replay.at);
  // A walker that has met its own trail is not at the end of it.
  const top = kind === Kind.Revisit ? replay.run.maze.grid.neighbour(last, opposite(direction)) : undefined;
  const cells: number[] = [];
  let cell: number | undefined = top ?? (kind === Kind.Drop ? last : replay.focus().cell);
  for (; cell !== undefined && cells.length < most; cell = parentOf(replay, cell))
    if (stateOf(replay.marks[cell]) === State.Trail) cells.push(cell);
  return cells;
}

/** The last to come is first. */
function waiting(replay: Replay): number[] {
  const { marks, run } = replay;
  const cells: number[] = [];
  for (let index = replay.at; cells.length < replay.count(State.Queued); index--) {
    const kind = replay.kind(index);
    const joins =
      (kind === Kind.Queue || kind === Kind.Seed) && stateOf(replay.replaced(index)) !== State.Queued;
    if (joins && stateOf(marks[replay.cell(index)]) === State.Queued) cells.push(replay.cell(index));
  }
  // The start never has a step that queues it, and waits while dead ends are crossed out or goals are seeded.
  const isUntouched = stateOf(marks[run.maze.start]) === State.Trail && replay.count(State.Explored) === 0;
  return isUntouched ? [...cells, run.maze.start] : cells;
}

function byRank(replay: Replay, numbers: Numbers, weights: Weights, cells: number[], most: number): number[] {
  const { marks, run } = replay;
  const estimate = estimateFor(run.maze, weights);
  const rankOf = (cell: number): number =>
    priority(run.maze.grid, weights, numbers.cost(cell) ?? 0, estimate(cell), entryOf(marks[cell]));
  // Only the run knows how its heap breaks a tie, so the cells begin in the order in which it goes on to take them.
  const inTurn = new Set<number>();
  for (let index = replay.at + 1; index <= run.steps && inTurn.size < Math.min(most, cells.length); index++) {
    const cell = replay.cell(index);
    if (replay.kind(index) === Kind.Expand && stateOf(marks[cell]) === State.Queued) inTurn.add(cell);
  }
  return Array.from(new Set([...inTurn, ...cells]), (cell) => ({ cell, rank: rankOf(cell) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ cell }) => cell);
}

/** What the way to a cell costs, going by this mark of it and the links before that. */
export function costBy(replay: Replay, cell: number, mark: number): number {
  const { grid } = replay.run.maze;
  let cost = 0;
  for (; isLinked(mark); mark = replay.marks[cell]) {
    cost += grid.costInto(cell, entryOf(mark));
    cell = grid.neighbour(cell, opposite(entryOf(mark)));
  }
  return cost;
}
