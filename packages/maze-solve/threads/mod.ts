/**
 * The solvers whose agents walk on real worker threads, in Deno, Node and browsers.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { Supervisor } from "@clew/maze-solve/threads";
 *
 * const result = await new Supervisor(Maze.parse("e...x"), { algorithm: "wall_thread" }).run();
 * assert.equal(result.moves, 4);
 * ```
 *
 * @module
 */

export { resumeSolver, startSolver } from "./any_solver.ts";
export { ThreadError } from "./pool.ts";
export { Race, type RaceOptions } from "./race.ts";
export {
  Supervisor,
  type SupervisorOptions,
  type ThreadCounts,
  type ThreadedResult,
} from "./supervisor.ts";
