/** A growing list of integers, four bytes each, for use as a stack or a bag. */
export class IntList {
  declare private items: Int32Array;
  /** The number of items. Lower it to drop items from the end. */
  size = 0;

  constructor(capacity = 16) {
    this.items = new Int32Array(capacity);
  }

  push(item: number): void {
    if (this.size === this.items.length) this.#grow();
    this.items[this.size++] = item;
  }

  /**
   * Makes room for a few more items, and returns the array that holds them all. A caller that writes
   * an item there, and then raises `size` by 0 or 1, keeps it or drops it without a branch.
   */
  reserve(count: number): Int32Array {
    if (this.size + count > this.items.length) this.#grow();
    return this.items;
  }

  pop(): number {
    return this.items[--this.size]!;
  }

  at(index: number): number {
    return this.items[index]!;
  }

  /** Removes an item in constant time, by moving the last one into its place. */
  take(index: number): number {
    const item = this.at(index);
    this.items[index] = this.pop();
    return item;
  }

  /** The items, in an array that shares their memory. */
  view(): Int32Array {
    return this.items.subarray(0, this.size);
  }

  #grow(): void {
    const items = new Int32Array(2 * this.size + 16);
    items.set(this.items);
    this.items = items;
  }
}
