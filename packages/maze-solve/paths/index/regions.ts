// Connected components: Hopcroft and Tarjan, "Efficient Algorithms for Graph Manipulation" (1973).
// A diagonal joins nothing new, since it needs a way round its corner.

import { firstSide, IntList, NONE, otherSides, type Terrain } from "@clew/maze-core/internal";

/** Which cells have a route between them. */
export class Regions {
  readonly #terrain: Terrain;
  /** For each cell, the first cell of its region; `NONE` if it is closed. */
  readonly #labels: Int32Array;
  /** A cell of the largest region; `NONE` if all cells are closed. */
  readonly largest: number = NONE;

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
    this.#labels = new Int32Array(terrain.cells.length).fill(NONE);
    const waiting = new IntList();
    for (let cell = 0, most = 0; cell < terrain.cells.length; cell++) {
      if (this.#labels[cell] !== NONE || terrain.isClosed(cell)) continue;
      const size = this.#label(cell, waiting);
      if (size > most) [most, this.largest] = [size, cell];
    }
  }

  /** Whether a route leads from a cell, which may be closed, into another. */
  joins(from: number, to: number): boolean {
    const labels = this.#labels;
    if (labels[to] === NONE) return false;
    if (labels[from] !== NONE) return labels[from] === labels[to];
    const { shape, cells } = this.#terrain;
    for (let sides = cells[from]!; sides !== 0; sides = otherSides(sides)) {
      if (labels[shape.across(from, firstSide(sides))] === labels[to]) return true;
    }
    return false;
  }

  #label(first: number, waiting: IntList): number {
    const terrain = this.#terrain;
    const labels = this.#labels;
    let size = 0;
    for (waiting.push(labels[first] = first); waiting.size > 0; size++) {
      const cell = waiting.pop();
      for (let sides = terrain.cells[cell]!; sides !== 0; sides = otherSides(sides)) {
        const next = terrain.shape.across(cell, firstSide(sides));
        if (labels[next] !== NONE || terrain.isClosed(next)) continue;
        labels[next] = first;
        waiting.push(next);
      }
    }
    return size;
  }
}
