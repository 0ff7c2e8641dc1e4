// Goldberg and Harrelson, "Computing the Shortest Path: A* Search Meets Graph Theory" (2005). If the
// cost from each cell to a landmark is known, the triangle inequality bounds the cost between any two.

import { NONE, type Terrain } from "@clew/maze-core/internal";
import type { Bounds } from "../../terrain/cost_search.ts";
import { flow } from "../flow_field.ts";
import type { Regions } from "./regions.ts";

const COUNT = 8;

/** A difference of two long sums may be too large by this share of them. */
const ROUNDING = 2 ** -44;

/** Lower bounds within the largest region, from landmarks that are far from each other. */
export class Landmarks implements Bounds {
  /** For each cell in turn, its cost to each landmark. */
  readonly #costs: Float64Array;
  /** Whether a route costs the same both ways, so that each landmark gives two bounds. */
  readonly #isSymmetric: boolean;
  readonly #slack: number = 0;

  constructor(terrain: Terrain, regions: Regions) {
    const { length } = terrain.cells;
    this.#isSymmetric = terrain.isEven;
    this.#costs = new Float64Array(COUNT * length).fill(Infinity);
    if (regions.largest === NONE) return;
    // Each landmark is the cell that is farthest from those before it.
    let [toNearest] = flow(terrain, [regions.largest]);
    for (let index = 0; index < COUNT; index++) {
      const landmark = farthestOf(terrain, toNearest, regions.largest);
      this.#slack = Math.max(this.#slack, 2 * toNearest[landmark]! * ROUNDING);
      const [costs] = flow(terrain, [landmark]);
      if (index === 0) toNearest = costs;
      for (let cell = 0; cell < length; cell++) {
        this.#costs[COUNT * cell + index] = costs[cell]!;
        toNearest[cell] = Math.min(toNearest[cell]!, costs[cell]!);
      }
    }
  }

  between(cell: number, goal: number): number {
    const costs = this.#costs;
    let bound = 0;
    for (let index = 0; index < COUNT; index++) {
      // In another region both costs are infinite, and their difference is never the greater.
      const difference = costs[COUNT * cell + index]! - costs[COUNT * goal + index]!;
      const least = this.#isSymmetric ? Math.abs(difference) : difference;
      if (least > bound) bound = least;
    }
    return bound - this.#slack;
  }
}

function farthestOf(terrain: Terrain, costs: Float64Array, farthest: number): number {
  for (let cell = 0; cell < costs.length; cell++) {
    const cost = costs[cell]!;
    if (cost > costs[farthest]! && cost < Infinity && !terrain.isClosed(cell)) farthest = cell;
  }
  return farthest;
}
