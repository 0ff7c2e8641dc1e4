import { firstSide, NONE } from "@clew/maze-core/internal";
import { builtIn } from "../run/define.ts";
import type { Failure } from "../run/explorer.ts";
import type { SolverEngine } from "../run/solver_engine.ts";
import type { MazeSolver } from "../run/solver_run.ts";
import { backtrack, move } from "../run/steps.ts";
import { unvisitedSides } from "../run/trail.ts";

/** Walks depth first, through the sides of each cell that `ways` holds. */
export function* walkDepthFirst(run: SolverEngine, ways: Uint8Array): Generator<void, Failure> {
  const { trail, layout: { shape } } = run;
  // The trail links each cell to the one below it on the stack, so no other stack is needed.
  while (true) {
    const top = run.position;
    const sides = unvisitedSides(trail, top) & ways[top]!;
    if (sides !== 0) {
      if (move(run, shape.across(top, firstSide(sides)))) yield;
    } else {
      const below = trail.parentOf(top);
      if (below === NONE) return "no-route";
      if (backtrack(run, below)) yield;
    }
  }
}

/**
 * Depth-first search. A step is one push or one pop, and the stack is the route.
 *
 * @function
 * @example
 * ```ts
 * import { Maze } from "@clew/maze-core";
 * import { dfs } from "@clew/maze-solve";
 *
 * console.log(dfs(Maze.parse("e.#\n#.x")).run().moves); // 3
 * ```
 */
export const dfs: MazeSolver<"dfs"> = /* @__PURE__ */ builtIn({
  name: "dfs",
  title: "Depth-first search",
  description: "Pushes an unvisited neighbour on its stack, or pops when there is none.",
  complete: true,
  shows: "stack",
  steps: (run) => walkDepthFirst(run, run.layout.cells),
});
