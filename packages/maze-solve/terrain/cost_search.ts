import { NONE } from "@clew/maze-core/internal";
import { type Bounds, Estimate } from "./estimate.ts";
import { MinHeap } from "./min_heap.ts";
import { type Moves, OUT, type Way } from "./moves.ts";

/**
 * Estimates are raised by a hair, so that of equal cells the one nearest to the goal is taken, and
 * open ground is crossed in a line. It can add no more than this share to the cost of a route.
 */
export const TIE_BREAK = 1 + 2 ** -34;

const LAST_STAMP = 2 ** 28;

/**
 * The state of Dijkstra's algorithm or, given goals to estimate toward, of A*. Its arrays are
 * stamped with the number of the search that wrote them, so a new search clears nothing.
 */
export class CostSearch {
  declare readonly moves: Moves;
  /** No cell is opened whose cost plus estimate is more. Lowering it takes effect at once. */
  limit = Infinity;
  /** How many cells all its searches have settled. */
  work = 0;
  declare private readonly open: MinHeap;
  /** For each cell, `stamp` once it is found, and one more once it is settled. */
  declare private readonly stamps: Int32Array;
  declare private readonly costs: Float64Array;
  declare private readonly parents: Int32Array;
  declare private toGoal: Estimate;
  private stamp = 2;

  constructor(moves: Moves) {
    const { length } = moves.cells;
    this.moves = moves;
    this.open = new MinHeap();
    this.stamps = new Int32Array(length);
    this.costs = new Float64Array(length);
    this.parents = new Int32Array(length);
    this.toGoal = new Estimate(moves, []);
  }

  /** Forgets the last search. With no goals, every estimate is 0. */
  reset(goals: readonly number[], limit = Infinity, bounds?: Bounds): void {
    this.stamp = this.stamp % LAST_STAMP + 2;
    if (this.stamp === 2) this.stamps.fill(0);
    this.toGoal = new Estimate(this.moves, goals, bounds);
    this.limit = limit;
    this.open.size = 0;
  }

  /** As `reset`, and starts from a cell. */
  start(from: number, goals: readonly number[], limit?: number, bounds?: Bounds): void {
    this.reset(goals, limit, bounds);
    this.addSource(from);
  }

  /** Adds a cell to start from, with the cost that it starts at. */
  addSource(cell: number, cost = 0): void {
    if (this.stamps[cell] === this.stamp) return;
    this.#record(cell, NONE, cost);
    this.#enqueue(cell);
  }

  /** Notes a way to a cell, for a price beyond its parent's, if it is cheaper than any before. */
  note(cell: number, parent: number, price: number): boolean {
    const { stamps, stamp, costs } = this;
    if (stamps[cell]! > stamp) return false;
    const cost = costs[parent]! + price;
    if (cost === Infinity || stamps[cell] === stamp && costs[cell]! <= cost) return false;
    this.#record(cell, parent, cost);
    return true;
  }

  /** As `note`, and opens the cell if the way is cheaper. */
  offer(cell: number, parent: number, price: number): void {
    if (this.note(cell, parent, price)) this.#enqueue(cell);
  }

  #record(cell: number, parent: number, cost: number): void {
    this.stamps[cell] = this.stamp;
    this.costs[cell] = cost;
    this.parents[cell] = parent;
  }

  #enqueue(cell: number): void {
    const cost = this.costs[cell]!;
    const estimate = this.toGoal.from(cell);
    if (cost + estimate <= this.limit) this.open.add(cell, cost + estimate * TIE_BREAK);
  }

  /** The open cell with the least cost plus estimate; `NONE` if none is open. */
  cheapest(): number {
    const { open } = this;
    while (open.size > 0 && this.isSettled(open.first)) open.take();
    return open.size > 0 && open.least <= this.limit * TIE_BREAK ** 2 ? open.first : NONE;
  }

  /** Settles that cell, and returns it. */
  settleCheapest(): number {
    if (this.cheapest() === NONE) return NONE;
    const cell = this.open.take();
    this.stamps[cell]!++;
    this.work++;
    return cell;
  }

  /** The cells that are found and not settled. */
  openCells(): number[] {
    return [...new Set(this.open.view())].filter((cell) => !this.isSettled(cell));
  }

  /** Offers each cell that is a move on from a settled one or, in a search backward, before it. */
  relaxFrom(cell: number, way: Way = OUT): void {
    const count = this.moves.list(cell, way);
    const { ends, prices } = this.moves;
    for (let index = 0; index < count; index++) this.offer(ends[index]!, cell, prices[index]!);
  }

  /** Settles the cheapest open cell and relaxes its moves. Returns it, or `NONE`. */
  expand(way: Way = OUT): number {
    const cell = this.settleCheapest();
    if (cell !== NONE) this.relaxFrom(cell, way);
    return cell;
  }

  isGoal(cell: number): boolean {
    return this.toGoal.isGoal(cell);
  }

  isSettled(cell: number): boolean {
    return this.stamps[cell]! > this.stamp;
  }

  /** The cost of the cheapest route found to a cell. */
  costTo(cell: number): number {
    return this.costs[cell]!;
  }

  /** The cell before this one on that route; `NONE` at the start. */
  parentOf(cell: number): number {
    return this.parents[cell]!;
  }

  /** The cells of that route. */
  routeTo(end: number): Uint32Array {
    return routeBack(end, (cell) => this.parents[cell]!);
  }

  /** A lower bound on the cost from a cell to the nearest goal. */
  estimate(cell: number): number {
    return this.toGoal.from(cell);
  }
}

/** The cells from the root of a tree to one of them. */
export function routeBack(end: number, parentOf: (cell: number) => number): Uint32Array {
  let count = 0;
  for (let cell = end; cell !== NONE; cell = parentOf(cell)) count++;
  const route = new Uint32Array(count);
  for (let cell = end; cell !== NONE; cell = parentOf(cell)) route[--count] = cell;
  return route;
}
