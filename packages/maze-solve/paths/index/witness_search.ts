// The local search of Geisberger and others (2008). A witness is a way between two neighbours of a
// node that avoids it and is no longer. Missing one costs a needless shortcut, never a wrong route.
// It skips the nodes that are too far from every target, which halves the work on scattered walls.

import { IntList } from "@clew/maze-core/internal";
import { MinHeap } from "../../terrain/min_heap.ts";
import type { Graph } from "./graph.ts";
import type { Moves } from "../../terrain/moves.ts";

export class WitnessSearch {
  /** How many arcs all its searches have looked at. */
  work = 0;
  declare private readonly graph: Graph;
  declare private readonly found: Float64Array;
  private readonly touched = new IntList();
  private readonly open = new MinHeap();

  /** The arcs that had no witness when last looked at. */
  private readonly wanted = new IntList();
  /** Each node's row and column on a grid of squares. On other boards all are 0. */
  declare private readonly rows: Int32Array;
  declare private readonly columns: Int32Array;
  /** How much shorter a diagonal is than two straight moves. */
  declare private readonly saving: number;

  constructor(graph: Graph, { shape, diagonals, rules }: Moves, cells: Int32Array) {
    this.graph = graph;
    this.found = new Float64Array(cells.length).fill(Infinity);
    this.rows = cells.map((cell) => shape.isSquareGrid ? shape.rowOf(cell) : 0);
    this.columns = cells.map((cell) => shape.isSquareGrid ? shape.columnOf(cell) : 0);
    this.saving = diagonals ? 2 - rules.diagonalCost : 0;
  }

  /** Searches from the head of one of a node's arcs, for the heads of its later arcs, which must be sorted. */
  searchAround(node: number, first: number, maxSettled: number): void {
    const { found, touched, open, wanted, graph: { starts, degrees, heads, lengths } } = this;
    while (touched.size > 0) found[touched.pop()] = Infinity;
    // The node itself seems to have been reached, so no way leads through it.
    found[node] =
      found[heads[first]!] =
      open.size =
      wanted.size =
        0;
    touched.push(node);
    touched.push(heads[first]!);
    open.add(heads[first]!, 0);
    const end = starts[node]! + degrees[node]!;
    for (let later = first + 1; later < end; later++) wanted.push(later);
    const limit = lengths[first]! + lengths[end - 1]!;
    for (let settled = 0; settled < maxSettled && open.size > 0 && wanted.size > 0;) {
      const sofar = open.least;
      const current = open.take();
      if (sofar > found[current]! || !this.#mayLeadToWitness(current, first)) continue;
      settled++;
      this.work += degrees[current]!;
      for (let arc = starts[current]!, end = arc + degrees[current]!; arc < end; arc++) {
        const next = heads[arc]!;
        const total = sofar + lengths[arc]!;
        if (total > limit || total >= found[next]!) continue;
        if (found[next] === Infinity) touched.push(next);
        found[next] = total;
        if (total < limit) open.add(next, total);
      }
    }
  }

  /** Whether a straight way on from a node would be a witness that is still wanted. */
  #mayLeadToWitness(node: number, first: number): boolean {
    const { found, wanted, rows, columns, saving, graph: { heads, lengths } } = this;
    const spare = lengths[first]! - found[node]!;
    for (let index = wanted.size - 1; index >= 0; index--) {
      const later = wanted.at(index);
      const target = heads[later]!;
      this.work++;
      if (this.hasWitness(first, later)) {
        wanted.take(index);
        continue;
      }
      const down = Math.abs(rows[node]! - rows[target]!);
      const across = Math.abs(columns[node]! - columns[target]!);
      if (down + across - saving * Math.min(down, across) <= spare + lengths[later]!) return true;
    }
    return false;
  }

  /** Whether the last search, which was for the arc `first`, found a witness for a later arc. */
  hasWitness(first: number, later: number): boolean {
    const { heads, lengths } = this.graph;
    return this.found[heads[later]!]! <= lengths[first]! + lengths[later]!;
  }
}
