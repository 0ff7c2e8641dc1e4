// One half of a query of a contraction hierarchy (Geisberger and others, 2008). Arcs lead only to
// later nodes, so taking the nodes in that order needs no heap, as in Dibbelt, Strasser and Wagner,
// "Customizable Contraction Hierarchies" (2016).

import type { IntList } from "@clew/maze-core/internal";
import type { Hierarchy } from "./contraction.ts";
import type { RankQueue } from "./rank_queue.ts";

/** A search from one end of a route that follows only arcs to later nodes. It knows nodes by rank. */
export class UpwardSearch {
  /** For each node, the length of the shortest way found to it, or `Infinity`. */
  declare readonly found: Float64Array;
  /** For each node found, the arc that ends that way, or the complement of the tag that it was offered with. */
  declare readonly vias: Int32Array;
  declare private readonly hierarchy: Hierarchy;
  /** The nodes that either half has found, and that have not had their turn. */
  declare private readonly waiting: RankQueue;

  constructor(hierarchy: Hierarchy, waiting: RankQueue) {
    this.found = new Float64Array(hierarchy.cells.length).fill(Infinity);
    this.vias = new Int32Array(hierarchy.cells.length);
    this.hierarchy = hierarchy;
    this.waiting = waiting;
  }

  /** Starts from a node, at some length from the end. `tag` is from 0 up. */
  offer(rank: number, length: number, tag: number): void {
    if (length >= this.found[rank]!) return;
    this.found[rank] = length;
    this.vias[rank] = ~tag;
    this.waiting.add(rank);
  }

  /** Finds the later neighbours of a node. */
  climbFrom(node: number): void {
    const { found, vias, waiting, hierarchy: { starts, heads, lengths } } = this;
    const sofar = found[node]!;
    // Stall-on-demand: if the way down from a later node is shorter, no shortest route climbs from here.
    for (let arc = starts[node]!, end = starts[node + 1]!; arc < end; arc++) {
      if (found[heads[arc]!]! + lengths[arc]! < sofar) return;
    }
    for (let arc = starts[node]!, end = starts[node + 1]!; arc < end; arc++) {
      const head = heads[arc]!;
      const length = sofar + lengths[arc]!;
      if (length >= found[head]!) continue;
      found[head] = length;
      vias[head] = arc;
      waiting.add(head);
    }
  }

  /**
   * Pushes the links of the way to a node, so that they come off the stack from its start. Returns
   * the tag that it started with.
   */
  pushLinksTo(node: number, stack: IntList): number {
    const { vias, hierarchy: { tails, links } } = this;
    let via = vias[node]!;
    for (; via >= 0; via = vias[tails[via]!]!) stack.push(links[via]!);
    return ~via;
  }
}
