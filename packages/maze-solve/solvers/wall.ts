import { NONE } from "@clew/maze-core/internal";
import { builtIn } from "../run/define.ts";
import type { Failure } from "../run/explorer.ts";
import type { SolverEngine } from "../run/solver_engine.ts";
import type { MazeSolver } from "../run/solver_run.ts";
import { follow, followerAt } from "../structures/follower.ts";
import { move } from "../run/steps.ts";

function* steps(run: SolverEngine): Generator<void, Failure> {
  const follower = followerAt(run.layout, run.entrance);
  while (follow(run.layout, follower) !== NONE) {
    if (move(run, follower.cell)) yield;
  }
  return run.layout.cells[run.entrance] === 0 ? "no-route" : "gave-up";
}

/**
 * The right-hand wall follower. It solves any perfect maze, but may give up in a maze with loops.
 *
 * @function
 * @example
 * ```ts
 * import { Maze } from "@clew/maze-core";
 * import { wall } from "@clew/maze-solve";
 *
 * console.log(wall(Maze.parse("e.#\n#.x")).run().moves); // 3
 * ```
 */
export const wall: MazeSolver<"wall"> = /* @__PURE__ */ builtIn({
  name: "wall",
  title: "Wall follower",
  description:
    "Keeps its right hand on the wall, and gives up if that brings it back to where it began.",
  steps,
});
