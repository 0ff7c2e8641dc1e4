import { NONE } from "@clew/maze-core/internal";
import { builtIn } from "../define.ts";
import type { Failure } from "../explorer.ts";
import type { Navigator } from "../navigator.ts";
import type { MazeSolver } from "../solver_run.ts";
import { FloodMap } from "./flood_map.ts";

function* steps(run: Navigator): Generator<void, Failure> {
  const map = new FloodMap(run.layout);
  map.look(run.entrance);
  // Trips out and back, until nothing unseen could make the route shorter.
  for (let outward = true;; outward = !outward) {
    map.aimAt(run.exits);
    if (map.isProven(run.entrance)) break;
    if (!outward) map.aimAt([run.entrance]);
    while (!map.isGoal(run.position)) {
      const next = map.next(run.position);
      if (next === NONE) return "no-route";
      map.look(next);
      if (run.scout(next)) yield;
    }
  }
  if (run.restart()) yield;
  while (true) {
    if (run.move(map.next(run.position))) yield;
  }
}

/** Micromouse flood fill: a shortest route from walls seen. Its time grows faster than the board. */
export const flood: MazeSolver<"flood"> = /* @__PURE__ */ builtIn({
  name: "flood",
  title: "Flood fill",
  description:
    "Runs to the exit and back by the walls it has seen, until its best route is proven.",
  complete: true,
  shortest: true,
  steps,
});
