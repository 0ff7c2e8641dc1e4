/**
 * Maze solvers that run to the end or a step at a time, and that save and resume at any step.
 * The threaded ones are in `@clew/maze-solve/threads`, and paths for games in
 * `@clew/maze-solve/paths`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { RouteFinder, solve } from "@clew/maze-solve";
 *
 * const maze = Maze.parse("e.#\n#.x\n");
 * assert.equal(solve(maze, { algorithm: "astar" }).moves, 3);
 *
 * const finder = new RouteFinder(maze);
 * while (!finder.step());
 * assert.equal(finder.getRoute().join(""), "e..x");
 * ```
 *
 * @module
 */

export { type Analysis, analyze } from "./analyze.ts";
export { defineSolver, type SolverDefinition } from "./run/define.ts";
export type { Explorer, Failure } from "./run/explorer.ts";
export type { SolveResult, SolverOptions, SolveStatus } from "./run/options.ts";
export {
  type LoadSolveOptions,
  RouteFinder,
  RouteNotFoundError,
  solve,
  type SolveOptions,
} from "./run/route_finder.ts";
export { type MazeSolver, type SolverInfo, SolverRun } from "./run/solver_run.ts";
export { solvers } from "./solvers.ts";
export { astar } from "./solvers/astar.ts";
export { bfs } from "./solvers/bfs.ts";
export { bidirectional } from "./solvers/bidirectional.ts";
export { deadend } from "./solvers/deadend.ts";
export { dfs } from "./solvers/dfs.ts";
export { dijkstra } from "./solvers/dijkstra.ts";
export { flood } from "./solvers/flood.ts";
export { greedy } from "./solvers/greedy.ts";
export { mouse } from "./solvers/mouse.ts";
export { pledge } from "./solvers/pledge.ts";
export { routing } from "./solvers/routing.ts";
export { tremaux } from "./solvers/tremaux.ts";
export { wall } from "./solvers/wall.ts";
export { Walk } from "./walk.ts";
