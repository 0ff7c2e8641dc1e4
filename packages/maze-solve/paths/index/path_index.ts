// What `prepare()` builds. Every index has regions. Where all moves cost the same, it has a router,
// made by contracting a graph of the map. Otherwise, or if the contraction would take too
// long, it has landmarks, which guide a search.

import { LimitError } from "@clew/maze-core";
import { type Layout, NONE, SOLID } from "@clew/maze-core/internal";
import type { Moves } from "../../terrain/moves.ts";
import { allPassages, passagesOf } from "../passages.ts";
import type { Path } from "../path.ts";
import { Landmarks } from "./landmarks.ts";
import { Regions } from "./regions.ts";
import { createRouter, type Router } from "./create_router.ts";

const MAX_CELLS = 4096 * 4096;

/** What is known of a map. Edits leave it true, if less useful. */
export class PathIndex {
  readonly regions: Regions;
  readonly landmarks: Landmarks | undefined;
  readonly #moves: Moves;
  readonly #router: Router | undefined;
  /** Each cell's passages when this was made. */
  readonly #passages: Uint8Array;
  /** The cells that have a passage which they lacked when the router was made. */
  readonly #opened = new Set<number>();
  /** Whether the map is as it was when this was made. */
  isFresh = true;

  constructor(layout: Layout, moves: Moves) {
    const { length } = moves.cells;
    if (length > MAX_CELLS) {
      throw new LimitError(
        `Cannot prepare a map of ${length} cells: the limit is ${MAX_CELLS}; find() works without it`,
      );
    }
    this.#moves = moves;
    const { largest } = this.regions = new Regions(moves);
    this.#passages = allPassages(moves);
    this.#router = moves.isUniform ? createRouter(layout, moves, this.#passages) : undefined;
    this.landmarks = this.#router || largest === NONE ? undefined : new Landmarks(moves, largest);
  }

  /**
   * Takes in the moves of some cells, as they are now. If no move is new or cheaper, the regions and
   * the landmarks are still true.
   */
  refresh(cells: readonly number[], mayBeCheaper: boolean): void {
    this.isFresh = false;
    if (mayBeCheaper) this.landmarks?.refresh(cells);
    for (const cell of cells) {
      if (mayBeCheaper) this.regions.refresh(cell);
      if (!this.#router) continue;
      const gained = passagesOf(this.#moves, cell) & ~this.#passages[cell]! & ~SOLID;
      if (gained !== 0) this.#opened.add(cell);
      else this.#opened.delete(cell);
    }
  }

  /**
   * Whether its regions and landmarks are true for a size of unit. A wide unit's moves are moves of
   * this map too, and no cheaper, but for stairs, which it can take from beside them.
   */
  holdsFor(size: number): boolean {
    return size === 1 || this.#moves.shape.floors === 1;
  }

  /** A shortest route on the map as it was, if no route can be shorter now. It may since have been shut. */
  shortest(from: number, to: number): Path | undefined {
    return this.#opened.size === 0 ? this.#router?.find(from, to) : undefined;
  }
}
