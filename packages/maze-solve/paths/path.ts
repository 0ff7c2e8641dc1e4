/** A cheapest route. */
export interface Path {
  /** Every cell of it in order, both ends included. With `smooth`, only its waypoints. */
  readonly route: Uint32Array;
  /**
   * The sum of its moves. Each costs what the cell that it enters does, times the price of a
   * diagonal if it is one, unless `setMove` has given it a price of its own.
   */
  readonly cost: number;
}

/** Two costs that differ by less than this share of them are one sum, added in two orders. */
export const ROUNDING = 2 ** -42;
