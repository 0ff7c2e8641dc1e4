// Where contraction stopped early, A* crosses the nodes that are left, as in Bauer and others,
// "Combining Hierarchical and Goal-Directed Speed-Up Techniques for Dijkstra's Algorithm" (2010).

import { IntList, NONE } from "@clew/maze-core/internal";
import { TIE_BREAK } from "../../terrain/cost_search.ts";
import { MinHeap } from "../../terrain/min_heap.ts";
import type { Moves } from "../../terrain/moves.ts";
import type { Hierarchy } from "./contraction.ts";
import type { UpwardSearch } from "./upward_search.ts";

/** Carries the forward half of a query through the core, to the nodes that the backward half has reached. */
export class CoreSearch {
  /** The node at which the two halves last met best; `NONE` if they beat no known route. */
  top = NONE;
  private readonly open = new MinHeap();
  private readonly touched = new IntList();

  constructor(
    private readonly moves: Moves,
    private readonly hierarchy: Hierarchy,
    private readonly forward: UpwardSearch,
    private readonly backward: UpwardSearch,
  ) {}

  /** Notes a node of the core that either half has reached. */
  enter(node: number): void {
    this.touched.push(node);
  }

  /** The length of the shortest route to a cell through the core, or `best` if none is shorter. */
  cross(to: number, best: number): number {
    this.top = NONE;
    if (this.touched.size === 0) return best;
    const { moves, open, touched, forward: { found, vias }, backward, hierarchy } = this;
    const { cells, starts, heads, lengths } = hierarchy;
    for (let index = 0; index < touched.size; index++) {
      const node = touched.at(index);
      if (found[node]! < best) {
        open.add(node, found[node]! + moves.distance(cells[node]!, to) * TIE_BREAK);
      }
    }
    while (open.least < best) {
      const priority = open.least;
      const node = open.take();
      const sofar = found[node]!;
      if (priority > sofar + moves.distance(cells[node]!, to) * TIE_BREAK) continue;
      if (sofar + backward.found[node]! < best) {
        best = sofar + backward.found[node]!;
        this.top = node;
      }
      for (let arc = starts[node]!, end = starts[node + 1]!; arc < end; arc++) {
        const head = heads[arc]!;
        const length = sofar + lengths[arc]!;
        if (length >= found[head]!) continue;
        if (found[head] === Infinity) touched.push(head);
        found[head] = length;
        vias[head] = arc;
        open.add(head, length + moves.distance(cells[head]!, to) * TIE_BREAK);
      }
    }
    for (open.size = 0; touched.size > 0;) {
      const node = touched.pop();
      found[node] = backward.found[node] = Infinity;
    }
    return best;
  }
}
