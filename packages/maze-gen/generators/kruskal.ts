import { cellPart, DisjointSets, sidePart } from "@clew/maze-core/internal";
import type { GeneratorEngine } from "../engine/generator_engine.ts";
import { builtIn } from "../run/define.ts";
import type { MazeGenerator } from "../run/generator_run.ts";
import { ShuffledWalls } from "../structures/shuffled_walls.ts";

function* steps(run: GeneratorEngine): Generator<void, void> {
  const { shape } = run;
  const sets = new DisjointSets(shape.cellCount);
  const walls = new ShuffledWalls(run, sets);
  for (let setCount = run.openCount; setCount > 1;) {
    const wall = walls.take();
    const cell = cellPart(wall);
    const side = sidePart(wall);
    if (!sets.join(cell, shape.across(cell, side))) continue;
    setCount--;
    if (run.carveOut(cell, side)) yield;
  }
}

/**
 * Randomised Kruskal: joins sets of cells through walls taken in random order.
 *
 * @function
 * @example
 * ```ts
 * import { kruskal } from "@clew/maze-gen";
 *
 * console.log(`${kruskal({ width: 8, height: 5 }).run()}`);
 * ```
 */
export const kruskal: MazeGenerator<"kruskal"> = /* @__PURE__ */ builtIn({
  name: "kruskal",
  title: "Kruskal",
  description:
    "Takes the walls in random order, and opens each one that separates two sets of cells.",
  texture: "many short dead ends, evenly spread",
  shows: "sets",
  steps,
});
