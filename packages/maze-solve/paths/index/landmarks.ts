// Goldberg and Harrelson, "Computing the Shortest Path: A* Search Meets Graph Theory" (2005). If the
// costs between each cell and a landmark are known, the triangle inequality bounds the cost between
// any two. A query reads only the few tables that bound its own ends best.

import type { Bounds } from "../../terrain/estimate.ts";
import { IN, type Moves, OUT, type Way } from "../../terrain/moves.ts";
import { CEILING, CostTable } from "./cost_table.ts";

/** How many landmarks there are, each with two tables. A large map has a third as many. */
const COUNT = 24;
const LARGE_MAP = 2 ** 21;

/** How many tables of each way a query reads. More spare less time than reading them takes. */
const ACTIVE = 3;

/** A usual move is about this many units, which leaves room for routes of 2 ** 19 of them. */
const UNITS_A_MOVE = 2 ** 11;

/** How many cells of each table an edit repairs at once. Later queries repair the rest. */
const REPAIRED_AT_ONCE = 32;

/** What one table says of the cost from a cell to some goals: at least `sign * costs[cell] + shift`. */
interface Bound {
  costs: Int32Array;
  readonly sign: number;
  readonly shift: number;
}

/** The best of six bounds. Naming each makes a search 6% faster than a loop does. */
class BestBound implements Bounds {
  constructor(
    readonly unit: number,
    private readonly a: Bound,
    private readonly b = a,
    private readonly c = a,
    private readonly d = a,
    private readonly e = a,
    private readonly f = a,
  ) {}

  get typicalCost(): number {
    return this.unit * UNITS_A_MOVE;
  }

  /** Takes copies of its tables, so that it stays true of the map as it was. */
  detach(): void {
    const { a, b, c, d, e, f } = this;
    for (const bound of new Set([a, b, c, d, e, f])) bound.costs = bound.costs.slice();
  }

  from(cell: number): number {
    const { a, b, c, d, e, f } = this;
    const first = Math.max(valueAt(a, cell), valueAt(b, cell), valueAt(c, cell));
    return Math.max(0, first, valueAt(d, cell), valueAt(e, cell), valueAt(f, cell));
  }
}

function boundOf({ costs, way }: CostTable, goals: readonly number[]): Bound {
  const sign = way === IN ? 1 : -1;
  const shift = goals.reduce((least, goal) => Math.min(least, -sign * costs[goal]!), CEILING);
  return { costs, sign, shift: shift | 0 };
}

function valueAt({ costs, sign, shift }: Bound, cell: number): number {
  return Math.imul(sign, costs[cell]!) + shift | 0;
}

/** Lower bounds within one region, from landmarks that are far from each other. */
export class Landmarks {
  readonly #tables: CostTable[] = [];
  readonly #unit: number;
  /** The bounds that a paused search still reads. */
  readonly #lent: BestBound[] = [];
  readonly #moves: Moves;

  /** `inside` is an open cell of the region. */
  constructor(moves: Moves, inside: number) {
    this.#moves = moves;
    const unit = this.#unit = unitOf(moves);
    // Each landmark is the cell that is farthest from those before it.
    let fromNearest = new CostTable(moves, unit, OUT).measure(inside).costs;
    for (let left = moves.cells.length > LARGE_MAP ? COUNT / 3 : COUNT; left > 0; left--) {
      const landmark = findFarthest(fromNearest, inside);
      const from = new CostTable(moves, unit, OUT).measure(landmark);
      const to = new CostTable(moves, unit, IN);
      // On even ground a route costs the same both ways, until an edit.
      if (moves.isEven && moves.isUniform) to.costs.set(from.costs);
      else to.measure(landmark);
      if (this.#tables.length === 0) fromNearest = from.costs.slice();
      else lowerTo(fromNearest, from.costs);
      this.#tables.push(from, to);
    }
  }

  /** The bounds for a search from a cell to the nearest of some goals. If they must outlast edits, call `release` after the search. */
  toward(from: number, goals: readonly number[], outlastEdits: boolean): Bounds | undefined {
    const sound = this.#tables.filter((table) => table.isSound);
    const best = (way: Way): Bound[] =>
      sound.filter((table) => table.way === way).map((table) => boundOf(table, goals))
        .sort((a, b) => valueAt(b, from) - valueAt(a, from)).slice(0, ACTIVE);
    const [first, ...others] = [...best(OUT), ...best(IN)];
    const bounds = first && new BestBound(this.#unit, first, ...others);
    if (bounds && outlastEdits) this.#lent.push(bounds);
    return bounds;
  }

  release(): void {
    this.#lent.length = 0;
  }

  /** Takes in the moves of some cells, as they are now. */
  refresh(cells: readonly number[]): void {
    for (const bounds of this.#lent.splice(0)) bounds.detach();
    for (const way of [OUT, IN] as const) {
      const tables = this.#tables.filter((table) => table.way === way);
      for (const cell of cells) {
        const count = this.#moves.list(cell, way);
        for (const table of tables) table.refresh(cell, count);
      }
    }
    for (const table of this.#tables) table.repair(REPAIRED_AT_ONCE);
  }

  /** Repairs the tables that need it, one after another, for at most `budget` cells. */
  repair(budget: number): void {
    for (const table of this.#tables) budget = table.repair(budget);
  }
}

/** A power of two, so that dividing by it is exact, and a small fraction of the median cost. */
function unitOf(moves: Moves): number {
  const { length } = moves.cells;
  const sample: number[] = [];
  for (let cell = 0; cell < length; cell += length >> 10 | 1) {
    if (!moves.isClosed(cell)) sample.push(moves.costOf(cell));
  }
  const median = sample.sort((a, b) => a - b)[sample.length >> 1] ?? moves.leastCost;
  return Math.max(2 ** Math.floor(Math.log2(median)) / UNITS_A_MOVE, Number.MIN_VALUE);
}

function findFarthest(costs: Int32Array, farthest: number): number {
  for (let cell = 0; cell < costs.length; cell++) {
    if (costs[cell]! > costs[farthest]! && costs[cell]! < CEILING) farthest = cell;
  }
  return farthest;
}

function lowerTo(costs: Int32Array, others: Int32Array): void {
  for (let cell = 0; cell < costs.length; cell++) {
    costs[cell] = Math.min(costs[cell]!, others[cell]!);
  }
}
