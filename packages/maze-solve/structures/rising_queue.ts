import { IntList } from "@clew/maze-core/internal";

/**
 * A priority queue for A* with moves that cost 1. A move changes the estimate by at most 1, so it
 * raises a priority by 0, 1 or 2. Three stacks in rotation therefore do the work of a heap.
 */
export class RisingQueue {
  /** The items of the least priority, of the next, and of the one after. */
  readonly #stacks: [IntList, IntList, IntList] = [new IntList(), new IntList(), new IntList()];
  #least: number;
  size = 0;

  constructor(least: number) {
    this.#least = least;
  }

  /** Adds an item whose priority is at most 2 above that of the last one taken, and not below it. */
  add(item: number, priority: number): void {
    this.#stacks[priority - this.#least]!.push(item);
    this.size++;
  }

  /** The priority of the item that `take` will give. The queue must not be empty. */
  leastPriority(): number {
    while (this.#stacks[0].size === 0) {
      this.#stacks.push(this.#stacks.shift()!);
      this.#least++;
    }
    return this.#least;
  }

  /** Takes the newest of the items with the least priority. */
  take(): number {
    this.leastPriority();
    this.size--;
    return this.#stacks[0].pop();
  }
}
