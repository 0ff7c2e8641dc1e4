import { either, IntList } from "@clew/maze-core/internal";
import type { Carver } from "../carver.ts";
import { builtIn } from "../define.ts";
import type { MazeGenerator } from "../generator_run.ts";

function* steps(run: Carver): Generator<void, void> {
  const { random, maze: { width: row, height: rows } } = run;
  // A chamber is its top left cell, its width and its height. One that is a corridor is finished.
  const chambers = new IntList();
  const push = (corner: number, width: number, height: number): void => {
    const divisible = +(width > 1) & +(height > 1);
    chambers.pushIf(divisible, corner);
    chambers.pushIf(divisible, width);
    chambers.pushIf(divisible, height);
  };
  if (run.clear()) yield;
  push(0, row, rows);
  while (chambers.size > 0) {
    const height = chambers.pop();
    const width = chambers.pop();
    const corner = chambers.pop();

    // The longer a side, the likelier it is to be cut: a coin would leave long corridors.
    const upright = +(random.below(width + height) < width);
    const length = either(upright, height, width);
    const along = either(upright, row, 1);
    const across = either(upright, 1, row);
    const cut = 1 + random.below(either(upright, width, height) - 1);
    const door = random.below(length);
    const beyond = corner + cut * across;
    for (let index = 0; index < length - 1; index++) {
      const cell = beyond + (index + +(index >= door)) * along;
      if (run.wall(cell - across, cell)) yield;
    }

    push(beyond, width - either(upright, cut, 0), height - either(upright, 0, cut));
    push(corner, either(upright, cut, width), either(upright, height, cut));
  }
}

/** Recursive division: starts with no inner walls and adds them. */
export const rec: MazeGenerator<"rec"> = /* @__PURE__ */ builtIn({
  name: "rec",
  title: "Recursive division",
  description: "Splits an open chamber with a wall that has one door, then splits each half.",
  texture: "long straight walls and nested boxes",
  shapes: ["square"],
  masks: false,
  steps,
});
