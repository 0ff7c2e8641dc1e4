import { CellSet } from "@clew/maze-core/internal";
import type { Carver } from "../carver.ts";
import { builtIn } from "../define.ts";
import type { MazeGenerator } from "../generator_run.ts";

function* steps(run: Carver): Generator<void, void> {
  const open = CellSet.open(run.layout);
  const visited = open.companion();
  let cell = run.randomCell();
  visited.add(cell);
  for (let left = run.openCount - 1; left > 0;) {
    const next = open.randomNeighbour(cell, run.random);
    if (visited.has(next)) {
      if (run.move(cell, next)) yield;
    } else {
      visited.add(next);
      left--;
      if (run.carve(cell, next)) yield;
    }
    cell = next;
  }
}

/** Aldous-Broder: uniform, but slow. On a board one cell wide its time is quadratic. */
export const aldous: MazeGenerator<"aldous"> = /* @__PURE__ */ builtIn({
  name: "aldous",
  title: "Aldous-Broder",
  description: "Walks at random, opening the wall behind it whenever it enters a new cell.",
  texture: "no bias at all",
  uniform: true,
  steps,
});
