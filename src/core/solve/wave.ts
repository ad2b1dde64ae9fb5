import { IntList } from '../int-list';
import { CLOCKWISE, DIAGONALS, type Order } from '../maze/direction';
import { GOAL } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { SLICE, type Task } from '../task';
import type { Board } from './board';
import { Scout } from './scout';
import { FROM_GOAL, Kind, sideOf } from './step';

/** A move that ends a search: from a cell that the wave had reached, in this direction. */
export interface Contact {
  cell: number;
  direction: number;
}

export const directionsOf = (maze: Maze, order: Order = CLOCKWISE): readonly number[] =>
  maze.moves === 8 ? [...order, ...DIAGONALS] : order;

/** The directions in which a cell can be left for any other, or for one that suits. */
export const waysTo = (maze: Maze, cell: number, suits: (next: number) => unknown = () => true): number[] =>
  directionsOf(maze).filter((way) => maze.grid.canMove(cell, way) && suits(maze.grid.neighbour(cell, way)));

/** The queue of a breadth-first search. */
export class Wave {
  private readonly queue = new IntList();
  private readonly scout: Scout;
  private head = 0;

  /** It stops at a goal, at a cell of the wave from the other end, or only when nothing is left. */
  constructor(
    private readonly board: Board,
    private readonly directions: readonly number[],
    private readonly until: 'goal' | 'meeting' | 'end',
    seeds: readonly number[] = [board.maze.start],
    private readonly side: 0 | typeof FROM_GOAL = 0,
  ) {
    this.scout = new Scout(board, directions);
    for (const seed of seeds) this.queue.push(seed);
  }

  get size(): number {
    return this.queue.length - this.head;
  }

  /** Expands up to `count` cells. */
  *spread(count = Infinity): Task<Contact | undefined> {
    for (let left = count; ; left -= SLICE) {
      const contact = this.expand(Math.min(left, SLICE));
      if (contact || left <= SLICE || this.size === 0) return contact;
      yield this.board.progress();
    }
  }

  private expand(count: number): Contact | undefined {
    const { board, queue, scout, side } = this;
    const { grid } = board;
    const goal = this.until === 'goal' ? GOAL : 0;
    const meeting = this.until === 'meeting';
    // Dropping what is done keeps the queue small enough to stay in the cache.
    if (this.head > this.size) {
      queue.dropFirst(this.head);
      this.head = 0;
    }
    for (let left = count; left > 0 && this.head < queue.length; left--) {
      const cell = queue.items[this.head++];
      board.step(Kind.Expand, cell, 0);
      const contact = meeting ? this.meet(cell) : undefined;
      if (contact) return contact;
      for (let ways = scout.ways(cell); ways !== 0; ways &= ways - 1) {
        const direction = scout.first(ways);
        const next = grid.neighbour(cell, direction);
        board.step(Kind.Queue, next, direction | side);
        queue.push(next);
        if (grid.cells[next] & goal) return { cell, direction };
      }
    }
    return undefined;
  }

  private meet(cell: number): Contact | undefined {
    const { grid, marks } = this.board;
    for (const direction of this.directions) {
      const mark = marks[grid.neighbour(cell, direction)];
      if (mark && sideOf(mark) !== this.side && grid.canMove(cell, direction)) return { cell, direction };
    }
    return undefined;
  }
}
