import { Direction } from "@clew/maze-core";
import { builtIn } from "../run/define.ts";
import type { GeneratorEngine } from "../engine/generator_engine.ts";
import type { MazeGenerator } from "../run/generator_run.ts";
import { StraightWalls } from "../structures/straight_walls.ts";

const { NORTH, WEST } = Direction;

function* steps(run: GeneratorEngine): Generator<void, void> {
  const { random, shape } = run;
  const walls = new StraightWalls(run);
  const chambers: { left: number; top: number; width: number; height: number }[] = [];
  const add = (left: number, top: number, width: number, height: number): void => {
    if (width > 1 && height > 1) chambers.push({ left, top, width, height }); // Not a corridor.
  };

  if (run.clear()) yield;
  add(0, 0, shape.width, shape.height);
  while (chambers.length > 0) {
    const { left, top, width, height } = chambers.pop()!;
    // The longer a side, the likelier it is to be cut: a coin would leave long corridors.
    if (random.below(width + height) < width) {
      const cut = 1 + random.below(width - 1);
      const door = random.below(height);
      while (walls.build(top, left + cut, WEST, height, door)) yield;
      add(left + cut, top, width - cut, height);
      add(left, top, cut, height);
    } else {
      const cut = 1 + random.below(height - 1);
      const door = random.below(width);
      while (walls.build(top + cut, left, NORTH, width, door)) yield;
      add(left, top + cut, width, height - cut);
      add(left, top, width, cut);
    }
  }
}

/**
 * Recursive division: starts with no inner walls and adds them.
 *
 * @function
 * @example
 * ```ts
 * import { rec } from "@clew/maze-gen";
 *
 * console.log(`${rec({ width: 8, height: 5 }).run()}`);
 * ```
 */
export const rec: MazeGenerator<"rec"> = /* @__PURE__ */ builtIn({
  name: "rec",
  title: "Recursive division",
  description: "Splits an open chamber with a wall that has one door, then splits each half.",
  texture: "long straight walls and nested boxes",
  shapes: ["square"],
  masks: false,
  steps,
});
