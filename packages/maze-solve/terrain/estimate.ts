import type { Moves } from "./moves.ts";

/** Past this many places, measuring the way to each costs more than it saves. */
const MAX_PLACES = 64;

/** A better lower bound than the board's distance, for the goals of one search. */
export interface Bounds {
  /** What 1 from `from` stands for. A whole number can be returned without being boxed. */
  readonly unit: number;
  /** What a usual move costs. */
  readonly typicalCost: number;
  /** No route from `cell` to a goal costs less than this many units. */
  from(cell: number): number;
}

/** A lower bound on the cost from a cell to the nearest goal, which no move lowers by more than its price. */
export class Estimate {
  declare private readonly moves: Moves;
  declare private readonly goals: readonly number[];
  declare private readonly goalSet: Set<number> | undefined;
  declare private readonly bounds: Bounds | undefined;
  /** The cells from which a custom move costs less than the board's distance would have it. */
  declare private readonly shortcuts: number[];
  /** The least that it can cost to take one of them, and go on to a goal. */
  declare private readonly byShortcut: number;

  /** With no goals, every estimate is 0. */
  constructor(moves: Moves, goals: readonly number[], bounds?: Bounds) {
    this.moves = moves;
    this.goals = goals;
    this.goalSet = goals.length > 1 ? new Set(goals) : undefined;
    this.bounds = bounds;
    this.shortcuts = [];
    this.byShortcut = Infinity;
    for (const [from, own] of moves.rules.custom?.allowed ?? []) {
      for (const [to, price] of own) {
        if (price >= moves.distance(from, to) * moves.leastCost) continue;
        this.shortcuts.push(from);
        this.byShortcut = Math.min(this.byShortcut, price + this.#toNearest(to, goals));
      }
    }
  }

  /** What a usual move costs, or at least the cheapest. */
  get typicalCost(): number {
    return this.bounds?.typicalCost ?? this.moves.leastCost;
  }

  isGoal(cell: number): boolean {
    return this.goalSet?.has(cell) ?? cell === this.goals[0];
  }

  /** Its bounds, if at the start of a search they say all that it does. They are quicker alone. */
  boundsAloneFrom(start: number): Bounds | undefined {
    const { bounds } = this;
    return bounds && bounds.from(start) * bounds.unit >= this.from(start) ? bounds : undefined;
  }

  from(cell: number): number {
    const { moves, goals, bounds } = this;
    let least = goals.length === 1
      ? moves.distance(cell, goals[0]!) * moves.leastCost
      : this.#toNearest(cell, goals);
    if (least > this.byShortcut) {
      least = Math.min(least, this.#toNearest(cell, this.shortcuts) + this.byShortcut);
    }
    return bounds === undefined ? least : Math.max(least, bounds.from(cell) * bounds.unit);
  }

  #toNearest(cell: number, places: readonly number[]): number {
    if (places.length === 0 || places.length > MAX_PLACES) return 0;
    let least = Infinity;
    for (const place of places) least = Math.min(least, this.moves.distance(cell, place));
    return least * this.moves.leastCost;
  }
}
