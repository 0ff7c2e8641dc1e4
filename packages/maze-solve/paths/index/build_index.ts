// What `prepare()` builds. Every index has regions. Where all moves cost the same, it has a router,
// made in stages: tracks, corridors, contraction. Otherwise it has landmarks, which guide a search.

import { LimitError } from "@clew/maze-core";
import type { Terrain } from "@clew/maze-core/internal";
import { Corridors } from "./corridors.ts";
import { Landmarks } from "./landmarks.ts";
import { Regions } from "./regions.ts";
import { Router } from "./router.ts";
import { trackGraph } from "./tracks.ts";

const MAX_CELLS = 4096 * 4096;

/** Contracting more junctions than this would take minutes. */
const MAX_NODES = 1_000_000;

/** What is known of a map that stays as it is. */
export interface Index {
  readonly regions: Regions;
  readonly router?: Router;
  readonly landmarks?: Landmarks;
}

function routerFor(terrain: Terrain): Router | undefined {
  const { shape, cells } = terrain;
  if (!terrain.isEven || terrain.diagonals) return undefined;
  const ways = shape.isSquareGrid ? trackGraph(shape, cells) : cells;
  const corridors = new Corridors(shape, ways);
  const nodeCount = corridors.nodeCells.length;
  // Only squares have tracks. On other shapes, open ground has too many loops to contract.
  const isSparse = shape.isSquareGrid || corridors.count - nodeCount <= cells.length / 4;
  return isSparse && nodeCount <= MAX_NODES ? new Router(terrain, ways, corridors) : undefined;
}

export function buildIndex(terrain: Terrain): Index {
  const { length } = terrain.cells;
  if (length > MAX_CELLS) {
    throw new LimitError(
      `Cannot prepare a map of ${length} cells: the limit is ${MAX_CELLS}; find() works without it`,
    );
  }
  const regions = new Regions(terrain);
  const router = routerFor(terrain);
  return router ? { regions, router } : { regions, landmarks: new Landmarks(terrain, regions) };
}
