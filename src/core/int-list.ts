/** A growable array of 32-bit integers. It is the stack or queue of everything that runs per cell. */
export class IntList {
  items = new Int32Array(16);
  length = 0;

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

  dropFirst(count: number): void {
    this.items.copyWithin(0, count, this.length);
    this.length -= count;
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
