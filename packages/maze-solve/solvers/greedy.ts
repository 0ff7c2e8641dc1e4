import { cellPart, cellSide, NONE } from "@clew/maze-core/internal";
import { builtIn } from "../run/define.ts";
import type { Failure } from "../run/explorer.ts";
import type { SolverEngine } from "../run/solver_engine.ts";
import type { MazeSolver } from "../run/solver_run.ts";
import { BucketQueue } from "../structures/bucket_queue.ts";
import { expand } from "../run/steps.ts";
import { estimate } from "../run/estimate.ts";

function* steps(run: SolverEngine): Generator<void, Failure> {
  const open = new BucketQueue();
  const enqueue = (lead: number): void => open.add(lead, estimate(run, cellPart(lead)));
  enqueue(cellSide(run.entrance, NONE));
  while (open.size > 0) {
    const lead = open.take();
    const cell = cellPart(lead);
    if (run.trail.isVisited(cell)) continue;
    if (expand(run, lead)) yield;
    run.trail.forEachLead(cell, enqueue);
  }
  return "no-route";
}

/**
 * Greedy best-first search: often quick, not always shortest.
 *
 * @function
 * @example
 * ```ts
 * import { Maze } from "@clew/maze-core";
 * import { greedy } from "@clew/maze-solve";
 *
 * console.log(greedy(Maze.parse("e.#\n#.x")).run().moves); // 3
 * ```
 */
export const greedy: MazeSolver<"greedy"> = /* @__PURE__ */ builtIn({
  name: "greedy",
  title: "Greedy best-first",
  description: "Expands the open cell that looks nearest to the exit, however far it has walked.",
  complete: true,
  shows: "frontier",
  steps,
});
