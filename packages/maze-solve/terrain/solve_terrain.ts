import { CORNER, NONE, Terrain } from "@clew/maze-core/internal";
import type { TerrainOptions } from "@clew/maze-core";
import { CostSearch } from "./cost_search.ts";

/** A terrain, with what a stepping solver asks of it. */
export class SolveTerrain extends Terrain {
  /** The options that make it again. */
  get options(): TerrainOptions {
    return { ...this.costs && { costs: this.costs }, ...this.diagonals && { diagonals: true } };
  }

  /** Those options for a save. JSON has no `Infinity`, so a closed cell is written as 0. */
  get saved(): object {
    const costs = this.costs && Array.from(this.costs, (cost) => cost < Infinity ? cost : 0);
    return { ...this.options, ...costs && { costs } };
  }

  /** Of `starts`, the one with the cheapest route to an exit; the first if none has one. */
  cheapestOf(starts: number[], exits: number[]): number {
    if (starts.length === 1) return starts[0]!;
    const search = new CostSearch(this);
    const isExit = new Set(exits);
    search.start(starts[0]!, []);
    for (const start of starts) search.offer(start, NONE, 0, 0);
    for (let cell = search.settleCheapest(); cell !== NONE; cell = search.settleCheapest()) {
      if (isExit.has(cell)) return search.routeTo(cell)[0]!;
      search.relaxFrom(cell);
    }
    return starts[0]!;
  }

  /** The move from a cell to one that is a move away; `NONE` if `other` is. */
  moveBetween(cell: number, other: number): number {
    let move = this.shape.sideTo(cell, other);
    if (move !== NONE || other === NONE) return move;
    for (move = CORNER; this.shape.across(cell, move) !== other;) move++;
    return move;
  }

  /** The sum of the moves of a route. */
  costOfRoute(route: Uint32Array): number {
    let cost = 0;
    for (let index = 1; index < route.length; index++) {
      const cell = route[index]!;
      cost += this.costOf(cell) * this.lengthOf(this.moveBetween(route[index - 1]!, cell));
    }
    return cost;
  }
}

/** The costs that a save holds. */
export function savedCosts(costs: unknown): number[] | undefined {
  return (costs as number[] | undefined)?.map((cost) => cost === 0 ? Infinity : cost);
}
