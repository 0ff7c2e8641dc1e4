import { firstSide, NONE, otherSides, withoutSide } from "@clew/maze-core/internal";
import { builtIn } from "../define.ts";
import type { Failure } from "../explorer.ts";
import type { Navigator } from "../navigator.ts";
import type { MazeSolver } from "../solver_run.ts";
import { Frontier } from "../frontier.ts";

function* steps(run: Navigator): Generator<void, Failure> {
  const { trail, layout: { shape, cells } } = run;
  const queue = new Frontier();
  queue.add(run.entrance, NONE);
  while (queue.size > 0) {
    const cell = queue.takeOldest();
    if (trail.isVisited(cell)) continue;
    if (run.reach(cell, queue.side)) yield;
    for (
      let sides = withoutSide(cells[cell]!, queue.side);
      sides !== 0;
      sides = otherSides(sides)
    ) {
      const side = firstSide(sides);
      const next = shape.across(cell, side);
      if (!trail.isVisited(next)) queue.add(next, shape.backSide(cell, side));
    }
  }
  return "no-route";
}

/** Breadth-first search: a shortest route. */
export const bfs: MazeSolver<"bfs"> = /* @__PURE__ */ builtIn({
  name: "bfs",
  title: "Breadth-first search",
  description: "Expands cells in order of their distance from the entrance.",
  complete: true,
  shortest: true,
  shows: "frontier",
  steps,
});
