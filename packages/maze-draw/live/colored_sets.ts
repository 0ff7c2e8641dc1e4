import { DisjointSets, mix } from "@clew/maze-core/internal";
import type { CellPaints } from "./cell_paints.ts";
import { GROUP, GROUP_COUNT, UNBUILT } from "./paint.ts";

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
    let cell = small;
    do paints.set(cell = next[cell]!, paints.paints[large]!); while (cell !== small);
    [next[a], next[b]] = [next[b]!, next[a]!];
  }
}
