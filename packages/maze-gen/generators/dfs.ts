import { CellSet, IntList, NONE } from "@clew/maze-core/internal";
import type { Carver } from "../carver.ts";
import { builtIn } from "../define.ts";
import type { MazeGenerator } from "../generator_run.ts";

function* steps(run: Carver): Generator<void, void> {
  const unvisited = CellSet.open(run.layout);
  const stack = new IntList();
  let cell = run.randomCell();
  unvisited.delete(cell);
  while (true) {
    let next = unvisited.randomNeighbour(cell, run.random);
    if (next !== NONE) {
      unvisited.delete(next);
      stack.push(cell);
      if (run.carve(cell, next)) yield;
    } else {
      if (stack.size === 0) return;
      next = stack.pop();
      if (run.backtrack(cell, next)) yield;
    }
    cell = next;
  }
}

/** Depth-first search, or the recursive backtracker: long winding corridors and few dead ends. */
export const dfs: MazeGenerator<"dfs"> = /* @__PURE__ */ builtIn({
  name: "dfs",
  title: "Depth-first search",
  description: "Carves into a random unvisited neighbour, and backs up when there is none.",
  texture: "long winding corridors",
  shows: "stack",
  steps,
});
