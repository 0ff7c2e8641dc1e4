import { cellPart, cellSide, NONE } from "@clew/maze-core/internal";
import { builtIn } from "../run/define.ts";
import type { Failure } from "../run/explorer.ts";
import type { SolverEngine } from "../run/solver_engine.ts";
import type { MazeSolver } from "../run/solver_run.ts";
import { Queue } from "../structures/queue.ts";
import { expand } from "../run/steps.ts";

function* steps(run: SolverEngine): Generator<void, Failure> {
  const queue = new Queue();
  const enqueue = (lead: number): void => queue.add(lead);
  enqueue(cellSide(run.entrance, NONE));
  while (queue.size > 0) {
    const lead = queue.takeOldest();
    const cell = cellPart(lead);
    if (run.trail.isVisited(cell)) continue;
    if (expand(run, lead)) yield;
    run.trail.forEachLead(cell, enqueue);
  }
  return "no-route";
}

/**
 * Breadth-first search: a shortest route.
 *
 * @function
 * @example
 * ```ts
 * import { Maze } from "@clew/maze-core";
 * import { bfs } from "@clew/maze-solve";
 *
 * console.log(bfs(Maze.parse("e.#\n#.x")).run().moves); // 3
 * ```
 */
export const bfs: MazeSolver<"bfs"> = /* @__PURE__ */ builtIn({
  name: "bfs",
  title: "Breadth-first search",
  description: "Expands cells in order of their distance from the entrance.",
  complete: true,
  shortest: true,
  shows: "frontier",
  steps,
});
