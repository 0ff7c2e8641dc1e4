import { countSides, firstSide } from "@clew/maze-core/internal";
import { builtIn } from "../run/define.ts";
import type { Failure } from "../run/explorer.ts";
import type { SolverEngine } from "../run/solver_engine.ts";
import type { MazeSolver } from "../run/solver_run.ts";
import { walkDepthFirst } from "./dfs.ts";
import { fill } from "../run/steps.ts";

function* steps(run: SolverEngine): Generator<void, Failure> {
  const { trail, layout: { shape, cells } } = run;
  // For each cell, the open sides that lead to cells not yet filled.
  const ways = cells.slice();
  const isDeadEnd = (cell: number): boolean =>
    countSides(ways[cell]!) === 1 && cell !== run.entrance && !trail.isExit(cell);

  for (let start = 0; start < ways.length; start++) {
    for (let cell = start; isDeadEnd(cell);) {
      const next = shape.unlink(ways, cell, firstSide(ways[cell]!));
      if (fill(run, cell)) yield;
      cell = next;
    }
  }
  return yield* walkDepthFirst(run, ways);
}

/**
 * Dead-end filling. Where loops leave more than one way, a depth-first walk picks one.
 *
 * @function
 * @example
 * ```ts
 * import { Maze } from "@clew/maze-core";
 * import { deadend } from "@clew/maze-solve";
 *
 * console.log(deadend(Maze.parse("e.#\n#.x")).run().moves); // 3
 * ```
 */
export const deadend: MazeSolver<"deadend"> = /* @__PURE__ */ builtIn({
  name: "deadend",
  title: "Dead-end filling",
  description: "Fills each dead end back to its junction, then walks what is left.",
  complete: true,
  steps,
});
