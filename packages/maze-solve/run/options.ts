import type { AnyPlace, Seed, TerrainOptions } from "@clew/maze-core";
import type { OptionsElsewhere, OptionTypes } from "@clew/maze-core/internal";
import type { Failure } from "./explorer.ts";

/** How to solve a maze. Only `dijkstra` and `astar` take `costs` and `diagonals`. */
export interface SolverOptions extends TerrainOptions {
  /** Fixes a solver's random choices. Without one, the run picks one and exposes it. */
  seed?: Seed;
  /** Pauses the run after this many steps. */
  maxSteps?: number;
  /** Where to start, if not at the entrance. Of several places, the one nearest to an exit. */
  from?: AnyPlace | Iterable<AnyPlace>;
  /** Where to end, if not at the exit. Reaching any of several places will do. */
  to?: AnyPlace | Iterable<AnyPlace>;
}

/** What every solver takes. */
export const SOLVER_OPTIONS: OptionTypes<SolverOptions> = {
  seed: "checked later",
  maxSteps: "checked later",
  from: "checked later",
  to: "checked later",
  costs: "checked later",
  diagonals: "boolean",
};

/** The options that are easily given to a solver by mistake. */
export const NOT_FOR_SOLVERS: OptionsElsewhere = {
  solve: ["algorithm"],
  "new PathFinder": ["cutCorners", "diagonalCost"],
  "PathFinder's find": ["size", "maxCost", "nearest", "fewestTurns"],
  "the threaded solvers": ["maxThreads", "signal"],
};

/** Where a solve stands. It is `"paused"` until it has ended. */
export type SolveStatus = "solved" | Failure | "paused";

/** What a solve has found. */
export interface SolveResult {
  /** Whether it found a route and, if not, why. */
  readonly status: SolveStatus;
  /** The route's length in moves, or `null` if it is not solved. */
  readonly moves: number | null;
  /** The sum of the route's moves, which is `moves` without costs or diagonals; or `null`. */
  readonly cost: number | null;
  /** What a move crosses into: a thin-walled cell, or a tile. */
  readonly unit: "cells" | "tiles";
  /** How many steps the run has taken since its first. */
  readonly steps: number;
  /** How many cells it has visited or ruled out. */
  readonly visited: number;
  /** The cells from the entrance to the exit, none twice. It is empty if it is not solved. */
  readonly route: Uint32Array;
  /** The seed that repeats the run. */
  readonly seed: string;
}
