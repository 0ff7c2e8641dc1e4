import type { GeneratorEngine } from "../engine/generator_engine.ts";
import { builtIn } from "../run/define.ts";
import type { MazeGenerator } from "../run/generator_run.ts";
import { CellSet } from "../board/cell_set.ts";

function* steps(run: GeneratorEngine): Generator<void, void> {
  const { random, shape } = run;
  const open = new CellSet(run.layout);
  const unvisited = new CellSet(run.layout);
  let cell = run.randomCell();
  unvisited.delete(cell);
  for (let left = run.openCount - 1; left > 0;) {
    const from = cell;
    const side = random.side(open.sidesFrom(from));
    cell = shape.across(from, side);
    if (unvisited.has(cell)) {
      unvisited.delete(cell);
      left--;
      if (run.carveOut(from, side)) yield;
    } else if (run.move(from, cell)) yield;
  }
}

/**
 * Aldous-Broder: uniform, but slow. On a board one cell wide its time is quadratic.
 *
 * @function
 * @example
 * ```ts
 * import { aldous } from "@clew/maze-gen";
 *
 * console.log(`${aldous({ width: 8, height: 5 }).run()}`);
 * ```
 */
export const aldous: MazeGenerator<"aldous"> = /* @__PURE__ */ builtIn({
  name: "aldous",
  title: "Aldous-Broder",
  description: "Walks at random, opening the wall behind it whenever it enters a new cell.",
  texture: "no bias at all",
  uniform: true,
  steps,
});
