import FlatQueue from 'flatqueue';

const NONE = -1;

/**
 * A priority queue of cells. A search that heads for its goal mostly takes next what it has just put in, and that
 * would climb the whole heap and sink again; so the best newcomer waits beside it.
 */
export class Frontier {
  private readonly heap = new FlatQueue<number>();
  private held = NONE;
  private heldPriority = Infinity;

  get length(): number {
    return this.heap.length;
  }

  push(cell: number, priority: number): void {
    if (this.held !== NONE && priority >= this.heldPriority) return this.heap.push(cell, priority);
    if (this.held !== NONE) this.heap.push(this.held, this.heldPriority);
    this.held = cell;
    this.heldPriority = priority;
  }

  pop(): number | undefined {
    const { heap, held } = this;
    if (held === NONE || (heap.length > 0 && heap.values[0] < this.heldPriority)) return heap.pop();
    this.held = NONE;
    return held;
  }

  /** Rebuilds the heap in place: a push never writes past the entry that is being read. */
  retain(keep: (cell: number) => boolean): void {
    const { heap } = this;
    const { ids, values, length } = heap;
    heap.clear();
    for (let index = 0; index < length; index++) if (keep(ids[index])) heap.push(ids[index], values[index]);
  }
}
