import type { GeneratorEngine } from "../engine/generator_engine.ts";
import { builtIn } from "../run/define.ts";
import type { MazeGenerator } from "../run/generator_run.ts";
import { Frontier } from "../structures/frontier.ts";

function* steps(run: GeneratorEngine): Generator<void, void> {
  const { random } = run;
  const frontier = new Frontier(run.layout, run.randomCell());
  while (frontier.size > 0) {
    const cell = frontier.takeRandom(random);
    const side = random.side(frontier.sidesToMaze(cell));
    frontier.addNeighboursOf(cell);
    if (run.carveIn(cell, side)) yield;
  }
}

/**
 * Randomised Prim, by frontier cell (not by frontier wall): grows outward from one cell.
 *
 * @function
 * @example
 * ```ts
 * import { prim } from "@clew/maze-gen";
 *
 * console.log(`${prim({ width: 8, height: 5 }).run()}`);
 * ```
 */
export const prim: MazeGenerator<"prim"> = /* @__PURE__ */ builtIn({
  name: "prim",
  title: "Prim",
  description: "Grows from one cell, each time adding a random cell of its frontier.",
  texture: "short branches that radiate from the start",
  shows: "frontier",
  steps,
});
