import type { AnyPlace } from "@clew/maze-core";
import { firstSide, type Layout, NONE, otherSides, SOLID, spread } from "@clew/maze-core/internal";
import { IN, type Moves, OUT, type Way } from "../terrain/moves.ts";
import { CostWave } from "./cost_wave.ts";
import { routeFromRoot, SearchTree, type Tree } from "./search_tree.ts";
import type { Planner } from "./planner.ts";
import type { FlowQuery, Goals } from "./query.ts";
import type { Locate } from "./places.ts";

/**
 * A flow field: the best move from every cell toward the cheapest of some goals. Later edits of the
 * map do not change it.
 */
export interface FlowField {
  /** The cost from a place to a goal, plus that goal's own `cost`; `Infinity` where there is no route. */
  cost(place: AnyPlace): number;
  /** The cell to move to from a place; -1 at a goal, and where there is no route. */
  next(place: AnyPlace): number;
  /** The cells from a place to its goal, both included; `null` where there is no route. */
  routeFrom(place: AnyPlace): Uint32Array | null;
}

/** What the distance from a threat is multiplied by, to give the value of a place to flee to. */
const FLEEING = -1.2;

/** A field of the whole map that is being filled in. Its roots are the goals. */
interface Flow extends Tree {
  /** Leads to some goals, which have no route yet, every cell that has none and can reach one. */
  fill(goals: readonly number[], valueOf: (goal: number) => number): void;
}

/** Dijkstra's algorithm, backward from the goals. */
class CostFlow implements Flow {
  readonly #costs: Float64Array;
  readonly #parents: Int32Array;
  /** 1 for each cell whose cost is final. */
  readonly #isDone: Uint8Array;
  readonly #wave = new CostWave();
  readonly #leastPrice: number;

  /** With `OUT` it measures the routes from the goals instead. */
  constructor(private readonly moves: Moves, private readonly way: Way) {
    const { length } = moves.cells;
    this.#costs = new Float64Array(length).fill(Infinity);
    this.#parents = new Int32Array(length).fill(NONE);
    this.#isDone = new Uint8Array(length);
    this.#leastPrice = moves.leastPrice();
  }

  fill(goals: readonly number[], valueOf: (goal: number) => number): void {
    const { moves, way } = this;
    const [costs, parents, isDone, wave] = [this.#costs, this.#parents, this.#isDone, this.#wave];
    wave.reset(
      goals.reduce((least, goal) => Math.min(least, costs[goal] = valueOf(goal)), Infinity),
      this.#leastPrice,
    );
    for (const goal of goals) wave.add(goal, costs[goal]!);
    for (let cell = wave.take(); cell !== NONE; cell = wave.take()) {
      if (isDone[cell] === 1) continue;
      isDone[cell] = 1;
      const count = moves.list(cell, way);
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

  fill(goals: readonly number[]): void {
    spread(this.#layout, [...goals], this.#costs);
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

/** The public face of a tree whose roots are goals. */
export function createField(tree: Tree, locate: Locate): FlowField {
  return {
    cost: (place) => tree.costOf(locate(place, "place")),
    next: (place) => tree.parentOf(locate(place, "place")),
    routeFrom: (place) => routeFromRoot(tree, locate(place, "place"))?.reverse() ?? null,
  };
}

/** A tree without the cells that cost more than a limit. */
function pruned(tree: Tree, limit: number): Tree {
  return {
    costOf: (cell) => tree.costOf(cell) <= limit ? tree.costOf(cell) : Infinity,
    parentOf: (cell) => tree.costOf(cell) <= limit ? tree.parentOf(cell) : NONE,
  };
}

/** A flow over the whole map. Each cell is led to the first of some lists of goals that it can reach. */
function fillMap(
  { layout, moves }: Planner,
  lists: Iterable<number[]>,
  values: Goals["values"],
  way: Way,
): Tree {
  const isEven = moves.isEven && moves.isUniform && !moves.diagonals && !values;
  const flow: Flow = isEven ? new EvenFlow(layout) : new CostFlow(moves, way);
  const isLed = (cell: number): boolean => flow.costOf(cell) < Infinity;
  /** No open cell before this one is still without a route. */
  let stray = 0;
  for (const goals of lists) {
    flow.fill(goals.filter((goal) => !isLed(goal)), (goal) => values?.get(goal) ?? 0);
    while (stray < layout.cells.length && (isLed(stray) || moves.isClosed(stray))) stray++;
    if (stray === layout.cells.length) break;
  }
  return flow;
}

/** The open cells, in rings of those that are equally near to the goals. */
function* openRings(
  { nearness, moves }: Planner,
  goals: readonly number[],
): Generator<number[], void> {
  for (const ring of nearness.rings(goals)) {
    const open = ring.filter((cell) => !moves.isClosed(cell));
    if (open.length > 0) yield open;
  }
}

export function flowTo(planner: Planner, { goals, values, limit, nearest }: FlowQuery): Tree {
  const { search, moves } = planner;
  // Which cell is nearest to a goal depends on the whole map, whatever the limit is.
  if (nearest && goals.length > 0) {
    const flow = fillMap(planner, openRings(planner, goals), values, IN);
    return limit === Infinity ? flow : pruned(flow, limit);
  }
  const open = goals.filter((goal) => moves.cells[goal] !== SOLID);
  if (limit === Infinity) return fillMap(planner, [open], values, IN);
  search.reset([], limit);
  for (const goal of open) search.addSource(goal, values?.get(goal));
  return new SearchTree(search, IN);
}

/** The cost of the way to each cell from the nearest of some threats. */
export function measureThreat(planner: Planner, { goals, values }: Goals): Tree {
  return fillMap(
    planner,
    [goals.filter((goal) => planner.moves.cells[goal] !== SOLID)],
    values,
    OUT,
  );
}

/**
 * Every cell is a goal, which is worth more the farther it is from the threats. A move away gains more
 * than it costs, so a unit will pass a threat to reach a place that is much farther from it.
 */
export function fleeFrom({ moves }: Planner, threat: Tree): Tree {
  const open: number[] = [];
  let farthest = 0;
  for (let cell = 0; cell < moves.cells.length; cell++) {
    if (!moves.isClosed(cell)) open.push(cell);
    if (threat.costOf(cell) < Infinity) farthest = Math.max(farthest, threat.costOf(cell));
  }
  const flow = new CostFlow(moves, IN);
  // A cell that no threat can reach is safer than any that one can.
  flow.fill(open, (cell) => FLEEING * Math.min(threat.costOf(cell), 2 * farthest + 1));
  return flow;
}
