import { NONE } from "@clew/maze-core/internal";
import type { TerrainOptions } from "@clew/maze-core";
import { CostSearch } from "./cost_search.ts";
import { Moves } from "./moves.ts";

/** The moves over a terrain, with what a stepping solver asks of them. */
export class SolveTerrain extends Moves {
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
  findCheapest(starts: number[], exits: number[]): number {
    if (starts.length === 1) return starts[0]!;
    const search = new CostSearch(this);
    const isExit = new Set(exits);
    for (const start of starts) search.addSource(start);
    for (let cell = search.settleCheapest(); cell !== NONE; cell = search.settleCheapest()) {
      if (isExit.has(cell)) return search.routeTo(cell)[0]!;
      search.relaxFrom(cell);
    }
    return starts[0]!;
  }
}

/** The costs that a save holds. */
export function savedCosts(costs: unknown): number[] | undefined {
  return (costs as number[] | undefined)?.map((cost) => cost === 0 ? Infinity : cost);
}
