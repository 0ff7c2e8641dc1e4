import type { AnyPlace, Seed, TerrainOptions } from "@clew/maze-core";
import type { OptionsElsewhere, OptionTypes } from "@clew/maze-core/internal";
import type { Failure } from "./explorer.ts";

/** How to solve a maze. Only `dijkstra` and `astar` take `costs` and `diagonals`. */
export interface SolverOptions extends TerrainOptions {
  /**
   * Makes a solver's random choices repeatable. Without a seed, the run chooses one, and reports it
   * in its result.
   */
  seed?: Seed;
  /** Pauses the run after this many steps. */
  maxSteps?: number;
  /**
   * Where to start, in place of the entrance. If you give several places, the one nearest to an
   * exit is used.
   */
  from?: AnyPlace | Iterable<AnyPlace>;
  /**
   * Where to end, in place of the exit. If you give several places, the solve ends at the first one
   * that it reaches.
   */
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

/** The state of a solve. It is `"paused"` until the solve has ended. */
export type SolveStatus = "solved" | Failure | "paused";

/** What a solve has found. */
export interface SolveResult {
  /** Whether it found a route and, if not, why. */
  readonly status: SolveStatus;
  /** The route's length in moves, or `null` if it is not solved. */
  readonly moves: number | null;
  /**
   * The total cost of the route, or `null` if it is not solved. Without costs or diagonals, it
   * equals `moves`.
   */
  readonly cost: number | null;
  /** Whether `moves` counts cells with thin walls, or tiles. */
  readonly unit: "cells" | "tiles";
  /** The total number of steps that the run has taken. */
  readonly steps: number;
  /** How many cells it has visited or ruled out. */
  readonly visited: number;
  /**
   * The cells from the entrance to the exit, with no cell repeated. It is empty if the maze is not
   * solved.
   */
  readonly route: Uint32Array;
  /** The seed that repeats the run. */
  readonly seed: string;
}
