/** Union-find over the numbers from 0, with union by size and path halving. */
export class DisjointSets {
  /** A member's parent or, for the root of a set, minus the set's size. */
  readonly #parents: Int32Array;
  /** Keeping what `prefetch` reads stops the compiler from leaving the reads out. */
  #fetched = 0;

  constructor(count: number) {
    this.#parents = new Int32Array(count).fill(-1);
  }

  /** The member that stands for the set which holds `member`. */
  find(member: number): number {
    const parents = this.#parents;
    for (let parent = parents[member]!; parent >= 0; parent = parents[member]!) {
      const grandparent = parents[parent]!;
      if (grandparent < 0) return parent;
      member = parents[member] = grandparent;
    }
    return member;
  }

  /** Draws two members into the processor's cache, so that joining them soon need not wait. */
  prefetch(a: number, b: number): void {
    this.#fetched ^= this.#parents[a]! ^ this.#parents[b]!;
  }

  /** The size of the set which holds `member`. */
  sizeOf(member: number): number {
    return -this.#parents[this.find(member)]!;
  }

  /** Joins the sets of two members. Returns false if they were already one. */
  join(a: number, b: number): boolean {
    const parents = this.#parents;
    a = this.find(a);
    b = this.find(b);
    if (a === b) return false;
    const larger = parents[a]! <= parents[b]! ? a : b;
    parents[larger] = parents[a]! + parents[b]!;
    parents[a + b - larger] = larger;
    return true;
  }
}
