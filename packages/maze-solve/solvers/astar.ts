import { firstSide, NONE, otherSides, withoutSide } from "@clew/maze-core/internal";
import { builtIn } from "../define.ts";
import type { Failure } from "../explorer.ts";
import type { Navigator } from "../navigator.ts";
import type { MazeSolver } from "../solver_run.ts";
import { Frontier } from "../frontier.ts";

/** Files the unvisited neighbours of a cell. `cost` is its own distance walked plus estimate. */
function discover(
  run: Navigator,
  buckets: Frontier[],
  cell: number,
  back: number,
  cost: number,
): void {
  const { trail, layout: { shape, cells } } = run;
  const walked = cost - run.estimate(cell);
  for (let sides = withoutSide(cells[cell]!, back); sides !== 0; sides = otherSides(sides)) {
    const side = firstSide(sides);
    const next = shape.across(cell, side);
    if (trail.isVisited(next)) continue;
    buckets[walked + 1 + run.estimate(next) & 3]!.add(next, shape.backSide(cell, side));
  }
}

function* steps(run: Navigator): Generator<void, Failure> {
  // A move costs 1 and changes the estimate by at most 1, so it raises their sum by 0, 1 or 2.
  // A few buckets in rotation therefore do the work of a heap.
  const buckets = [new Frontier(), new Frontier(), new Frontier(), new Frontier()];
  buckets[0]!.add(run.entrance, NONE);
  for (let cost = 0; buckets.some((bucket) => bucket.size > 0); cost++) {
    const cheapest = buckets[cost & 3]!;
    while (cheapest.size > 0) {
      // The newest is the nearest to the exit, which crosses open ground in a straight line.
      const cell = cheapest.takeNewest();
      if (run.isVisited(cell)) continue;
      if (run.reach(cell, cheapest.side)) yield;
      discover(run, buckets, cell, cheapest.side, cost);
    }
  }
  return "no-route";
}

/** A*: a shortest route, on every shape. */
export const astar: MazeSolver<"astar"> = /* @__PURE__ */ builtIn({
  name: "astar",
  title: "A*",
  description: "Expands the open cell with the least distance walked plus distance still to go.",
  complete: true,
  shortest: true,
  shows: "frontier",
  steps,
});
