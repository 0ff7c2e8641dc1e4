// Geisberger, Sanders, Schultes and Delling, "Contraction Hierarchies" (2008). Nodes are taken out of
// the graph one by one, the least important first. Where the only shortest way between two neighbours
// led through the node, a shortcut replaces it. Every shortest route then has a twin that only climbs
// to later nodes and then only descends, and two small searches upward find it.

import { IntList } from "@clew/maze-core/internal";
import { MinHeap } from "../../terrain/min_heap.ts";
import { type EdgeList, Graph } from "./graph.ts";
import { WitnessSearch } from "./witness_search.ts";
import type { Moves } from "../../terrain/moves.ts";

/** The graph of arcs that lead upward. It numbers the nodes by rank: in the order of their turns. */
export interface Hierarchy {
  /** The rank of each node of the original graph. */
  readonly ranks: Int32Array;
  /** The cell of each node. */
  readonly cells: Int32Array;
  /** Where each node's arcs start, and at last where they end. */
  readonly starts: Int32Array;
  /** For each arc, the node that it leaves, the node that it leads to, its length and its link. */
  readonly tails: Int32Array;
  readonly heads: Int32Array;
  readonly lengths: Float64Array;
  readonly links: Int32Array;
  /** The nodes from this rank up are the core. They were not contracted, and have arcs both ways. */
  readonly firstInCore: number;
  /** The lowest link that is a shortcut. */
  readonly firstShortcut: number;
  /** For each shortcut in turn, the two links that it stands for. */
  readonly halves: Int32Array;
}

/** A node's importance is its depth, plus this for each shortcut that it needs per edge that it has. */
const SHORTCUT_WEIGHT = 10;

/** A node keeps its turn unless another is less important by more than this. */
const SLACK = 2;

/** The most nodes that one witness search settles. At 60, needless shortcuts multiplied the work. */
const MAX_SETTLED = 500;

/** The same, for the first guess at a node's importance. An exact one took three times as long in cities. */
const FIRST_SETTLED = 3;

class Contraction {
  readonly graph: Graph;
  readonly order = new IntList();
  readonly halves = new IntList();
  readonly #firstShortcut: number;
  readonly #witnesses: WitnessSearch;
  /** For each node, the longest chain of contracted nodes below it. */
  readonly #depths: Int32Array;
  /** The shortcuts that the node last tried would need, each as two of its arcs. */
  readonly #needed = new IntList();

  constructor(edges: EdgeList, moves: Moves) {
    this.graph = new Graph(edges);
    this.#firstShortcut = edges.ends.length;
    this.#witnesses = new WitnessSearch(this.graph, moves, edges.nodeCells);
    this.#depths = new Int32Array(edges.nodeCells.length);
  }

  /**
   * Contracts nodes until it has looked at a budget of arcs. Each is left with the arcs that it had
   * at its turn, which lead upward. Returns the nodes that had no turn.
   */
  run(budget: number): Int32Array {
    const queue = new MinHeap();
    const hasBudget = (): boolean => this.#witnesses.work <= budget;
    for (let node = 0; node < this.#depths.length; node++) {
      queue.add(node, hasBudget() ? this.#importance(node, FIRST_SETTLED) : 0);
    }
    while (queue.size > 0 && hasBudget()) {
      const node = queue.take();
      // Its importance may have grown since it was queued.
      const importance = this.#importance(node, MAX_SETTLED);
      if (importance > queue.least + SLACK) queue.add(node, importance);
      else this.#contract(node);
    }
    return queue.view();
  }

  /** Finds the shortcuts that a node would need, and weighs them against the edges that it has. */
  #importance(node: number, maxSettled: number): number {
    const [{ graph }, needed, witnesses] = [this, this.#needed, this.#witnesses];
    const degree = graph.degrees[node]!;
    const end = graph.starts[node]! + degree;
    graph.sortArcs(node);
    needed.size = 0;
    for (let first = end - degree; first + 1 < end; first++) {
      witnesses.searchAround(node, first, maxSettled);
      for (let later = first + 1; later < end; later++) {
        if (witnesses.hasWitness(first, later)) continue;
        needed.push(first);
        needed.push(later);
      }
    }
    return this.#depths[node]! + SHORTCUT_WEIGHT * (needed.size / 2) / Math.max(degree, 1);
  }

  #contract(node: number): void {
    const [{ graph }, depths, needed] = [this, this.#depths, this.#needed];
    this.order.push(node);
    for (let arc = graph.starts[node]!, end = arc + graph.degrees[node]!; arc < end; arc++) {
      const next = graph.heads[arc]!;
      graph.removeArc(next, node);
      depths[next] = Math.max(depths[next]!, depths[node]! + 1);
    }
    for (let index = 0; index < needed.size; index += 2) {
      const { heads, lengths, links } = graph;
      const first = needed.at(index), later = needed.at(index + 1);
      const link = this.#firstShortcut + this.halves.size;
      this.halves.push(links[first]! ^ 1);
      this.halves.push(links[later]!);
      graph.join(heads[first]!, heads[later]!, lengths[first]! + lengths[later]!, link);
    }
  }
}

/** The hierarchy of a graph. The nodes that are left when the budget of work runs out are its core. */
export function contract(edges: EdgeList, moves: Moves, budget: number): Hierarchy {
  const contraction = new Contraction(edges, moves);
  const core = contraction.run(budget).toSorted();
  const { graph, order: { size: firstInCore } } = contraction;
  for (const node of core) contraction.order.push(node);
  const order = contraction.order.view();
  const ranks = new Int32Array(order.length);
  const starts = new Int32Array(order.length + 1);
  order.forEach((node, rank) => {
    ranks[node] = rank;
    starts[rank + 1] = starts[rank]! + graph.degrees[node]!;
  });
  const count = starts.at(-1)!;
  const [tails, heads, links] = [
    new Int32Array(count),
    new Int32Array(count),
    new Int32Array(count),
  ];
  const lengths = new Float64Array(count);
  order.forEach((node, rank) => {
    for (
      let arc = starts[rank]!, old = graph.starts[node]!;
      arc < starts[rank + 1]!;
      arc++, old++
    ) {
      tails[arc] = rank;
      heads[arc] = ranks[graph.heads[old]!]!;
      lengths[arc] = graph.lengths[old]!;
      links[arc] = graph.links[old]!;
    }
  });
  const cells = order.map((node) => edges.nodeCells[node]!);
  const halves = contraction.halves.view().slice();
  return {
    ranks,
    cells,
    starts,
    tails,
    heads,
    lengths,
    links,
    firstInCore,
    firstShortcut: edges.ends.length,
    halves,
  };
}
