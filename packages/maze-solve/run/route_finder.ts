import {
  ClewError,
  Maze,
  OptionError,
  SaveError,
  type SolverName,
  type Tile,
} from "@clew/maze-core";
import {
  algorithmsIn,
  checkOptions,
  createTile,
  engineOf,
  findByName,
  pickOptions,
  readFile,
  replay,
  savedAlgorithm,
  unseal,
} from "@clew/maze-core/internal";
import type { Failure } from "./explorer.ts";
import type { SolverEngine } from "./solver_engine.ts";
import {
  NOT_FOR_SOLVERS,
  SOLVER_OPTIONS,
  type SolveResult,
  type SolverOptions,
} from "./options.ts";
import { drawSolve } from "./solve_text.ts";
import { type MazeSolver, type SolverInfo, SolverRun } from "./solver_run.ts";
import { savedCosts } from "../terrain/solve_terrain.ts";
import { solvers } from "../solvers.ts";

/** Options for solving a maze, including the algorithm. */
export interface SolveOptions extends SolverOptions {
  /** A solver, or the name of one of Clew's. The threaded ones need a `Supervisor`. */
  algorithm?: SolverName | SolverInfo;
}

/** How to load a saved solve. */
export interface LoadSolveOptions {
  /** Solvers of your own that the save may name. */
  algorithms?: readonly MazeSolver[];
}

/** A {@linkcode RouteFinder} has ended without finding a route. */
export class RouteNotFoundError extends ClewError {
  /** The name of the error's class. */
  override name = "RouteNotFoundError";

  /** Creates an error with a reason: either there is no route, or the solver gave up. */
  constructor(readonly reason: Failure, detail: string) {
    super(`Cannot find a route: ${detail}`);
  }
}

const SOLVE_OPTION_TYPES = { algorithm: "checked later", ...SOLVER_OPTIONS } as const;

const USE_SUPERVISOR = 'use Supervisor, from "@clew/maze-solve/threads"';

function solverFor(algorithm: SolverName | SolverInfo): MazeSolver {
  if (typeof algorithm === "function") return algorithm as MazeSolver;
  const solver = findByName("solver", algorithm, solvers);
  if (!solver.threaded) return solver as MazeSolver;
  throw new OptionError(`Cannot run ${solver.name} on one thread: ${USE_SUPERVISOR}`);
}

/**
 * Runs any single-threaded solver one step at a time, and can be saved and loaded. The default
 * solver is depth-first search. Its stack starts with the entrance on it, and each step is one push
 * or one pop.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { RouteFinder } from "@clew/maze-solve";
 *
 * const finder = new RouteFinder(Maze.parse("e.#\n#.x\n"));
 * finder.step();
 * const later = RouteFinder.fromJSON(JSON.parse(JSON.stringify(finder)));
 * while (!later.step());
 * assert.equal(later.toString(), "e*#\n#*x\n");
 * ```
 */
export class RouteFinder extends SolverRun {
  /** Starts a run. No step is taken until one is asked for. */
  constructor(maze: Maze, options: SolveOptions = {}) {
    checkOptions("a single-threaded solver", options, SOLVE_OPTION_TYPES, NOT_FOR_SOLVERS);
    const { algorithm = "dfs", ...rest } = options;
    super(solverFor(algorithm), maze, rest);
  }

  /**
   * Restores a run from what `toJSON` gave, or from its JSON text or bytes.
   *
   * @throws {SaveError} If the data is damaged, is another kind of save, or is from a newer Clew.
   */
  static fromJSON(json: unknown, options: LoadSolveOptions = {}): RouteFinder {
    const algorithms = algorithmsIn(options);
    return unseal("clew-solve", json, (saved) => {
      const solver = savedAlgorithm<SolverInfo>(saved, [...algorithms, ...solvers]);
      if (solver.threaded) {
        throw new SaveError("foreign", `it is a threaded run; ${USE_SUPERVISOR}`);
      }
      const finder = new RouteFinder(Maze.fromJSON(saved.maze), {
        ...pickOptions<SolverOptions>(SOLVER_OPTIONS, saved),
        costs: savedCosts(saved.costs),
        algorithm: solver as MazeSolver,
      });
      replay(engineOf(finder), saved);
      return finder;
    });
  }

  /** Restores a run from the file that `save` wrote. */
  static async load(path: string, options?: LoadSolveOptions): Promise<RouteFinder> {
    return RouteFinder.fromJSON(await readFile(path), options);
  }

  /** Returns a new run that takes the same steps, starting from the beginning. */
  override restarted(): RouteFinder {
    const engine = engineOf(this) as SolverEngine;
    return new RouteFinder(engine.maze.clone(), {
      ...engine.options(),
      algorithm: this.algorithm,
    });
  }

  /**
   * Takes one step, and returns whether the maze is solved. Once it is, a step changes nothing.
   *
   * @throws {RouteNotFoundError} If there is no route, the solver gave up, or `maxSteps` ran out.
   */
  step(): boolean {
    const stepped = this.advance(1) === 1;
    const { status, algorithm: { name } } = this;
    if (stepped || status === "solved") return status === "solved";
    if (status === "no-route") throw new RouteNotFoundError(status, "there is none");
    const detail = status === "paused" ? `took all ${this.maxSteps} steps of maxSteps` : "gave up";
    throw new RouteNotFoundError("gave-up", `${name} ${detail}, though there may be one`);
  }

  /** Whether the route runs from the entrance to the exit. */
  isFinished(): boolean {
    return this.status === "solved";
  }

  /** Returns the tiles from the entrance to the solver's current position. */
  getRoute(): Tile[] {
    const { maze: original } = engineOf(this) as SolverEngine;
    return Array.from(this.route, (cell) => {
      const [tile, { type }] = [
        this.maze.getTileAtLocation(cell),
        original.getTileAtLocation(cell),
      ];
      return tile.type === type ? tile : createTile(this.maze, cell, type);
    });
  }

  /** The maze that the run was given. */
  getMaze(): Maze {
    return this.maze;
  }

  /** A square maze as text, with `*` on the route and `-` on abandoned tiles. */
  override toString(): string {
    return drawSolve(engineOf(this) as SolverEngine);
  }
}

/** The solver for options that name none. */
export function defaultSolver({ costs, diagonals }: SolverOptions): SolverName {
  return costs !== undefined || diagonals ? "astar" : "bfs";
}

/**
 * Solves a maze at full speed, by default with breadth-first search, or with A* if it is given
 * `costs` or `diagonals`. Finding no route is a result,
 * not an error.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { solve } from "@clew/maze-solve";
 *
 * assert.deepEqual([...solve(Maze.parse("e.x"), { algorithm: "astar" }).route], [0, 1, 2]);
 * assert.equal(solve(Maze.parse("e#x")).status, "no-route");
 * ```
 */
export function solve(maze: Maze, options: SolveOptions = {}): SolveResult {
  checkOptions("solve", options, SOLVE_OPTION_TYPES, NOT_FOR_SOLVERS);
  return new RouteFinder(maze, {
    ...options,
    algorithm: options.algorithm ?? defaultSolver(options),
  })
    .run();
}
