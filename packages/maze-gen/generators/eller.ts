import { Direction } from "@clew/maze-core";
import type { GeneratorEngine } from "../engine/generator_engine.ts";
import { builtIn } from "../run/define.ts";
import type { MazeGenerator } from "../run/generator_run.ts";
import { RowSets } from "../structures/row_sets.ts";

const { EAST, SOUTH } = Direction;

function* steps(run: GeneratorEngine): Generator<void, void> {
  const { random, shape: { width, height } } = run;
  const sets = new RowSets(width);
  for (let row = 0, cell = 0; row < height; row++) {
    const isLastRow = row === height - 1;
    for (let column = 0; column < width; column++, cell++) {
      // Join the cell to the east at random or, in the last row, always. Never close a loop.
      if (column + 1 < width && (isLastRow || random.coin()) && !sets.sharesWithNext(column)) {
        sets.joinWithNext(column);
        if (run.carveOut(cell, EAST)) yield;
      }
      if (isLastRow) continue;
      // Drop a passage at random or, if this is the set's last chance, always.
      if (random.coin() && !sets.isAlone(column)) sets.leave(column);
      else if (run.carveOut(cell, SOUTH)) yield;
    }
  }
}

/**
 * Eller: one row at a time, in memory that depends only on the width.
 *
 * @function
 * @example
 * ```ts
 * import { eller } from "@clew/maze-gen";
 *
 * console.log(`${eller({ width: 8, height: 5 }).run()}`);
 * ```
 */
export const eller: MazeGenerator<"eller"> = /* @__PURE__ */ builtIn({
  name: "eller",
  title: "Eller",
  description: "Joins cells along a row at random, then drops at least one passage from each set.",
  texture: "even, with a long corridor in the last row",
  shapes: ["square"],
  masks: false,
  shows: "sets",
  steps,
});
