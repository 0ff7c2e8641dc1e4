/** A binary heap of integers, each with a priority. An item may be in it more than once. */
export class MinHeap {
  declare private items: Int32Array;
  declare private priorities: Float64Array;
  /** The number of items. Set it to 0 to empty the heap. */
  size = 0;

  constructor(capacity = 256) {
    this.items = new Int32Array(capacity);
    this.priorities = new Float64Array(capacity);
  }

  /** The least priority of any item; `Infinity` if there is none. */
  get least(): number {
    return this.size > 0 ? this.priorities[0]! : Infinity;
  }

  /** The item that `take` would give. */
  get first(): number {
    return this.items[0]!;
  }

  /** The items, in no order. */
  view(): Int32Array {
    return this.items.subarray(0, this.size);
  }

  /** It is short, so that it is inlined, and a priority that is a fraction is not boxed. */
  add(item: number, priority: number): void {
    this.priorities[this.size] = priority;
    this.#raise(item);
  }

  /** Adds an item whose priority is in the first free place, of which there is always one. */
  #raise(item: number): void {
    let at = this.size++;
    if (this.size === this.items.length) this.#grow();
    const { items, priorities } = this;
    const priority = priorities[at]!;
    for (let above = at - 1 >> 1; at > 0 && priorities[above]! > priority; above = at - 1 >> 1) {
      items[at] = items[above]!;
      priorities[at] = priorities[above]!;
      at = above;
    }
    items[at] = item;
    priorities[at] = priority;
  }

  /** Takes an item with the least priority. The heap must not be empty. */
  take(): number {
    const { items, priorities } = this;
    const taken = items[0]!;
    const last = --this.size;
    const priority = priorities[last]!;
    let at = 0;
    for (let below = 1; below < last; below = 2 * at + 1) {
      below += +(priorities[below + 1]! < priorities[below]!);
      if (priorities[below]! >= priority) break;
      items[at] = items[below]!;
      priorities[at] = priorities[below]!;
      at = below;
    }
    items[at] = items[last]!;
    priorities[at] = priority;
    return taken;
  }

  #grow(): void {
    const { items, priorities } = this;
    (this.items = new Int32Array(2 * items.length)).set(items);
    (this.priorities = new Float64Array(2 * items.length)).set(priorities);
  }
}
