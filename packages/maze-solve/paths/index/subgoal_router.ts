// A query of the index for moves with diagonals. Each end joins the subgoals that it reaches directly,
// and the hierarchy finds the way between those.

import { hasSide, IntList, NONE } from "@clew/maze-core/internal";
import type { Moves } from "../../terrain/moves.ts";
import type { Path } from "../path.ts";
import type { Hierarchy } from "./contraction.ts";
import type { EdgeList } from "./graph.ts";
import { HierarchySearch } from "./hierarchy_search.ts";
import type { Subgoals } from "./subgoals.ts";
import type { UpwardSearch } from "./upward_search.ts";

/** Finds shortest routes over tiles that all cost 1, with diagonals that cut no corner. */
export class SubgoalRouter {
  readonly #hierarchy: HierarchySearch;
  /** For each link, the cell that it leads to. */
  readonly #destinations: Int32Array;
  readonly #ranks: Int32Array;
  readonly #direct = new IntList();
  /** The cells at which the route changes course, both of its ends included. */
  readonly #corners = new IntList();

  constructor(
    private readonly moves: Moves,
    private readonly passages: Uint8Array,
    private readonly subgoals: Subgoals,
    { ends, nodeCells }: EdgeList,
    hierarchy: Hierarchy,
  ) {
    this.#hierarchy = new HierarchySearch(moves, hierarchy);
    this.#ranks = hierarchy.ranks;
    this.#destinations = ends.map((_, link) => nodeCells[ends[link ^ 1]!]!);
  }

  /** A shortest route between two cells, if there is one. */
  find(from: number, to: number): Path | undefined {
    const [hierarchy, corners] = [this.#hierarchy, this.#corners];
    corners.size = 0;
    if (this.#isOpenBetween(from, to)) {
      corners.push(from);
      corners.push(to);
      return this.#fillIn();
    }
    this.#offerSubgoals(from, hierarchy.forward);
    this.#offerSubgoals(to, hierarchy.backward);
    if (hierarchy.meet(from, to, Infinity) === Infinity) return undefined;
    this.#listCorners(from, hierarchy.forward);
    const middle = --corners.size;
    this.#listCorners(to, hierarchy.backward);
    corners.view().subarray(middle).reverse();
    return this.#fillIn();
  }

  /** Whether the way that takes its diagonal moves first is open. No route is shorter. */
  #isOpenBetween(from: number, to: number): boolean {
    const { moves, moves: { shape }, passages, subgoals } = this;
    const rows = shape.rowOf(to) - shape.rowOf(from);
    const columns = shape.columnOf(to) - shape.columnOf(from);
    const corner = rows < 0 ? columns < 0 ? 3 : 0 : columns < 0 ? 2 : 1;
    const side = Math.abs(rows) > Math.abs(columns) ? rows < 0 ? 0 : 2 : columns < 0 ? 3 : 1;
    let cell = from;
    for (let left = Math.min(Math.abs(rows), Math.abs(columns)); left > 0; left--) {
      if (!subgoals.canCross(cell, corner)) return false;
      cell = moves.across(cell, 4 + corner);
    }
    while (cell !== to && hasSide(passages[cell]!, side)) cell = moves.across(cell, side);
    return cell === to;
  }

  #offerSubgoals(end: number, search: UpwardSearch): void {
    const [{ subgoals, subgoals: { nodes } }, direct, ranks] = [this, this.#direct, this.#ranks];
    if (nodes[end] !== NONE) return search.offer(ranks[nodes[end]!]!, 0, end);
    subgoals.listDirect(end, direct);
    for (let index = 0; index < direct.size; index++) {
      const cell = direct.at(index);
      search.offer(ranks[nodes[cell]!]!, subgoals.lengthBetween(end, cell), cell);
    }
  }

  /** Adds the corners from one end to the top of the hierarchy. */
  #listCorners(end: number, search: UpwardSearch): void {
    const [hierarchy, corners] = [this.#hierarchy, this.#corners];
    corners.push(end);
    corners.push(hierarchy.unpack(search));
    for (let link = hierarchy.nextLink(); link !== NONE; link = hierarchy.nextLink()) {
      corners.push(this.#destinations[link]!);
    }
  }

  /** The path that goes from each corner to the next, by its diagonal moves first. */
  #fillIn(): Path {
    const [{ shape, rules }, corners] = [this.moves, this.#corners];
    let count = 0, diagonals = 0;
    for (let index = 1; index < corners.size; index++) {
      const cell = corners.at(index - 1), next = corners.at(index);
      const rows = Math.abs(shape.rowOf(next) - shape.rowOf(cell));
      const columns = Math.abs(shape.columnOf(next) - shape.columnOf(cell));
      count += Math.max(rows, columns);
      diagonals += Math.min(rows, columns);
    }
    const route = new Uint32Array(count + 1);
    let cell = route[0] = corners.at(0);
    for (let index = 1, at = 0; index < corners.size; index++) {
      const next = corners.at(index);
      const rows = shape.rowOf(next) - shape.rowOf(cell);
      const columns = shape.columnOf(next) - shape.columnOf(cell);
      const down = rows < 0 ? -shape.width : shape.width;
      const across = columns < 0 ? -1 : 1;
      const straight = Math.abs(rows) > Math.abs(columns) ? down : across;
      for (let left = Math.min(Math.abs(rows), Math.abs(columns)); left > 0; left--) {
        route[++at] = cell += down + across;
      }
      while (cell !== next) route[++at] = cell += straight;
    }
    return { route, cost: count - diagonals + diagonals * rules.diagonalCost };
  }
}
