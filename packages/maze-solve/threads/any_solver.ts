import type { Maze, SolverName } from "@clew/maze-core";
import {
  algorithmsIn,
  checkObject,
  checkOptions,
  findByName,
  parseSave,
  refuse,
} from "@clew/maze-core/internal";
import {
  defaultSolver,
  type LoadSolveOptions,
  RouteFinder,
  type SolveOptions,
} from "../run/route_finder.ts";
import { solvers } from "../solvers.ts";
import { Supervisor, type SupervisorOptions } from "./supervisor.ts";

/** Whether a solver, or the solver of some name, runs on worker threads. */
export function isThreaded(algorithm: SolveOptions["algorithm"]): boolean {
  if (algorithm === undefined || typeof algorithm === "function") return false;
  return findByName("solver", algorithm, solvers).threaded;
}

/**
 * Starts any solver, threaded or not. Use it when the user chooses the solver. Both kinds behave
 * alike if you `await` the results of `run()` and `advance()`, and loop with `for await`. Only
 * threaded solvers take `signal` and `maxThreads`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze, parseConfig } from "@clew/maze-core";
 * import { startSolver } from "@clew/maze-solve/threads";
 *
 * const { solver } = parseConfig("100\n10\ndfs\nwall thread");
 * const result = await startSolver(Maze.parse("e..x"), { algorithm: solver }).run();
 * assert.equal(result.moves, 3);
 * ```
 */
export function startSolver(
  maze: Maze,
  options: SolveOptions & Omit<SupervisorOptions, "algorithm"> = {},
): RouteFinder | Supervisor {
  checkObject("options", options);
  const { algorithm = defaultSolver(options) } = options;
  return isThreaded(algorithm)
    ? new Supervisor(maze, { ...options, algorithm: algorithm as SolverName })
    : new RouteFinder(maze, { ...options, algorithm });
}

/**
 * Restores any saved solve, threaded or not, from the result of `toJSON`, or from its JSON text or
 * bytes.
 *
 * @example
 * ```ts
 * import { Maze } from "@clew/maze-core";
 * import { resumeSolver, startSolver } from "@clew/maze-solve/threads";
 *
 * const run = startSolver(Maze.parse("e..x"), { algorithm: "bfs" });
 * await run.advance(2);
 * console.log((await resumeSolver(JSON.stringify(run)).run()).moves); // 3
 * ```
 *
 * @throws {SaveError} If the data is damaged, is another kind of save, or is from a newer Clew.
 */
export function resumeSolver(
  json: unknown,
  options: LoadSolveOptions & Pick<SupervisorOptions, "signal"> = {},
): RouteFinder | Supervisor {
  checkOptions("resumeSolver", options, { algorithms: "checked later", signal: "checked later" });
  const [algorithms, { signal }] = [algorithmsIn({ algorithms: options.algorithms }), options];
  const saved = parseSave(json);
  const threaded = solvers.some(({ name, threaded }) =>
    threaded && !saved.own && name === saved.algorithm
  );
  if (threaded) return Supervisor.fromJSON(saved, { signal });
  const run = RouteFinder.fromJSON(saved, { algorithms });
  return signal === undefined
    ? run
    : refuse("signal", signal, "left out, since the saved run has no threads");
}
