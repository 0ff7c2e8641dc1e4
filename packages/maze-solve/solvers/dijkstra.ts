import { NONE } from "@clew/maze-core/internal";
import { builtIn } from "../run/define.ts";
import type { Failure } from "../run/explorer.ts";
import type { SolverEngine } from "../run/solver_engine.ts";
import type { MazeSolver } from "../run/solver_run.ts";
import { CostSearch } from "../terrain/cost_search.ts";
import { SolveTerrain } from "../terrain/solve_terrain.ts";
import { expandThrough } from "../run/steps.ts";

/** Dijkstra's algorithm. Given goals, it adds an estimate to each cost, and is A*. */
export function* cheapestFirst(
  run: SolverEngine,
  goals: readonly number[],
): Generator<void, Failure> {
  const terrain = run.terrain ?? new SolveTerrain(run.layout, {});
  const search = new CostSearch(terrain);
  search.start(run.entrance, goals);
  for (let cell = search.settleCheapest(); cell !== NONE; cell = search.settleCheapest()) {
    if (expandThrough(run, cell, terrain.moveBetween(cell, search.parentOf(cell)))) yield;
    search.relaxFrom(cell);
  }
  return "no-route";
}

/**
 * Dijkstra's algorithm: a cheapest route, over `costs` and with `diagonals` if they are given.
 *
 * @function
 * @example
 * ```ts
 * import { Maze } from "@clew/maze-core";
 * import { dijkstra } from "@clew/maze-solve";
 *
 * console.log(dijkstra(Maze.parse("e.#\n#.x")).run().moves); // 3
 * ```
 */
export const dijkstra: MazeSolver<"dijkstra"> = /* @__PURE__ */ builtIn({
  name: "dijkstra",
  title: "Dijkstra's algorithm",
  description: "Expands the open cell that costs least to reach from the entrance.",
  complete: true,
  shortest: true,
  shows: "frontier",
  steps: (run) => cheapestFirst(run, []),
});
