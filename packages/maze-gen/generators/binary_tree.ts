import { Direction } from "@clew/maze-core";
import { either } from "@clew/maze-core/internal";
import type { GeneratorEngine } from "../engine/generator_engine.ts";
import { builtIn } from "../run/define.ts";
import type { MazeGenerator } from "../run/generator_run.ts";

const { NORTH, WEST } = Direction;

function* steps(run: GeneratorEngine): Generator<void, void> {
  const { random, maze: { width, cellCount } } = run;
  for (let cell = 1; cell < cellCount; cell++) {
    const north = cell < width ? 0 : cell % width === 0 ? 1 : random.coin();
    if (run.carveIn(cell, either(north, NORTH, WEST))) yield;
  }
}

/**
 * Binary tree: each cell opens north or west.
 *
 * @function
 * @example
 * ```ts
 * import { binaryTree } from "@clew/maze-gen";
 *
 * console.log(`${binaryTree({ width: 8, height: 5 }).run()}`);
 * ```
 */
export const binaryTree: MazeGenerator<"binary_tree"> = /* @__PURE__ */ builtIn({
  name: "binary_tree",
  title: "Binary tree",
  description: "Opens each cell either to the north or to the west, by the toss of a coin.",
  texture: "a diagonal grain, with corridors along the top and the left",
  shapes: ["square"],
  masks: false,
  steps,
});
