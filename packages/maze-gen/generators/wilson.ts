import { IntList, NONE } from "@clew/maze-core/internal";
import type { GeneratorEngine } from "../engine/generator_engine.ts";
import { builtIn } from "../run/define.ts";
import type { MazeGenerator } from "../run/generator_run.ts";
import { CellSet } from "../board/cell_set.ts";

// Where a cell is. A solid cell is none of these.
const OUTSIDE = 0;
const ON_WALK = 1;
const IN_MAZE = 2;

function* steps(run: GeneratorEngine): Generator<void, void> {
  const { random, shape } = run;
  const open = new CellSet(run.layout);
  const state = run.cells.slice();
  const walk = new IntList();
  const root = run.randomCell();
  state[root] = IN_MAZE;
  if (run.spawn(root)) yield;
  for (let start = 0; start < shape.cellCount; start++) {
    if (state[start] !== OUTSIDE) continue;
    if (run.move(NONE, start)) yield;
    let cell = start;
    while (state[cell] !== IN_MAZE) {
      state[cell] = ON_WALK;
      walk.push(cell);
      const next = shape.across(cell, random.side(open.sidesFrom(cell)));
      if (run.move(cell, next)) yield;
      // A walk that meets itself drops the loop.
      while (state[next] === ON_WALK) {
        const last = walk.pop();
        state[last] = OUTSIDE;
        if (last !== next && run.erase(last)) yield;
      }
      cell = next;
    }
    while (walk.size > 0) {
      const next = walk.pop();
      state[next] = IN_MAZE;
      if (run.carve(cell, next)) yield;
      cell = next;
    }
  }
}

/**
 * Wilson: uniform, by loop-erased random walks. On a board one cell wide its time is quadratic.
 *
 * @function
 * @example
 * ```ts
 * import { wilson } from "@clew/maze-gen";
 *
 * console.log(`${wilson({ width: 8, height: 5 }).run()}`);
 * ```
 */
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
