/** Cells that a search has found and not yet expanded, each with the cell it was found from. */
export class Frontier {
  /** A ring of pairs, whose length is a power of two. */
  #ring = new Int32Array(64);
  #head = 0;
  #length = 0;
  /** The cell that the one last taken was found from. */
  from = -1;

  get size(): number {
    return this.#length >> 1;
  }

  add(cell: number, from: number): void {
    if (this.#length === this.#ring.length) this.#grow();
    const index = this.#head + this.#length & this.#ring.length - 1;
    this.#ring[index] = cell;
    this.#ring[index + 1] = from;
    this.#length += 2;
  }

  takeOldest(): number {
    const index = this.#head;
    this.#head = index + 2 & this.#ring.length - 1;
    return this.#take(index);
  }

  takeNewest(): number {
    return this.#take(this.#head + this.#length - 2 & this.#ring.length - 1);
  }

  #take(index: number): number {
    this.#length -= 2;
    this.from = this.#ring[index + 1]!;
    return this.#ring[index]!;
  }

  #grow(): void {
    const ring = new Int32Array(2 * this.#length);
    ring.set(this.#ring);
    ring.set(this.#ring, this.#length);
    this.#ring = ring;
  }
}
