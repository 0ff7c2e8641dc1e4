import { DisjointSets, mix } from "@clew/maze-core/internal";
import type { CellPaints } from "./cell_paints.ts";
import { FLOOR, GROUP, GROUP_COUNT, UNBUILT } from "./paint.ts";

/** Paints each set of joined cells in one colour. When two join, the smaller takes the larger's. */
export class ColoredSets {
  readonly #paints: CellPaints;
  readonly #sets: DisjointSets;
  /** Each set's cells, as a ring. */
  readonly #next: Int32Array;

  constructor(paints: CellPaints) {
    this.#paints = paints;
    this.#sets = new DisjointSets(paints.paints.length);
    this.#next = new Int32Array(paints.paints.length).map((_, cell) => cell);
  }

  join(a: number, b: number): void {
    const [paints, next] = [this.#paints, this.#next];
    const [small, large] = this.#sets.sizeOf(a) < this.#sets.sizeOf(b) ? [a, b] : [b, a];
    if (!this.#sets.join(a, b)) return;
    if (paints.paints[large] === UNBUILT) {
      paints.set(large, GROUP + (mix(1, large) >>> 8) % GROUP_COUNT);
    }
    // The set that holds most of the board is the maze to be, and takes its colour.
    if (paints.paints[large] !== FLOOR && 2 * this.#sets.sizeOf(a) > next.length) {
      this.#paint(large, FLOOR);
    }
    this.#paint(small, paints.paints[large]!);
    [next[a], next[b]] = [next[b]!, next[a]!];
  }

  #paint(member: number, paint: number): void {
    let cell = member;
    do this.#paints.set(cell = this.#next[cell]!, paint); while (cell !== member);
  }
}
