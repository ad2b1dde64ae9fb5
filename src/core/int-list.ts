/** A growable array of 32-bit integers. It is the stack or queue of everything that runs per cell. */
export class IntList {
  items: Int32Array;
  length = 0;

  constructor(capacity = 16) {
    this.items = new Int32Array(capacity);
  }

  push(value: number): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = value;
  }

  pop(): number {
    return this.items[--this.length];
  }

  /** Removes an item by moving the last one into its place. */
  take(index: number): number {
    const item = this.items[index];
    this.items[index] = this.pop();
    return item;
  }

  /** The items, sharing this list's memory. */
  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }

  private grow(): void {
    const items = new Int32Array(Math.max(64, this.length * 2));
    items.set(this.items);
    this.items = items;
  }
}

/** In ascending numbers, the index of the last that is at most `value`, or -1. */
export function lastAtMost(ascending: Int32Array, value: number): number {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
