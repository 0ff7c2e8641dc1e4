import { type AlgorithmInfo, type Maze, Run, type Saved } from "@clew/maze-core";
import { checkOptions, refuse, savedName, voiceComplaint } from "@clew/maze-core/internal";
import type { Failure } from "./explorer.ts";
import { SolverEngine } from "./solver_engine.ts";
import {
  NOT_FOR_SOLVERS,
  SOLVER_OPTIONS,
  type SolveResult,
  type SolverOptions,
  type SolveStatus,
} from "./options.ts";

/** What is known about a solver, threaded or not. */
export interface SolverInfo<Name extends string = string> extends AlgorithmInfo<Name> {
  /** Whether it always finds a route if there is one, even in a maze with loops. */
  readonly complete: boolean;
  /** Whether its route is always a shortest one. */
  readonly shortest: boolean;
  /** Whether it runs on worker threads, through `Supervisor`. */
  readonly threaded: boolean;
  /** For a threaded solver, the lowest `maxThreads` that it can run with. */
  readonly minThreads?: number;
}

/** A single-threaded solver: call it to start a run. */
export interface MazeSolver<Name extends string = string> extends SolverInfo<Name> {
  /** Starts a run. No step is taken until one is asked for. */
  (maze: Maze, options?: SolverOptions): SolverRun;
  /** The name that options, configs and saves use. */
  readonly name: Name;
  /** Always `"solver"`. */
  readonly role: "solver";
}

/** The part of a solver that only its run may call. */
export interface WithSteps {
  steps(run: SolverEngine): Generator<void, Failure | void>;
}

/**
 * A maze being solved, a step at a time. It works on a copy, so the maze may be edited meanwhile.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { bfs } from "@clew/maze-solve";
 *
 * assert.equal(bfs(Maze.parse("e.#\n#.x\n")).run().moves, 3);
 * ```
 */
export class SolverRun extends Run<SolveResult> {
  readonly #engine: SolverEngine;

  /** Starts a run, as calling the solver does. */
  constructor(
    /** The solver that is running. */
    readonly algorithm: MazeSolver,
    /** The maze that the run was given. */
    readonly maze: Maze,
    options: SolverOptions = {},
  ) {
    if (algorithm?.threaded !== false) {
      refuse(
        "algorithm",
        algorithm?.name ?? algorithm,
        "a solver, from maze-solve or defineSolver",
      );
    }
    checkOptions(algorithm.name, options, SOLVER_OPTIONS, NOT_FOR_SOLVERS);
    const { steps } = algorithm as MazeSolver & WithSteps;
    const engine = new SolverEngine(algorithm, maze, options, steps);
    super(engine);
    this.#engine = engine;
    this.maxSteps = options.maxSteps ?? Infinity;
  }

  /** The state of the solve. */
  get status(): SolveStatus {
    return this.#engine.status;
  }

  /** The cells from the entrance to where the solver now is, with loops erased. */
  get route(): Uint32Array {
    return this.#engine.route();
  }

  /** The cell that each agent is in, by agent number. */
  get positions(): Map<number, number> {
    return new Map(this.#engine.agents ?? [[0, this.#engine.position]]);
  }

  /** What the solve has found so far. */
  get result(): SolveResult {
    return this.#engine.result();
  }

  /** Takes all remaining steps, or those that `maxSteps` allows. */
  run(): SolveResult {
    this.advance(Infinity);
    voiceComplaint(this.#engine);
    return this.result;
  }

  /** Returns a new run that takes the same steps, starting from the beginning. */
  restarted(): SolverRun {
    return new SolverRun(this.algorithm, this.#engine.maze.clone(), this.#engine.options());
  }

  /** The run in its present state, for `JSON.stringify` and `RouteFinder.fromJSON`. */
  toJSON(): Saved {
    return this.#engine.seal(savedName(this.algorithm));
  }
}
