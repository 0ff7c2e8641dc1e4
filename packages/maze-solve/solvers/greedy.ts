import { firstSide, NONE, otherSides } from "@clew/maze-core/internal";
import { builtIn } from "../define.ts";
import type { Failure } from "../explorer.ts";
import type { Navigator } from "../navigator.ts";
import type { MazeSolver } from "../solver_run.ts";
import { Frontier } from "../frontier.ts";

function* steps(run: Navigator): Generator<void, Failure> {
  const { trail, layout: { shape } } = run;
  // A bucket for each estimate that is in use. An empty one is kept to be used for another.
  const buckets = new Map<number, Frontier>();
  const spare: Frontier[] = [];
  let least = Infinity;
  const add = (cell: number, back: number): void => {
    const estimate = run.estimate(cell);
    if (!buckets.has(estimate)) buckets.set(estimate, spare.pop() ?? new Frontier());
    buckets.get(estimate)!.add(cell, back);
    least = Math.min(least, estimate);
  };

  add(run.entrance, NONE);
  while (buckets.size > 0) {
    while (!buckets.has(least)) least++;
    const nearest = buckets.get(least)!;
    const cell = nearest.takeNewest();
    if (nearest.size === 0) {
      buckets.delete(least);
      spare.push(nearest);
    }
    if (trail.isVisited(cell)) continue;
    if (run.reach(cell, nearest.side)) yield;
    for (let sides = trail.unvisitedSides(cell); sides !== 0; sides = otherSides(sides)) {
      const side = firstSide(sides);
      add(shape.across(cell, side), shape.backSide(cell, side));
    }
  }
  return "no-route";
}

/** Greedy best-first search: often quick, not always shortest. */
export const greedy: MazeSolver<"greedy"> = /* @__PURE__ */ builtIn({
  name: "greedy",
  title: "Greedy best-first",
  description: "Expands the open cell that looks nearest to the exit, however far it has walked.",
  complete: true,
  shows: "frontier",
  steps,
});
