import { CLOCKWISE, DIAGONALS, type Order } from '../maze/direction';
import { GOAL } from '../maze/grid';
import type { Maze } from '../maze/maze';
import { SLICE, type Task } from '../task';
import type { Board } from './board';
import { freshMask } from './way-finder';
import { entryOf, FROM_GOAL, Kind, type Listener, markAfter, sideOf } from './step';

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

/** The most neighbours that a cell has. */
const MOST_WAYS = 8;

/** Takes the `Queue` step that leaves `mark`, if `way` is not wall and the cell has no mark yet. It gives the steps taken: 1 or 0. */
function claim(marks: Uint8Array, cell: number, mark: number, way: number, listener?: Listener): number {
  const before = marks[cell];
  const fresh = freshMask(way, before);
  if (listener !== undefined && fresh !== 0) listener(Kind.Queue, cell, entryOf(mark) | sideOf(mark), 0);
  marks[cell] = before | (fresh & mark);
  return fresh & 1;
}

/** The queue of a breadth-first search. */
export class Wave {
  /** A ring, so that it stays small enough for the cache. Its length is a power of two. */
  private queue: Int32Array;
  /** How many cells have left the queue, and how many have joined it. */
  private head = 0;
  private tail: number;
  private contact: Contact | undefined = undefined;

  /** It stops at a goal, at a cell of the wave from the other end, or only when nothing is left. */
  constructor(
    private readonly board: Board,
    private readonly directions: readonly number[],
    private readonly until: 'goal' | 'meeting' | 'end',
    seeds: readonly number[] = [board.maze.start],
    private readonly side: 0 | typeof FROM_GOAL = 0,
  ) {
    this.queue = new Int32Array(1 << (32 - Math.clz32(seeds.length + MOST_WAYS)));
    this.queue.set(seeds);
    this.tail = seeds.length;
  }

  get size(): number {
    return this.tail - this.head;
  }

  /** Expands up to `count` cells. */
  *spread(count = Infinity): Task<Contact | undefined> {
    for (let left = count; ; left -= SLICE) {
      const end = this.head + Math.min(left, SLICE);
      while (this.head < end && this.size > 0 && !this.contact) this.expand(end);
      if (this.contact || left <= SLICE || this.size === 0) return this.contact;
      yield this.board.progress();
    }
  }

  /**
   * The hot loop, which runs until `end` cells have left the queue or the ring is full. It writes its steps on the
   * board itself and counts them afterwards. A neighbour is always put in the next slot, and only kept if it is claimed.
   */
  private expand(end: number): void {
    if (this.size + MOST_WAYS > this.queue.length) this.grow();
    const { board, queue, directions } = this;
    const { marks, listener } = board;
    const { cells, deltas, span } = board.grid;
    const meets = this.until === 'meeting';
    const goal = this.until === 'goal' ? GOAL : 0;
    const ring = queue.length - 1;
    const gapA = deltas[directions[0]];
    const gapB = deltas[directions[1]];
    const gapC = deltas[directions[2]];
    const gapD = deltas[directions[3]];
    const markA = this.queuedMark(0);
    const markB = this.queuedMark(1);
    const markC = this.queuedMark(2);
    const markD = this.queuedMark(3);
    let { head, tail } = this;
    while (head < end && head < tail && tail - head + MOST_WAYS <= queue.length) {
      const cell = queue[head++ & ring];
      if (listener !== undefined) listener(Kind.Expand, cell, 0, marks[cell]);
      marks[cell] = markAfter(Kind.Expand, marks[cell], 0);
      if (meets && this.meet(cell)) break;
      const a = cell + span * gapA;
      const b = cell + span * gapB;
      const c = cell + span * gapC;
      const d = cell + span * gapD;
      const isBesideGoal = ((cells[a] | cells[b] | cells[c] | cells[d]) & goal) !== 0;
      if (!isBesideGoal) {
        queue[tail & ring] = a;
        tail += claim(marks, a, markA, cells[cell + gapA], listener);
        queue[tail & ring] = b;
        tail += claim(marks, b, markB, cells[cell + gapB], listener);
        queue[tail & ring] = c;
        tail += claim(marks, c, markC, cells[cell + gapC], listener);
        queue[tail & ring] = d;
        tail += claim(marks, d, markD, cells[cell + gapD], listener);
        if (directions.length === 4) continue;
      }
      tail = this.claimInTurn(cell, isBesideGoal ? 0 : 4, tail);
      if (this.contact) break;
    }
    board.steps += head - this.head + tail - this.tail;
    board.visited += tail - this.tail;
    this.head = head;
    this.tail = tail;
  }

  /** Claims the neighbours from the `first` direction on, stopping at a goal, and gives the queue's new tail. */
  private claimInTurn(cell: number, first: number, tail: number): number {
    const { queue, directions } = this;
    const { grid, marks, listener } = this.board;
    for (let index = first; index < directions.length && !this.contact; index++) {
      const direction = directions[index];
      const next = grid.neighbour(cell, direction);
      if (!claim(marks, next, this.queuedMark(index), +grid.canMove(cell, direction), listener)) continue;
      queue[tail++ & (queue.length - 1)] = next;
      if (this.until === 'goal' && grid.isGoal(next)) this.contact = { cell, direction };
    }
    return tail;
  }

  /** The mark of a cell that is queued in one of the `directions`. */
  private queuedMark(index: number): number {
    return markAfter(Kind.Queue, 0, this.directions[index] | this.side);
  }

  private meet(cell: number): boolean {
    const { grid, marks } = this.board;
    for (const direction of this.directions) {
      const mark = marks[grid.neighbour(cell, direction)];
      if (!mark || sideOf(mark) === this.side || !grid.canMove(cell, direction)) continue;
      this.contact = { cell, direction };
      return true;
    }
    return false;
  }

  /** With the old ring in both halves of the new one, every waiting cell is where its number points. */
  private grow(): void {
    const queue = new Int32Array(2 * this.queue.length);
    queue.set(this.queue);
    queue.set(this.queue, this.queue.length);
    this.queue = queue;
  }
}
