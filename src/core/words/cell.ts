import type { Grid } from '../maze/grid';
import type { Passages } from '../solve/passages';
import { State } from '../solve/step';
import type { Visit } from '../solve/visit';
import { wordWall } from './result';
import { at, directionName, type Translate } from './translate';

/** What a run did at a cell, up to the step that is shown. */
export interface CellHistory {
  state: State;
  visit: Visit;
  /** Its place on the finished path. */
  move?: { index: number; of: number };
  passages?: Passages;
}

export function cellKind(t: Translate, grid: Grid, start: number | undefined, cell: number): string {
  if (grid.isPost(cell)) return t('post');
  if (!grid.isRoom(cell) && grid.isOnEdge(cell)) return t('border');
  if (!grid.isRoom(cell))
    return grid.isOpen(cell) ? t('gap {0}', wordWall(t, grid, cell)) : t('wall {0}', wordWall(t, grid, cell));
  if (!grid.isOpen(cell)) return t('wall');
  const cost = grid.costOf(cell);
  const roles = [cell === start && t('start'), grid.isGoal(cell) && t('goal')].filter(Boolean);
  const shape = [t('closed in'), t('dead end'), t('corridor')][grid.exits(cell)] ?? t('junction');
  return [...(roles.length ? roles : [t('floor'), shape]), ...(cost !== 1 ? [t('cost {0}', cost)] : [])].join(
    ', ',
  );
}

/** A room's position, and its index from 0 for people who are reading their own code. */
export function cellAddress(grid: Grid, cell: number): [position: string, index: string] {
  const [row, col] = grid.position(cell);
  return [at([row, col]), `maze[${row - 1}][${col - 1}]`];
}

export function wordHistory(t: Translate, cell: number, history: CellHistory): string[] {
  const { visit, passages } = history;
  const marks = [0, 1, 2, 3].flatMap((direction) => {
    const side = directionName(t, direction);
    return [[], t('a dot {0}', side), t('a cross {0}', side)][passages?.walked(cell, direction) ?? 0];
  });
  return [
    wordState(t, history),
    ...(visit.entries
      ? [visit.entries === 1 ? t('entered once') : t('entered {0} times', visit.entries)]
      : []),
    ...(marks.length ? [t('marks: {0}', marks.join(', '))] : []),
  ];
}

function wordState(t: Translate, { state, move, visit: { first = 0, left = 0 } }: CellHistory): string {
  switch (state) {
    case State.Trail:
      return move
        ? t('on the path, move {0} of {1}', move.index, move.of)
        : t('on the trail: first reached at step {0}', first);
    case State.Backtracked:
      return t('backtracked: entered at step {0}, left at step {1}', first, left);
    case State.Explored:
      return t('explored: reached at step {0}', first);
    case State.Queued:
      return t('explored: reached at step {0}, still waiting its turn', first);
    case State.CrossedOut:
      return t('crossed out at step {0}', first);
    case State.Unseen:
      return t('not visited');
  }
}
