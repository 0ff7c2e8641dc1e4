import { NONE } from "@clew/maze-core/internal";
import { builtIn } from "../run/define.ts";
import type { Failure } from "../run/explorer.ts";
import type { SolverEngine } from "../run/solver_engine.ts";
import type { MazeSolver } from "../run/solver_run.ts";
import { FloodMap } from "../structures/flood_map.ts";
import { move } from "../run/steps.ts";
import { enter, forget, root } from "../run/trail.ts";

/** As `move`, but reaching an exit does not end the run. */
function scout(run: SolverEngine, cell: number): boolean {
  const from = run.position;
  root(run.trail, from);
  enter(run.trail, from, run.position = cell);
  return run.passageStep("move", cell, from, 0);
}

/** Forgets the route, and goes back to the entrance. */
function restart(run: SolverEngine): boolean {
  forget(run.trail);
  return run.cellStep("restart", run.position = run.entrance, 0);
}

function* steps(run: SolverEngine): Generator<void, Failure> {
  const map = new FloodMap(run.layout);
  map.look(run.entrance);
  // Trips out and back, until nothing unseen could make the route shorter.
  for (let outward = true;; outward = !outward) {
    map.aimAt(run.exits);
    if (map.isProven(run.entrance)) break;
    if (!outward) map.aimAt([run.entrance]);
    run.note?.({ map, outward });
    while (!map.isGoal(run.position)) {
      const next = map.next(run.position);
      if (next === NONE) return "no-route";
      map.look(next);
      if (scout(run, next)) yield;
    }
  }
  run.note?.({ map, outward: true });
  if (restart(run)) yield;
  while (true) {
    if (move(run, map.next(run.position))) yield;
  }
}

/**
 * Micromouse flood fill: finds a shortest route while knowing only the walls that it has seen. It
 * is slow on large boards.
 *
 * @function
 * @example
 * ```ts
 * import { Maze } from "@clew/maze-core";
 * import { flood } from "@clew/maze-solve";
 *
 * console.log(flood(Maze.parse("e.#\n#.x")).run().moves); // 3
 * ```
 */
export const flood: MazeSolver<"flood"> = /* @__PURE__ */ builtIn({
  name: "flood",
  title: "Flood fill",
  description:
    "Runs to the exit and back using only the walls it has seen, until its best route is proven.",
  complete: true,
  shortest: true,
  steps,
});
