import { cellPart, cellSide, NONE } from "@clew/maze-core/internal";
import { builtIn } from "../run/define.ts";
import type { Failure } from "../run/explorer.ts";
import type { SolverEngine } from "../run/solver_engine.ts";
import type { MazeSolver } from "../run/solver_run.ts";
import { RisingQueue } from "../structures/rising_queue.ts";
import { SolveTerrain } from "../terrain/solve_terrain.ts";
import { cheapestFirst } from "./dijkstra.ts";
import { expand } from "../run/steps.ts";
import { estimate, estimatedExits } from "../run/estimate.ts";

/** Where every move costs 1, whole numbers and a few stacks serve in place of a heap. */
function* onEvenGround(run: SolverEngine): Generator<void, Failure> {
  // A cell's priority is f = g + h: the moves walked to it, plus the estimate of those to come.
  // Of equals the newest is taken, which crosses open ground in a straight line.
  const open = new RisingQueue(estimate(run, run.entrance));
  open.add(cellSide(run.entrance, NONE), estimate(run, run.entrance));
  let g = 0;
  const enqueue = (lead: number): void => open.add(lead, g + 1 + estimate(run, cellPart(lead)));
  while (open.size > 0) {
    const f = open.leastPriority();
    const lead = open.take(f);
    const cell = cellPart(lead);
    if (run.trail.isVisited(cell)) continue;
    if (expand(run, lead)) yield;
    g = f - estimate(run, cell);
    run.trail.forEachLead(cell, enqueue);
  }
  return "no-route";
}

/** A*: a cheapest route, on every shape, over `costs` and with `diagonals` if they are given. */
export const astar: MazeSolver<"astar"> = /* @__PURE__ */ builtIn({
  name: "astar",
  title: "A*",
  description: "Expands the open cell with the least distance walked plus distance still to go.",
  complete: true,
  shortest: true,
  shows: "frontier",
  Terrain: SolveTerrain,
  steps: (run) => run.terrain ? cheapestFirst(run, estimatedExits(run)) : onEvenGround(run),
});
