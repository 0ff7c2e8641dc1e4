import type { AnyPlace } from "@clew/maze-core";
import {
  cellOf,
  firstSide,
  type Grid,
  type Layout,
  NONE,
  otherSides,
  spread,
} from "@clew/maze-core/internal";
import type { CostSearch } from "../terrain/cost_search.ts";
import { IN, type Moves } from "../terrain/moves.ts";
import { CostWave } from "./cost_wave.ts";
import { routeFromRoot, SearchTree, type Tree } from "./search_tree.ts";

/** The way from every cell to the cheapest of some goals, as the map was when it was made. */
export interface FlowField {
  /** The cost from a place to a goal; `Infinity` where there is no route. */
  cost(place: AnyPlace): number;
  /** The cell to move to from a place; -1 at a goal, and where there is no route. */
  next(place: AnyPlace): number;
  /** The cells from a place to its goal, both included; `null` where there is no route. */
  routeFrom(place: AnyPlace): Uint32Array | null;
}

/** A field of the whole map that is being filled in. Its roots are the goals. */
interface Flow extends Tree {
  /** Leads to some goals, which have no route yet, every cell that has none and can reach one. */
  fill(goals: number[]): void;
}

/** Dijkstra's algorithm, backward from the goals. */
class CostFlow implements Flow {
  readonly #costs: Float64Array;
  readonly #parents: Int32Array;
  /** 1 for each cell whose cost is final. */
  readonly #isDone: Uint8Array;
  readonly #wave = new CostWave();
  readonly #leastPrice: number;

  constructor(private readonly moves: Moves) {
    const { length } = moves.cells;
    this.#costs = new Float64Array(length).fill(Infinity);
    this.#parents = new Int32Array(length).fill(NONE);
    this.#isDone = new Uint8Array(length);
    this.#leastPrice = moves.leastPrice();
  }

  fill(goals: number[]): void {
    const { moves } = this;
    const [costs, parents, isDone, wave] = [this.#costs, this.#parents, this.#isDone, this.#wave];
    wave.reset(0, this.#leastPrice);
    for (const goal of goals) wave.add(goal, costs[goal] = 0);
    for (let cell = wave.take(); cell !== NONE; cell = wave.take()) {
      if (isDone[cell] === 1) continue;
      isDone[cell] = 1;
      const count = moves.list(cell, IN);
      const { ends, prices } = moves;
      for (let index = 0; index < count; index++) {
        const before = ends[index]!;
        const cost = costs[cell]! + prices[index]!;
        if (cost >= costs[before]! || isDone[before] === 1) continue;
        parents[before] = cell;
        wave.add(before, costs[before] = cost);
      }
    }
  }

  costOf(cell: number): number {
    return this.#costs[cell]!;
  }

  parentOf(cell: number): number {
    return this.#parents[cell]!;
  }
}

/** Where every move costs 1, a breadth-first search serves, and the way on is found when asked for. */
class EvenFlow implements Flow {
  readonly #layout: Layout;
  readonly #costs: Int32Array;

  constructor(layout: Layout) {
    this.#layout = { ...layout, cells: layout.cells.slice() };
    this.#costs = new Int32Array(layout.cells.length).fill(NONE);
  }

  fill(goals: number[]): void {
    spread(this.#layout, goals, this.#costs);
  }

  costOf(cell: number): number {
    return this.#costs[cell] === NONE ? Infinity : this.#costs[cell]!;
  }

  parentOf(cell: number): number {
    const costs = this.#costs;
    if (costs[cell]! <= 0) return NONE;
    for (let sides = this.#layout.cells[cell]!;; sides = otherSides(sides)) {
      const next = this.#layout.shape.across(cell, firstSide(sides));
      if (costs[next]! < costs[cell]!) return next;
    }
  }
}

function fieldOf(shape: Grid, tree: Tree): FlowField {
  return {
    cost: (place) => tree.costOf(cellOf(shape, place)),
    next: (place) => tree.parentOf(cellOf(shape, place)),
    routeFrom: (place) => routeFromRoot(tree, cellOf(shape, place))?.reverse() ?? null,
  };
}

/** A tree without the cells that cost more than a limit. */
function pruned(tree: Tree, limit: number): Tree {
  return {
    costOf: (cell) => tree.costOf(cell) <= limit ? tree.costOf(cell) : Infinity,
    parentOf: (cell) => tree.costOf(cell) <= limit ? tree.parentOf(cell) : NONE,
  };
}

/**
 * A field of the whole map. Each cell is led to the first of some lists of goals that it can reach,
 * unless that costs more than `limit`.
 */
export function wholeField(
  layout: Layout,
  moves: Moves,
  lists: Iterable<number[]>,
  limit = Infinity,
): FlowField {
  const isEven = moves.isEven && moves.isUniform && !moves.diagonals;
  const flow: Flow = isEven ? new EvenFlow(layout) : new CostFlow(moves);
  const isLed = (cell: number): boolean => flow.costOf(cell) < Infinity;
  /** No open cell before this one is still without a route. */
  let stray = 0;
  for (const goals of lists) {
    flow.fill(goals.filter((goal) => !isLed(goal)));
    while (stray < layout.cells.length && (isLed(stray) || moves.isClosed(stray))) stray++;
    if (stray === layout.cells.length) break;
  }
  return fieldOf(layout.shape, limit === Infinity ? flow : pruned(flow, limit));
}

/** A field of the cells from which a goal costs no more than a limit. */
export function limitedField(search: CostSearch, goals: number[], limit: number): FlowField {
  search.reset([], limit);
  for (const goal of goals) search.addSource(goal);
  return fieldOf(search.moves.shape, new SearchTree(search, IN));
}
