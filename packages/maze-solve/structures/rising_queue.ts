import { IntList } from "@clew/maze-core/internal";

/**
 * A priority queue for A* with moves that cost 1. A move changes the estimate by at most 1, so it
 * raises a priority by 0, 1 or 2. A few stacks in rotation therefore do the work of a heap.
 */
export class RisingQueue {
  declare private readonly stacks: IntList[];
  declare private least: number;
  size = 0;

  constructor(least: number) {
    this.stacks = [new IntList(), new IntList(), new IntList(), new IntList()];
    this.least = least;
  }

  /** Adds an item whose priority is at most 2 above that of the last one taken, and not below it. */
  add(item: number, priority: number): void {
    this.stacks[priority & 3]!.push(item);
    this.size++;
  }

  /** The least priority of any item. The queue must not be empty. */
  leastPriority(): number {
    while (this.stacks[this.least & 3]!.size === 0) this.least++;
    return this.least;
  }

  /** Takes the newest of the items with a priority. */
  take(priority: number): number {
    this.size--;
    return this.stacks[priority & 3]!.pop();
  }
}
