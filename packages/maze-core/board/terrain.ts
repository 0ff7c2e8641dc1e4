import { OptionError } from "../checks/errors.ts";
import { refuse, show } from "../checks/values.ts";
import { Direction } from "./direction.ts";
import { coordinateOf, type Layout, SOLID } from "./layout.ts";
import type { Grid } from "./shapes/grid.ts";
import { hasSide } from "./sides.ts";

/**
 * The price of entering each cell, above 0, with `Infinity` for a closed one: a number for each
 * cell, row by row from the top left, or a function of the cell.
 */
export type Costs = ArrayLike<number> | ((cell: number) => number);

/** The moves that a route may make, and their price. */
export interface TerrainOptions {
  /** What each cell costs to enter. It is read once. The default is 1 for all. */
  costs?: Costs;
  /**
   * On plain squares, allows a move across a corner that has both ways round it open, at √2 times
   * the cost.
   */
  diagonals?: boolean;
}

const { NORTH, EAST, SOUTH, WEST } = Direction;

/**
 * A move is a side of a cell or, on squares, one of its corners. The corner that is clockwise from
 * a side is `CORNER + side`, and `shape.across` takes either.
 */
export const CORNER = 4;

/** The largest cost short of `Infinity`. No route's sum of such costs can overflow. */
const MAX_COST = 1e290;

/** The moves that a board allows, and the price of each. */
export class Terrain {
  declare readonly shape: Grid;
  declare readonly cells: Uint8Array;
  declare readonly diagonals: boolean;
  /** The price of entering each cell, once any has been given. */
  declare costs: Float64Array | undefined;
  /** What the cheapest cells cost, and how many they are. */
  declare leastCost: number;
  #leastCount: number;
  /** How many cells do not cost 1. */
  #unevenCount = 0;

  constructor({ shape, cells }: Layout, { costs, diagonals }: TerrainOptions) {
    diagonals ??= false;
    if (typeof diagonals !== "boolean") refuse("diagonals", diagonals, "true or false");
    if (diagonals && !shape.isSquareGrid) {
      throw new OptionError(
        `Cannot use diagonals on a ${shape.kind} board: they need plain squares`,
      );
    }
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
    return this.#unevenCount === 0;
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
    const least = this.leastCost = costs.reduce((a, b) => Math.min(a, b), MAX_COST);
    this.#leastCount = costs.reduce((count, cost) => count + +(cost === least), 0);
  }

  #write(cell: number, cost: number): void {
    if (typeof cost !== "number" || !(cost > 0 && cost <= MAX_COST || cost === Infinity)) {
      throw new OptionError(
        `Cannot use the cost ${show(cost)} at ${coordinateOf(this.shape, cell)}: costs must be ` +
          `numbers above 0 and up to ${MAX_COST}, or Infinity for a closed cell`,
      );
    }
    const costs = this.costs ??= new Float64Array(this.cells.length).fill(1);
    this.#unevenCount += +(cost !== 1) - +(costs[cell] !== 1);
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

  /** The set of moves out of a cell, whatever the cells that they lead to cost. */
  movesFrom(cell: number): number {
    const sides = this.cells[cell]!;
    return this.diagonals ? sides | this.#cornersOf(cell, sides) << CORNER : sides;
  }

  isDiagonal(move: number): boolean {
    return this.diagonals && move >= CORNER;
  }

  /** What a move multiplies the cost of the cell that it enters by. */
  lengthOf(move: number): number {
    return this.isDiagonal(move) ? Math.SQRT2 : 1;
  }

  /** A lower bound on the length of a route between two cells. */
  distance(cell: number, other: number): number {
    const moves = this.shape.distance(cell, other);
    return this.diagonals
      ? moves - (2 - Math.SQRT2) * this.#diagonalsBetween(cell, other, moves)
      : moves;
  }

  /** How many pairs of the straight moves between two squares a diagonal could replace. */
  #diagonalsBetween(cell: number, other: number, moves: number): number {
    const rows = Math.abs(this.shape.rowOf(cell) - this.shape.rowOf(other));
    return Math.min(rows, moves - rows);
  }

  /** The corners of a square that have both ways round them open. */
  #cornersOf(cell: number, sides: number): number {
    const north = this.#sidesBeyond(cell, sides, NORTH);
    const east = this.#sidesBeyond(cell, sides, EAST);
    const south = this.#sidesBeyond(cell, sides, SOUTH);
    const west = this.#sidesBeyond(cell, sides, WEST);
    const northEast = north >> EAST & east >> NORTH & 1;
    const southEast = east >> SOUTH & south >> EAST & 1;
    const southWest = south >> WEST & west >> SOUTH & 1;
    const northWest = west >> NORTH & north >> WEST & 1;
    return northEast | southEast << 1 | southWest << 2 | northWest << 3;
  }

  /** The open sides of the cell beyond a side; none if it cannot be entered that way. */
  #sidesBeyond(cell: number, sides: number, side: number): number {
    if (!hasSide(sides, side)) return 0;
    const next = this.shape.across(cell, side);
    return this.costOf(next) === Infinity ? 0 : this.cells[next]!;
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
