// One half of a query of a contraction hierarchy (Geisberger and others, 2008). Edges lead only to
// later nodes, so taking the nodes in that order needs no heap, as in Dibbelt, Strasser and Wagner,
// "Customizable Contraction Hierarchies" (2016).

import type { Hierarchy } from "./contraction.ts";
import type { RankQueue } from "./rank_queue.ts";
import { FAR } from "./witness_search.ts";

/** A search from one end of a route that follows only edges to later nodes. It knows nodes by rank. */
export class UpwardSearch {
  /** For each node, the length of the shortest way found to it, or `FAR`. */
  declare readonly lengths: Int32Array;
  /**
   * For each node found, the edge that ends that way, or the tag, below 0, that it was offered
   * with.
   */
  declare readonly vias: Int32Array;
  declare private readonly hierarchy: Hierarchy;
  /** The nodes that either half has found, and that have not had their turn. */
  declare private readonly waiting: RankQueue;

  constructor(hierarchy: Hierarchy, waiting: RankQueue) {
    this.lengths = new Int32Array(hierarchy.cells.length).fill(FAR);
    this.vias = new Int32Array(hierarchy.cells.length);
    this.hierarchy = hierarchy;
    this.waiting = waiting;
  }

  /** Notes a way to a node, unless one is known that is no longer. */
  offer(node: number, length: number, via: number): void {
    if (length >= this.lengths[node]!) return;
    this.lengths[node] = length;
    this.vias[node] = via;
    this.waiting.add(node);
  }

  /** The length of the way to a node whose turn has come. It is forgotten, for the next search. */
  take(node: number): number {
    const length = this.lengths[node]!;
    this.lengths[node] = FAR;
    return length;
  }

  /** Offers the later neighbours of a node. */
  climbFrom(node: number, length: number): void {
    const { starts, edges } = this.hierarchy;
    const end = starts[node + 1]!;
    for (let edge = starts[node]!; edge < end; edge++) {
      this.offer(edges[2 * edge]!, length + edges[2 * edge + 1]!, edge);
    }
  }
}
