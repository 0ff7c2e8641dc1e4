import { CellSet, firstSide, type Grid, IntList, otherSides } from "@clew/maze-core/internal";
import type { Carver } from "../carver.ts";
import { builtIn } from "../define.ts";
import type { MazeGenerator } from "../generator_run.ts";

/** Moves a cell's untouched neighbours to the frontier. */
function extend(frontier: IntList, untouched: CellSet, shape: Grid, cell: number): void {
  for (let sides = untouched.sidesFrom(cell); sides !== 0; sides = otherSides(sides)) {
    const next = shape.across(cell, firstSide(sides));
    untouched.delete(next);
    frontier.push(next);
  }
}

function* steps(run: Carver): Generator<void, void> {
  const { random, shape } = run;
  const untouched = CellSet.open(run.layout);
  const inMaze = untouched.companion();
  const frontier = new IntList();
  let cell = run.randomCell();
  untouched.delete(cell);
  while (true) {
    inMaze.add(cell);
    extend(frontier, untouched, shape, cell);
    if (frontier.size === 0) return;
    cell = frontier.take(random.below(frontier.size));
    if (run.carve(inMaze.randomNeighbour(cell, random), cell)) yield;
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
