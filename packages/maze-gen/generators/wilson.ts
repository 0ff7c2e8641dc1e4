import { CellSet, IntList, NONE } from "@clew/maze-core/internal";
import type { Carver } from "../carver.ts";
import { builtIn } from "../define.ts";
import type { MazeGenerator } from "../generator_run.ts";

function* steps(run: Carver): Generator<void, void> {
  const { shape } = run.layout;
  const open = CellSet.open(run.layout);
  const outside = CellSet.open(run.layout);
  const onWalk = open.companion();
  const walk = new IntList();
  const root = run.randomCell();
  outside.delete(root);
  if (run.spawn(root)) yield;
  for (let start = 0; start < shape.cellCount; start++) {
    if (!outside.has(start)) continue;
    if (run.move(NONE, start)) yield;
    let cell = start;
    while (outside.has(cell)) {
      onWalk.add(cell);
      walk.push(cell);
      const next = open.randomNeighbour(cell, run.random);
      if (run.move(cell, next)) yield;
      // A walk that meets itself drops the loop.
      while (onWalk.has(next)) {
        const last = walk.pop();
        onWalk.delete(last);
        if (last !== next && run.erase(last)) yield;
      }
      cell = next;
    }
    while (walk.size > 0) {
      const next = walk.pop();
      onWalk.delete(next);
      outside.delete(next);
      if (run.carve(cell, next)) yield;
      cell = next;
    }
  }
}

/** Wilson: uniform, by loop-erased random walks. On a board one cell wide its time is quadratic. */
export const wilson: MazeGenerator<"wilson"> = /* @__PURE__ */ builtIn({
  name: "wilson",
  title: "Wilson",
  description:
    "Walks at random, erasing its own loops, until it meets the maze; then carves the walk.",
  texture: "no bias at all",
  uniform: true,
  shows: "walk",
  steps,
});
