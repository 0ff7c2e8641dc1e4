import { blankLayout, NONE, openAllSides, Terrain } from "@clew/maze-core/internal";
import { CostSearch } from "../terrain/cost_search.ts";
import type { Regions } from "./index/regions.ts";
import type { Path } from "./path.ts";

const NO_GOALS: readonly number[] = [];

/** Sums of 1 and √2 that are closer than this are one sum, added in two orders. */
const ROUNDING = 1e-7;

/** Finds routes that end as near to a cell as they can, by the moves on a board with no walls. */
export class NearestSearch {
  readonly #search: CostSearch;
  /** Spreads from the cell through walls, and so meets the others in order of their nearness. */
  readonly #ripple: CostSearch;

  constructor(search: CostSearch) {
    const { shape, diagonals } = search.terrain;
    const bare = blankLayout(shape, "thin");
    openAllSides(bare);
    this.#search = search;
    this.#ripple = new CostSearch(new Terrain(bare, { diagonals }), shape.cellCount);
  }

  /** Finishes a search that has just been started. Of equally near cells, it takes the cheapest. */
  find(from: number, to: number, regions: Regions | undefined): Path {
    const search = this.#search;
    const ripple = this.#ripple;
    let best = NONE;
    ripple.start(to, NO_GOALS);
    for (let cell = ripple.settleCheapest(); cell !== NONE; cell = ripple.settleCheapest()) {
      if (best !== NONE && ripple.costTo(cell) > ripple.costTo(best) + ROUNDING) break;
      ripple.relaxFrom(cell);
      const mayBeReached = cell === from ||
        (regions?.joins(from, cell) ?? !search.terrain.isClosed(cell));
      if (!mayBeReached || !search.reach(cell)) continue;
      if (best === NONE || search.costTo(cell) < search.costTo(best)) best = cell;
    }
    return { route: search.routeTo(best), cost: search.costTo(best) };
  }
}
