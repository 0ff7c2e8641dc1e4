import type { AnyPlace } from "@clew/maze-core";
import type { CostSearch } from "../terrain/cost_search.ts";
import { OUT } from "../terrain/moves.ts";
import { routeFromRoot, SearchTree } from "./search_tree.ts";
import type { Locate } from "./places.ts";

/** The places that a unit can reach from one place. Later edits of the map do not change it. */
export interface UnitRange {
  /** The reachable cells, in order of cost, starting with the unit's own cell. */
  readonly cells: Uint32Array;
  /** The cost of reaching a place; `Infinity` if it is out of range. */
  cost(place: AnyPlace): number;
  /** The cells of a cheapest route to a place, both ends included; `null` if it is out of range. */
  routeTo(place: AnyPlace): Uint32Array | null;
}

export function findRange(
  search: CostSearch,
  from: number,
  limit: number,
  locate: Locate,
): UnitRange {
  search.start(from, [], limit);
  const tree = new SearchTree(search, OUT);
  return {
    cells: new Uint32Array(tree.cells),
    cost: (place) => tree.costOf(locate(place, "place")),
    routeTo: (place) => routeFromRoot(tree, locate(place, "place")),
  };
}
