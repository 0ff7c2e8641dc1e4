import { Direction } from "@clew/maze-core";
import type { GeneratorEngine } from "../engine/generator_engine.ts";
import { builtIn } from "../run/define.ts";
import type { MazeGenerator } from "../run/generator_run.ts";

const { NORTH, EAST } = Direction;

function* steps(run: GeneratorEngine): Generator<void, void> {
  const { random, maze: { width, cellCount } } = run;
  for (let first = 0; first < cellCount; first += width) {
    const last = first + width - 1;
    for (let cell = first, stretch = first; cell <= last; cell++) {
      if (cell < last && (first === 0 || random.coin())) {
        if (run.carveOut(cell, EAST)) yield;
      } else if (first > 0) {
        const door = stretch + random.below(cell - stretch + 1);
        stretch = cell + 1;
        if (run.carveOut(door, NORTH)) yield;
      }
    }
  }
}

/**
 * Sidewinder: divides each row into runs, and opens one passage north from each run.
 *
 * @function
 * @example
 * ```ts
 * import { sidewinder } from "@clew/maze-gen";
 *
 * console.log(`${sidewinder({ width: 8, height: 5 }).run()}`);
 * ```
 */
export const sidewinder: MazeGenerator<"sidewinder"> = /* @__PURE__ */ builtIn({
  name: "sidewinder",
  title: "Sidewinder",
  description:
    "Carves east for a random distance, then opens one cell of that stretch to the north.",
  texture: "one corridor along the top; no dead end points north",
  shapes: ["square"],
  masks: false,
  steps,
});
