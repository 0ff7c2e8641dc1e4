import { IntList } from "@clew/maze-core/internal";
import type { GeneratorEngine } from "../engine/generator_engine.ts";
import { builtIn } from "../run/define.ts";
import type { MazeGenerator } from "../run/generator_run.ts";
import { CellSet } from "../board/cell_set.ts";

function* steps(run: GeneratorEngine): Generator<void, void> {
  const { random, shape } = run;
  const unvisited = new CellSet(run.layout);
  const stack = new IntList();
  let cell = run.randomCell();
  unvisited.delete(cell);
  while (true) {
    const from = cell;
    const sides = unvisited.sidesFrom(from);
    if (sides !== 0) {
      const side = random.side(sides);
      cell = shape.across(from, side);
      unvisited.delete(cell);
      stack.push(from);
      if (run.carveOut(from, side)) yield;
    } else {
      if (stack.size === 0) return;
      cell = stack.pop();
      if (run.backtrack(from, cell)) yield;
    }
  }
}

/**
 * Depth-first search, or the recursive backtracker: long winding corridors and few dead ends.
 *
 * @function
 * @example
 * ```ts
 * import { dfs } from "@clew/maze-gen";
 *
 * console.log(`${dfs({ width: 8, height: 5 }).run()}`);
 * ```
 */
export const dfs: MazeGenerator<"dfs"> = /* @__PURE__ */ builtIn({
  name: "dfs",
  title: "Depth-first search",
  description: "Carves into a random unvisited neighbour, and backs up when there is none.",
  texture: "long winding corridors",
  shows: "stack",
  steps,
});
