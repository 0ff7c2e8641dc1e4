// A query of a contraction hierarchy (Geisberger and others, 2008). A search climbs from each end
// until the two meet, and each shortcut on the way then gives way to its halves.

import { IntList, NONE } from "@clew/maze-core/internal";
import type { Moves } from "../../terrain/moves.ts";
import type { Hierarchy } from "./contraction.ts";
import type { Link } from "./graph.ts";
import { RankQueue } from "./rank_queue.ts";
import { UpwardSearch } from "./upward_search.ts";
import { CoreSearch } from "./core_search.ts";

export class HierarchySearch {
  declare readonly forward: UpwardSearch;
  declare readonly backward: UpwardSearch;
  /** The node at which the two searches last met best; `NONE` if they beat no known route. */
  top = NONE;
  declare private readonly moves: Moves;
  declare private readonly hierarchy: Hierarchy;
  declare private readonly waiting: RankQueue;
  declare private readonly core: CoreSearch;
  private readonly links = new IntList(256);

  constructor(moves: Moves, hierarchy: Hierarchy) {
    this.moves = moves;
    this.hierarchy = hierarchy;
    this.waiting = new RankQueue(hierarchy.cells.length);
    this.forward = new UpwardSearch(hierarchy, this.waiting);
    this.backward = new UpwardSearch(hierarchy, this.waiting);
    this.core = new CoreSearch(moves, hierarchy, this.forward, this.backward);
  }

  /**
   * Climbs from the nodes that each search has been offered, and returns the length of the shortest
   * route between two cells, or `best` if none is shorter.
   */
  meet(from: number, to: number, best: number): number {
    const { moves, waiting, forward, backward, core, hierarchy: { cells, firstInCore } } = this;
    this.top = NONE;
    for (let node = waiting.take(); node !== NONE; node = waiting.take()) {
      if (node >= firstInCore) {
        core.enter(node);
        continue;
      }
      const before = forward.found[node]!;
      const after = backward.found[node]!;
      if (before + after < best) {
        best = before + after;
        this.top = node;
      }
      // A search climbs on only if a straight way from here would beat the best route.
      const cell = cells[node]!;
      const isFirst = best === Infinity;
      if (before < best && (isFirst || before + moves.distance(cell, to) < best)) {
        forward.climbFrom(node);
      }
      if (after < best && (isFirst || after + moves.distance(cell, from) < best)) {
        backward.climbFrom(node);
      }
      forward.found[node] = backward.found[node] = Infinity;
    }
    best = core.cross(to, best);
    if (core.top !== NONE) this.top = core.top;
    return best;
  }

  /** Starts to unpack the way from one search's end to the top. Returns the tag that it started with. */
  unpack(search: UpwardSearch): number {
    return search.pushLinksTo(this.top, this.links);
  }

  /** The next edge of the way that is being unpacked; `NONE` after the last. */
  nextLink(): Link {
    const { links, hierarchy: { halves, firstShortcut } } = this;
    if (links.size === 0) return NONE;
    let link = links.pop();
    while (link >= firstShortcut) {
      // Walked backward, a shortcut's halves change places, and each is walked backward too.
      const backward = link & 1;
      links.push(halves[link - firstShortcut ^ 1]! ^ backward);
      link = halves[link - firstShortcut]! ^ backward;
    }
    return link;
  }
}
