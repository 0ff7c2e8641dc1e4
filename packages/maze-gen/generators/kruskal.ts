import { cellPart, DisjointSets, shuffle, sidePart } from "@clew/maze-core/internal";
import type { GeneratorEngine } from "../run/generator_engine.ts";
import { builtIn } from "../run/define.ts";
import type { MazeGenerator } from "../run/generator_run.ts";
import { innerWalls, prefetchAfter } from "../structures/inner_walls.ts";

function* steps(run: GeneratorEngine): Generator<void, void> {
  const { shape } = run.layout;
  const walls = innerWalls(run.layout);
  shuffle(run.random, walls);
  run.note?.({ walls });
  const sets = new DisjointSets(shape.cellCount);
  for (let index = 0, setCount = run.openCount; setCount > 1; index++) {
    prefetchAfter(index, walls, sets, shape);
    const cell = cellPart(walls[index]!);
    const side = sidePart(walls[index]!);
    if (!sets.join(cell, shape.across(cell, side))) continue;
    setCount--;
    if (run.carveOut(cell, side)) yield;
  }
}

/** Randomised Kruskal: joins sets of cells through walls taken in random order. */
export const kruskal: MazeGenerator<"kruskal"> = /* @__PURE__ */ builtIn({
  name: "kruskal",
  title: "Kruskal",
  description: "Takes the walls in random order, and opens each one that parts two sets of cells.",
  texture: "many short dead ends, evenly spread",
  shows: "sets",
  steps,
});
