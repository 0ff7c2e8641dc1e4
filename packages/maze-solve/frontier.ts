/**
 * A queue or stack of cells that wait their turn, each with one of its sides. In a search, that is
 * the side that leads back to where the cell was found from, or `NONE` at the start.
 */
export class Frontier {
  /** A ring of `cell << 3 | side + 1`, whose length is a power of two. */
  #ring = new Int32Array(16);
  #head = 0;
  size = 0;
  /** The side that came with the cell last taken. */
  side = -1;

  add(cell: number, side: number): void {
    if (this.size === this.#ring.length) this.#grow();
    this.#ring[this.#head + this.size++ & this.#ring.length - 1] = cell << 3 | side + 1;
  }

  takeOldest(): number {
    this.size--;
    return this.#read(this.#head++);
  }

  takeNewest(): number {
    return this.#read(this.#head + --this.size);
  }

  #read(index: number): number {
    const entry = this.#ring[index & this.#ring.length - 1]!;
    this.side = (entry & 7) - 1;
    return entry >> 3;
  }

  #grow(): void {
    const ring = new Int32Array(2 * this.size);
    ring.set(this.#ring);
    ring.set(this.#ring, this.size);
    this.#ring = ring;
  }
}
