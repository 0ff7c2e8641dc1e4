/** Who moves, and what is in its way. */
export interface Mover {
  /** The side of the block of cells that the unit covers. */
  readonly size: number;
  /** The cells that are closed for this query only. */
  readonly blocked: readonly number[];
}

/** Some cells to lead to. */
export interface Goals {
  readonly goals: readonly number[];
  /** The value that each starts at, if any has one. */
  readonly values?: ReadonlyMap<number, number>;
}

/** A request for a flow field, checked. */
export interface FlowQuery extends Mover, Goals {
  /** The most that a route may cost. */
  readonly limit: number;
  readonly nearest: boolean;
}

/** A request for a route, checked. */
export interface Query extends FlowQuery {
  readonly from: number;
  readonly fewestTurns: boolean;
  readonly smooth: boolean;
  /** Whether the map may be edited while the search is paused. */
  readonly isAsync: boolean;
}
