/** Integers that wait their turn. */
export class Queue {
  /** A ring, whose length is a power of two. */
  #ring = new Int32Array(16);
  #head = 0;
  size = 0;

  add(item: number): void {
    if (this.size === this.#ring.length) this.#grow();
    this.#ring[this.#slot(this.#head + this.size++)] = item;
  }

  takeOldest(): number {
    this.size--;
    return this.#ring[this.#slot(this.#head++)]!;
  }

  #slot(index: number): number {
    return index & this.#ring.length - 1;
  }

  /** With the old ring twice over, every item is where `#slot` now looks for it. */
  #grow(): void {
    const ring = new Int32Array(2 * this.size);
    ring.set(this.#ring);
    ring.set(this.#ring, this.size);
    this.#ring = ring;
  }
}
