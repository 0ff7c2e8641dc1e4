import { OptionError } from "../checks/errors.ts";
import { refuse, show } from "../checks/values.ts";
import { checkChoices } from "../options/conflicts.ts";
import { checkedValue } from "../options/values.ts";
import { coordinateOf, type Layout, SOLID } from "./layout.ts";
import type { Grid } from "./shapes/grid.ts";
import { hasSide } from "./sides.ts";

/**
 * The cost of entering each cell: a list with a number for each cell, row by row from the top left,
 * or a function of the cell. A cost must be above 0, and `Infinity` closes a cell.
 */
export type Costs = ArrayLike<number> | ((cell: number) => number);

/** The moves that a route may make, and their costs. */
export interface TerrainOptions {
  /** The cost of entering each cell. The costs are read once, and the default is 1. */
  costs?: Costs;
  /**
   * On square cells, allows diagonal moves where both cells beside the corner are open. A diagonal
   * move costs √2 times as much.
   */
  diagonals?: boolean;
}

/** The largest cost short of `Infinity`. No route's sum of such costs can overflow. */
export const MAX_COST = 1e290;

/** Whether a value can be the price of a cell or a move. */
export function isCost(cost: unknown): cost is number {
  return typeof cost === "number" && (cost > 0 && cost <= MAX_COST || cost === Infinity);
}

/** A board, with the price of each cell and whether moves may be diagonal. */
export class Terrain {
  declare readonly shape: Grid;
  declare readonly cells: Uint8Array;
  declare readonly diagonals: boolean;
  /** The price of entering each cell, once any has been given. */
  declare costs: Float64Array | undefined;
  /** What the cheapest cells cost, and how many they are. */
  declare leastCost: number;
  #leastCount: number;
  /** How many cells do not cost 1, and how many of those are closed by their cost. */
  unevenCount = 0;
  closedCount = 0;

  constructor({ shape, cells }: Layout, { costs, diagonals }: TerrainOptions) {
    diagonals = checkedValue("diagonals", diagonals ?? false);
    if (diagonals) checkChoices({ ...shape.options, diagonals });
    this.shape = shape;
    this.cells = cells;
    this.diagonals = diagonals;
    this.costs = undefined;
    this.leastCost = 1;
    this.#leastCount = cells.length;
    if (costs !== undefined) this.#read(costs);
  }

  /** Whether every cell costs 1. */
  get isEven(): boolean {
    return this.unevenCount === 0;
  }

  setCost(cell: number, cost: number): void {
    const old = this.costOf(cell);
    this.#write(cell, cost);
    if (cost < this.leastCost) [this.leastCost, this.#leastCount] = [cost, 1];
    else this.#leastCount += +(cost === this.leastCost) - +(old === this.leastCost);
    if (this.#leastCount === 0) this.#findLeast();
  }

  #findLeast(): void {
    const costs = this.costs!;
    let [least, count] = [MAX_COST, 0];
    for (let cell = 0; cell < costs.length; cell++) {
      if (costs[cell]! > least) continue;
      count = costs[cell] === least ? count + 1 : 1;
      least = costs[cell]!;
    }
    [this.leastCost, this.#leastCount] = [least, count];
  }

  #write(cell: number, cost: number): void {
    if (!isCost(cost)) {
      throw new OptionError(
        `Cannot use the cost ${show(cost)} at ${coordinateOf(this.shape, cell)}: costs must be ` +
          `numbers above 0 and up to ${MAX_COST}, or Infinity for a closed cell`,
      );
    }
    const costs = this.costs ??= new Float64Array(this.cells.length).fill(1);
    this.unevenCount += +(cost !== 1) - +(costs[cell] !== 1);
    this.closedCount += +(cost === Infinity) - +(costs[cell] === Infinity);
    costs[cell] = cost;
  }

  /** The price of entering a cell through a side. */
  costOf(cell: number): number {
    return this.costs === undefined ? 1 : this.costs[cell]!;
  }

  /** Whether no route can enter a cell. One may still start there, unless it is solid. */
  isClosed(cell: number): boolean {
    return this.cells[cell] === SOLID || this.costOf(cell) === Infinity;
  }

  /**
   * The set of moves out of a cell, numbered as `acrossMove` says, whatever the cells that they lead
   * to cost. The reverse of each is a move too.
   */
  movesFrom(cell: number, cutCorners = false): number {
    let moves = this.cells[cell]! & ~SOLID;
    for (let side = 0; this.diagonals && side < 4; side++) {
      const next = side + 1 & 3;
      const ways = +this.#isWayRound(cell, side, next) + +this.#isWayRound(cell, next, side);
      if (ways >= (cutCorners ? 1 : 2)) moves |= 1 << this.shape.sideCount + side;
    }
    return moves;
  }

  /** Whether a route can go through one side of a cell, and then on through another. */
  #isWayRound(cell: number, first: number, second: number): boolean {
    if (!hasSide(this.cells[cell]!, first)) return false;
    const middle = this.shape.across(cell, first);
    return hasSide(this.cells[middle]!, second) && this.costOf(middle) < Infinity;
  }

  #read(costs: Costs): void {
    const { length } = this.cells;
    const isList = Array.isArray(costs) || ArrayBuffer.isView(costs);
    if (!isList && typeof costs !== "function") {
      refuse("costs", costs, "an array with a number for each cell, or a function of the cell");
    }
    if (isList && costs.length !== length) {
      throw new OptionError(
        `Cannot use ${costs.length} costs: the board has ${length} cells, and each needs one, in a flat array`,
      );
    }
    for (let cell = 0; cell < length; cell++) {
      this.#write(cell, typeof costs === "function" ? costs(cell) : costs[cell]!);
    }
    this.#findLeast();
  }
}
