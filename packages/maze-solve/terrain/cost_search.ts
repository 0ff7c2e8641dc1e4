import { firstSide, NONE, otherSides, type Terrain } from "@clew/maze-core/internal";
import { MinHeap } from "./min_heap.ts";

/**
 * Estimates are raised by a hair, so that of equal cells the one nearest to the goal is taken, and
 * open ground is crossed in a line. It can add no more than this share to the cost of a route.
 */
const TIE_BREAK = 1 + 2 ** -34;

const LAST_STAMP = 2 ** 28;

/** A better lower bound than the board's distance. */
export interface Bounds {
  /** No route from `cell` to `goal` costs less. */
  between(cell: number, goal: number): number;
}

/**
 * The state of Dijkstra's algorithm or, given goals to estimate toward, of A*. Its arrays are
 * stamped with the number of the search that wrote them, so a new search clears nothing.
 */
export class CostSearch {
  declare readonly terrain: Terrain;
  declare bounds: Bounds | undefined;
  declare private readonly open: MinHeap;
  /** For each cell, `stamp` once it is found, and one more once it is settled. */
  declare private readonly stamps: Int32Array;
  declare private readonly costs: Float64Array;
  declare private readonly parents: Int32Array;
  declare private goals: readonly number[];
  private stamp = 2;

  /** `capacity` is how many open cells there is room for at first. */
  constructor(terrain: Terrain, capacity?: number) {
    const { length } = terrain.cells;
    this.terrain = terrain;
    this.bounds = undefined;
    this.open = new MinHeap(capacity);
    this.stamps = new Int32Array(length);
    this.costs = new Float64Array(length);
    this.parents = new Int32Array(length);
    this.goals = [];
  }

  /** Forgets the last search, and starts one from a cell. With no goals, every estimate is 0. */
  start(from: number, goals: readonly number[]): void {
    this.stamp = this.stamp % LAST_STAMP + 2;
    if (this.stamp === 2) this.stamps.fill(0);
    this.goals = goals;
    this.open.size = 0;
    this.offer(from, NONE, 0, 0);
  }

  /**
   * Notes a way to a cell, and says whether it is cheaper than any before. It takes the moves from
   * the parent, and not their cost, since passing a fraction to a function allocates.
   */
  note(cell: number, parent: number, straights: number, diagonals: number): boolean {
    const { stamps, stamp, costs } = this;
    if (stamps[cell]! > stamp) return false;
    const length = straights + diagonals * Math.SQRT2;
    const cost = parent === NONE ? 0 : costs[parent]! + this.terrain.costOf(cell) * length;
    if (cost === Infinity || stamps[cell] === stamp && costs[cell]! <= cost) return false;
    stamps[cell] = stamp;
    costs[cell] = cost;
    this.parents[cell] = parent;
    return true;
  }

  /** As `note`, and opens the cell if the way is cheaper. */
  offer(cell: number, parent: number, straights: number, diagonals: number): void {
    if (this.note(cell, parent, straights, diagonals)) this.#enqueue(cell);
  }

  #enqueue(cell: number): void {
    this.open.add(cell, this.costs[cell]! + this.estimate(cell) * TIE_BREAK);
  }

  /** The open cell with the least cost plus estimate; `NONE` if none is open. */
  cheapest(): number {
    const { open } = this;
    while (open.size > 0 && this.isSettled(open.first)) open.take();
    return open.size > 0 ? open.first : NONE;
  }

  /** Settles that cell, and returns it. */
  settleCheapest(): number {
    if (this.cheapest() === NONE) return NONE;
    const cell = this.open.take();
    this.stamps[cell]!++;
    return cell;
  }

  /** The cells that are found and not settled. */
  openCells(): number[] {
    return [...new Set(this.open.view())].filter((cell) => !this.isSettled(cell));
  }

  /** Offers each cell that is a move away from a settled one. */
  relaxFrom(cell: number): void {
    const { terrain } = this;
    for (let moves = terrain.movesFrom(cell); moves !== 0; moves = otherSides(moves)) {
      const move = firstSide(moves);
      const diagonals = +terrain.isDiagonal(move);
      this.offer(terrain.shape.across(cell, move), cell, 1 - diagonals, diagonals);
    }
  }

  /** Goes on until a cell is settled, and says whether it could be. */
  reach(goal: number): boolean {
    while (!this.isSettled(goal)) {
      const cell = this.settleCheapest();
      if (cell === NONE) return false;
      this.relaxFrom(cell);
    }
    return true;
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
    let count = 0;
    for (let cell = end; cell !== NONE; cell = this.parentOf(cell)) count++;
    const route = new Uint32Array(count);
    for (let cell = end; cell !== NONE; cell = this.parentOf(cell)) route[--count] = cell;
    return route;
  }

  /** A lower bound on the cost from a cell to the nearest goal. */
  estimate(cell: number): number {
    const { goals, terrain, bounds } = this;
    if (goals.length !== 1) return this.#estimateMany(cell);
    const plain = terrain.distance(cell, goals[0]!) * terrain.leastCost;
    return bounds ? Math.max(plain, bounds.between(cell, goals[0]!)) : plain;
  }

  #estimateMany(cell: number): number {
    const { goals, terrain } = this;
    let least = goals.length > 0 ? Infinity : 0;
    for (const goal of goals) least = Math.min(least, terrain.distance(cell, goal));
    return least * terrain.leastCost;
  }
}
