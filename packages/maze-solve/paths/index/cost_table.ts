import { NONE } from "@clew/maze-core/internal";
import { MinHeap } from "../../terrain/min_heap.ts";
import type { Moves, Way } from "../../terrain/moves.ts";
import { CostWave } from "../cost_wave.ts";

/** Stands for any cost from here up, and for no route. */
export const CEILING = 2 ** 30 - 1;

/** Where the cells wait whose costs have been lowered. */
interface Queue {
  add(cell: number, cost: number): void;
}

/**
 * The cost from one landmark to each cell, or from each to it, in whole units. Each move's price is
 * rounded down, so the arithmetic is exact, whatever the size of the costs.
 *
 * All that a bound needs is that no move costs less than the difference between its two ends. That
 * stays so while cells close or cost more. If a cell opens or costs less, a wave from it repairs the
 * table, which must not be used until the wave has run out.
 */
export class CostTable {
  readonly costs: Int32Array;
  readonly #moves: Moves;
  readonly #unit: number;
  readonly #toRepair = new MinHeap(16);

  /** `way` is `OUT` for the costs from the landmark, and `IN` for those to it. */
  constructor(moves: Moves, unit: number, readonly way: Way) {
    this.#moves = moves;
    this.#unit = unit;
    this.costs = new Int32Array(moves.cells.length).fill(CEILING);
  }

  /** Fills a new table. */
  measure(landmark: number): this {
    const wave = new CostWave();
    const isPassedOn = new Uint8Array(this.costs.length);
    wave.reset(0, Math.max(1, Math.floor(this.#moves.leastPrice() / this.#unit)));
    wave.add(landmark, this.costs[landmark] = 0);
    for (let cell = wave.take(); cell !== NONE; cell = wave.take()) {
      if (isPassedOn[cell] === 1) continue;
      isPassedOn[cell] = 1;
      this.#passOn(cell, wave);
    }
    return this;
  }

  get isSound(): boolean {
    return this.#toRepair.size === 0;
  }

  /** Takes in the `count` moves of a cell that have just been listed. */
  refresh(cell: number, count: number): void {
    this.#passOn(cell, this.#toRepair, count);
  }

  /** Continues the repair, for at most `budget` cells. Returns what is left of the budget. */
  repair(budget: number): number {
    const waiting = this.#toRepair;
    for (; budget > 0 && waiting.size > 0; budget--) {
      const cost = waiting.least;
      const cell = waiting.take();
      if (cost === this.costs[cell]) this.#passOn(cell, waiting);
    }
    return budget;
  }

  #passOn(cell: number, queue: Queue, count = this.#moves.list(cell, this.way)): void {
    const { costs } = this;
    const { ends, prices } = this.#moves;
    for (let index = 0; index < count; index++) {
      const next = ends[index]!;
      const cost = costs[cell]! + Math.floor(prices[index]! / this.#unit);
      if (cost < costs[next]!) queue.add(next, costs[next] = cost | 0);
    }
  }
}
