import { IntList, SOLID } from "@clew/maze-core/internal";
import type { Carver } from "../carver.ts";
import { builtIn } from "../define.ts";
import type { MazeGenerator } from "../generator_run.ts";

function* steps(run: Carver): Generator<void, void> {
  const { random, shape } = run;
  // For each cell, its sides that lead into the maze. A cell joins the frontier with the first of
  // them, unless it is marked solid, as the starting cell is here.
  const sidesToMaze = run.cells.slice();
  const frontier = new IntList();
  let cell = run.randomCell();
  sidesToMaze[cell] = SOLID;
  while (true) {
    shape.showToNeighbours(sidesToMaze, cell, frontier);
    if (frontier.size === 0) return;
    cell = frontier.take(random.below(frontier.size));
    if (run.carveIn(cell, random.side(sidesToMaze[cell]!))) yield;
  }
}

/** Randomised Prim, by frontier cell (not by frontier wall): grows outward from one cell. */
export const prim: MazeGenerator<"prim"> = /* @__PURE__ */ builtIn({
  name: "prim",
  title: "Prim",
  description: "Grows from one cell, each time adding a random cell of its frontier.",
  texture: "short branches that radiate from the start",
  shows: "frontier",
  steps,
});
