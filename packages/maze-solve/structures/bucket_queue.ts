import { IntList } from "@clew/maze-core/internal";

/** A priority queue for whole priorities that lie close together: a stack for each that is in use. */
export class BucketQueue {
  readonly #buckets = new Map<number, IntList>();
  /** Empty buckets, kept to be used for other priorities. */
  readonly #spare: IntList[] = [];
  #least = Infinity;
  size = 0;

  add(item: number, priority: number): void {
    const buckets = this.#buckets;
    if (!buckets.has(priority)) buckets.set(priority, this.#spare.pop() ?? new IntList());
    buckets.get(priority)!.push(item);
    this.#least = Math.min(this.#least, priority);
    this.size++;
  }

  /** Takes the newest of the items with the least priority. The queue must not be empty. */
  take(): number {
    while (!this.#buckets.has(this.#least)) this.#least++;
    const bucket = this.#buckets.get(this.#least)!;
    if (bucket.size === 1) {
      this.#buckets.delete(this.#least);
      this.#spare.push(bucket);
    }
    this.size--;
    return bucket.pop();
  }
}
