import type { TerrainOptions } from "@clew/maze-core";
import {
  acrossMove,
  COLUMN_STEP,
  firstSide,
  type Layout,
  NONE,
  otherSides,
  ROW_STEP,
  SOLID,
  Terrain,
} from "@clew/maze-core/internal";
import type { CustomMoves } from "./custom_moves.ts";

/** What a `PathFinder` may add to a terrain's rules. */
export interface Rules {
  readonly cutCorners: boolean;
  readonly diagonalCost: number;
  readonly custom?: CustomMoves;
}

const DEFAULT_RULES: Rules = { cutCorners: false, diagonalCost: Math.SQRT2 };

/** Which moves of a cell are meant: those that leave it, or those that enter it. */
export const OUT = 0;
export const IN = 1;
export type Way = typeof OUT | typeof IN;

/** Marks a cell's set of moves as worked out. It is above the bit of any move. */
const KNOWN = 1 << 15;

/** The set of a square's four sides and four corners. */
const ALL_EIGHT = 0xff;

/**
 * The description of a unit's moves that every search reads: which there are, and the price of
 * each. They are numbered as `acrossMove` says.
 */
export class Moves extends Terrain {
  declare readonly rules: Rules;
  /** The other end and the price of each move that `list` last found. */
  declare ends: Int32Array;
  declare prices: Float64Array;
  /** What each move multiplies the cost of the cell that it enters by. */
  declare private readonly lengths: Float64Array;
  /** On plain squares, how far on each move leads. */
  declare private readonly offsets: Int32Array | undefined;
  /** With diagonals, each cell's set of moves, from the first time that it is asked for. */
  declare private readonly sets: Uint16Array | undefined;

  constructor(layout: Layout, options: TerrainOptions, rules: Rules = DEFAULT_RULES) {
    super(layout, options);
    const { sideCount, width, cellCount, isSquareGrid } = this.shape;
    const sides = ROW_STEP.map((rows, side) => rows * width + COLUMN_STEP[side]!);
    const corners = sides.map((offset, side) => offset + sides[side + 1 & 3]!);
    this.rules = rules;
    this.lengths = new Float64Array(sideCount + 4).fill(1).fill(rules.diagonalCost, sideCount);
    this.ends = new Int32Array(this.lengths.length);
    this.prices = new Float64Array(this.lengths.length);
    this.offsets = isSquareGrid ? Int32Array.of(...sides, ...corners) : undefined;
    this.sets = this.diagonals ? new Uint16Array(cellCount) : undefined;
  }

  /** Whether every cell that is not closed costs 1, and no move has a price of its own. */
  get isUniform(): boolean {
    return this.unevenCount === this.closedCount && !this.rules.custom?.outOf.size;
  }

  /** Whether no route costs less than it would if the moves were uniform. */
  get isNoCheaper(): boolean {
    return this.leastCost >= 1 && !this.rules.custom?.allowed.size;
  }

  /** No move costs less. */
  leastPrice(): number {
    let least = this.leastCost;
    for (const own of this.rules.custom?.allowed.values() ?? []) {
      for (const price of own.values()) least = Math.min(least, price);
    }
    return least;
  }

  /** The cell that a move leads to. */
  across(cell: number, move: number): number {
    const { offsets } = this;
    return offsets === undefined ? acrossMove(this.shape, cell, move) : cell + offsets[move]! | 0;
  }

  /**
   * Puts the moves out of a cell, or into it, in `ends` and `prices`, and returns their number. One
   * that is barred, or enters a closed cell, has the price `Infinity`.
   */
  list(cell: number, way: Way): number {
    const { ends, prices, rules: { custom } } = this;
    let count = 0;
    for (let moves = this.#setOf(cell); moves !== 0; moves = otherSides(moves)) {
      const move = firstSide(moves);
      const end = ends[count] = this.across(cell, move);
      prices[count++] = this.priceInto(way === OUT ? end : cell, move);
    }
    return custom === undefined || custom.outOf.size === 0
      ? count
      : this.#listCustom(cell, way, count, custom);
  }

  /**
   * The set of moves out of a cell that has no custom ones. It may leave out those that lower no
   * known cost.
   */
  cheaperFrom(cell: number, known: Float64Array): number {
    const moves = this.#setOf(cell);
    const isAmongSquares = moves === ALL_EIGHT && this.offsets !== undefined;
    return isAmongSquares ? this.#cheaperOfEight(cell, known) : moves;
  }

  /** The usual price of a move that enters a cell. */
  priceInto(cell: number, move: number): number {
    return this.costOf(cell) * this.lengths[move]!;
  }

  /** The price of the move from one cell to another; `Infinity` if there is none. */
  priceOf(from: number, to: number): number {
    for (let index = this.list(from, OUT) - 1; index >= 0; index--) {
      if (this.ends[index] === to) return this.prices[index]!;
    }
    return Infinity;
  }

  /** The sum of the moves of a route. */
  costOfRoute(route: Uint32Array): number {
    let cost = 0;
    for (let index = 1; index < route.length; index++) {
      cost += this.priceOf(route[index - 1]!, route[index]!);
    }
    return cost;
  }

  /** The cell that a move would lead to if no wall stood in its way; `NONE` if there is none. */
  neighbour(cell: number, move: number): number {
    const { shape } = this;
    const side = move - shape.sideCount;
    if (side < 0) return shape.neighbour(cell, move);
    const next = shape.neighbour(cell, side);
    return next === NONE ? NONE : shape.neighbour(next, side + 1 & 3);
  }

  /** One more than the highest number of a move. */
  get count(): number {
    return this.shape.sideCount + (this.diagonals ? 4 : 0);
  }

  /** The side or corner of a cell that another lies beyond; `NONE` if they do not touch. */
  moveBetween(cell: number, other: number): number {
    let move = other === NONE ? NONE : this.count - 1;
    while (move >= 0 && this.neighbour(cell, move) !== other) move--;
    return move;
  }

  /** A lower bound on the length of a route between two cells that takes no custom move. */
  distance(cell: number, other: number): number {
    const { shape } = this;
    const straights = shape.distance(cell, other);
    if (!this.diagonals) return straights;
    // A diagonal stands for a move along a row and one along a column.
    const rows = Math.abs(shape.rowOf(cell) - shape.rowOf(other));
    const pairs = this.offsets ? Math.min(rows, straights - rows) : this.#pairs(rows, cell, other);
    return straights - (2 - this.rules.diagonalCost) * pairs;
  }

  /** Takes in a change to a cell. Returns it and the cells round it, whose moves may have changed. */
  refresh(cell: number): number[] {
    const cells = [cell];
    for (let move = 0; move < this.count; move++) {
      const next = this.neighbour(cell, move);
      if (next !== NONE) cells.push(next);
    }
    if (this.sets) { for (const each of cells) this.sets[each] = 0; }
    return cells;
  }

  /** Takes in a change to a cell's cost, which may open or bar the diagonals that pass its corners. */
  forgetAround(cell: number): void {
    const { sets, offsets } = this;
    if (sets === undefined) return;
    if (offsets === undefined) return void this.refresh(cell);
    // At the end of a row this reaches into the next, which does no harm.
    for (let side = 0; side < 4; side++) sets[cell + offsets[side]!] = 0;
  }

  /** Takes in changes to any cells. */
  refreshAll(): void {
    this.sets?.fill(0);
  }

  /** How many diagonals the shortest way has, on a board that wraps or has floors. */
  #pairs(rows: number, cell: number, other: number): number {
    const { shape } = this;
    const columns = Math.abs(shape.columnOf(cell) - shape.columnOf(other));
    return Math.min(shape.distance(0, rows * shape.width), shape.distance(0, columns));
  }

  /** `movesFrom`, remembered. */
  #setOf(cell: number): number {
    const { sets } = this;
    if (sets === undefined) return this.cells[cell]! & ~SOLID;
    return (sets[cell] ||= this.movesFrom(cell, this.rules.cutCorners) | KNOWN) ^ KNOWN;
  }

  /**
   * The set of those moves, out of a square that has all eight, which lower a known cost. Which they
   * are cannot be predicted, and finding them with no loop and no branch makes a search 25% faster.
   */
  #cheaperOfEight(cell: number, known: Float64Array): number {
    const { costs, shape: { width }, rules: { diagonalCost } } = this;
    if (costs === undefined) return ALL_EIGHT;
    const north = cell - width;
    const south = cell + width;
    const sofar = known[cell]!;
    return +(sofar + costs[north]! < known[north]!) |
      +(sofar + costs[cell + 1]! < known[cell + 1]!) << 1 |
      +(sofar + costs[south]! < known[south]!) << 2 |
      +(sofar + costs[cell - 1]! < known[cell - 1]!) << 3 |
      +(sofar + costs[north + 1]! * diagonalCost < known[north + 1]!) << 4 |
      +(sofar + costs[south + 1]! * diagonalCost < known[south + 1]!) << 5 |
      +(sofar + costs[south - 1]! * diagonalCost < known[south - 1]!) << 6 |
      +(sofar + costs[north - 1]! * diagonalCost < known[north - 1]!) << 7;
  }

  /** Gives listed moves their own prices, and adds the portals. */
  #listCustom(cell: number, way: Way, count: number, custom: CustomMoves): number {
    const own = (way === OUT ? custom.outOf : custom.into).get(cell);
    if (own === undefined) return count;
    const all = new Map<number, number>();
    for (let index = 0; index < count; index++) all.set(this.ends[index]!, this.prices[index]!);
    for (const [end, price] of own) {
      const [from, to] = way === OUT ? [cell, end] : [end, cell];
      if (this.cells[from] !== SOLID && !this.isClosed(to)) all.set(end, price);
    }
    if (all.size > this.ends.length) {
      [this.ends, this.prices] = [new Int32Array(all.size), new Float64Array(all.size)];
    }
    this.ends.set([...all.keys()]);
    this.prices.set([...all.values()]);
    return all.size;
  }
}
