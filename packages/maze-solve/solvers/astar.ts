import { cellPart, cellSide, NONE } from "@clew/maze-core/internal";
import { builtIn } from "../run/define.ts";
import type { Failure } from "../run/explorer.ts";
import type { SolverEngine } from "../run/solver_engine.ts";
import type { MazeSolver } from "../run/solver_run.ts";
import { OpenList } from "../structures/open_list.ts";
import { cheapestFirst } from "./dijkstra.ts";
import { expand } from "../run/steps.ts";
import { estimate, estimatedExits } from "../run/estimate.ts";

/** A* where every move costs 1. With costs or diagonals it is Dijkstra's loop, given goals. */
function* onEvenGround(run: SolverEngine): Generator<void, Failure> {
  // g is the moves walked to a cell, and h the estimate of those to come. The least g + h goes first.
  const h = (cell: number): number => estimate(run, cell);
  const open = new OpenList(cellSide(run.entrance, NONE), h(run.entrance));
  let g = 0;
  const openNeighbour = (lead: number): void => open.add(lead, g + 1, h(cellPart(lead)));
  while (!open.isEmpty) {
    const best = open.takeBest();
    const cell = cellPart(best.lead);
    if (run.trail.isVisited(cell)) continue;
    g = best.g;
    if (expand(run, best.lead)) yield;
    run.trail.forEachLead(cell, openNeighbour);
  }
  return "no-route";
}

/**
 * A*: a cheapest route, on every shape, over `costs` and with `diagonals` if they are given.
 *
 * @function
 * @example
 * ```ts
 * import { Maze } from "@clew/maze-core";
 * import { astar } from "@clew/maze-solve";
 *
 * console.log(astar(Maze.parse("e.#\n#.x")).run().moves); // 3
 * ```
 */
export const astar: MazeSolver<"astar"> = /* @__PURE__ */ builtIn({
  name: "astar",
  title: "A*",
  description: "Expands the open cell with the least distance walked plus distance still to go.",
  complete: true,
  shortest: true,
  shows: "frontier",
  steps: (run) => run.terrain ? cheapestFirst(run, estimatedExits(run)) : onEvenGround(run),
});
