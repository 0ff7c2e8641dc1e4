/** A cheapest route. */
export interface Path {
  /** Every cell of it in order, both ends included. With `smooth`, only its waypoints. */
  readonly route: Uint32Array;
  /**
   * The total cost. Each move costs as much as the cell that it enters, multiplied by
   * `diagonalCost` if it is diagonal. `setMove` overrides this.
   */
  readonly cost: number;
}

/** Two costs that differ by less than this fraction of them are one sum, added in two orders. */
export const ROUNDING = 2 ** -42;
