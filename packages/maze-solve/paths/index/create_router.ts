// Chooses a graph for a map on which all moves cost the same, and contracts it.

import { type Layout, SOLID } from "@clew/maze-core/internal";
import type { Moves } from "../../terrain/moves.ts";
import type { Path } from "../path.ts";
import { contract } from "./contraction.ts";
import { Corridors } from "./corridors.ts";
import { SubgoalRouter } from "./subgoal_router.ts";
import { Subgoals } from "./subgoals.ts";
import { TrackRouter } from "./track_router.ts";
import { trackGraph } from "./tracks.ts";

/** Finds a shortest route between two cells of the map as it was, if there is one. */
export interface Router {
  find(from: number, to: number): Path | undefined;
}

/** Contracting more nodes or edges than this would take too much memory. */
const MAX_NODES = 1_000_000;
const MAX_EDGES = 4_000_000;
const MAX_EDGES_A_CELL = 4;

/** How many arcs a contraction may look at, for each cell of the map. More would barely speed up queries. */
const WORK_A_CELL = 220;

/** Without diagonals, jumps with landmarks are faster than a search of a core with more of the nodes. */
const MAX_CORE_SHARE = 0.1;

function createTrackRouter(moves: Moves, passages: Uint8Array): Router | undefined {
  const { shape } = moves;
  const ways = shape.isSquareGrid ? trackGraph(shape, passages) : passages;
  const corridors = new Corridors(shape, ways);
  const nodeCount = corridors.nodeCells.length;
  // Only squares have tracks. On other shapes, open ground has too many loops to contract.
  const isSparse = shape.isSquareGrid || corridors.count - nodeCount <= passages.length / 4;
  if (!isSparse || nodeCount > MAX_NODES) return undefined;
  const hierarchy = contract(corridors.toEdges(), moves, WORK_A_CELL * passages.length);
  if (nodeCount - hierarchy.firstInCore > MAX_CORE_SHARE * nodeCount) return undefined;
  return new TrackRouter(moves, passages, ways, corridors, hierarchy);
}

function createSubgoalRouter(moves: Moves, passages: Uint8Array): Router | undefined {
  const subgoals = new Subgoals(moves, passages);
  if (subgoals.cells.length > MAX_NODES) return undefined;
  const edges = subgoals.toEdges(Math.min(MAX_EDGES, MAX_EDGES_A_CELL * passages.length));
  if (!edges) return undefined;
  const hierarchy = contract(edges, moves, WORK_A_CELL * passages.length);
  return new SubgoalRouter(moves, passages, subgoals, edges, hierarchy);
}

/** The router for a map of uniform moves, unless none suits it or making one would take too long. */
export function createRouter(
  { shape, walls }: Layout,
  moves: Moves,
  passages: Uint8Array,
): Router | undefined {
  if (!moves.diagonals) return createTrackRouter(moves, passages);
  if (!shape.isSquareGrid || walls !== "tiles" || moves.rules.cutCorners) return undefined;
  // A maze whose corridors are one tile wide has no diagonal move, and its corridors unpack faster.
  const hasDiagonal = passages.some((sides, cell) =>
    sides !== SOLID && moves.movesFrom(cell) > 0b1111
  );
  return (hasDiagonal ? createSubgoalRouter : createTrackRouter)(moves, passages);
}
