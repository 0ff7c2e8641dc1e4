/** A cheapest route. */
export interface Path {
  /** Every cell of it in order, both ends included. */
  readonly route: Uint32Array;
  /** The sum of its moves. Each costs what the cell that it enters does, or √2 times that. */
  readonly cost: number;
}
