import type { Carver } from "../carver.ts";
import { builtIn } from "../define.ts";
import type { MazeGenerator } from "../generator_run.ts";

function* steps(run: Carver): Generator<void, void> {
  const { random, maze: { width: row } } = run;
  // A chamber is its top left cell, its width and its height. One half of each is divided at
  // once, and the other waits here.
  const waiting = [0, row, run.maze.height];
  if (run.clear()) yield;
  while (waiting.length > 0) {
    let height = waiting.pop()!;
    let width = waiting.pop()!;
    const corner = waiting.pop()!;
    while (width > 1 && height > 1) {
      // The longer a side, the likelier it is to be cut: a coin would leave long corridors.
      if (random.below(width + height) < width) {
        const cut = 1 + random.below(width - 1);
        const door = random.below(height);
        for (let y = 1; y < height; y++) {
          const cell = corner + cut + (y - +(y <= door)) * row;
          if (run.wall(cell - 1, cell)) yield;
        }
        if (width - cut > 1) waiting.push(corner + cut, width - cut, height);
        width = cut;
      } else {
        const cut = 1 + random.below(height - 1);
        const door = random.below(width);
        for (let x = 1; x < width; x++) {
          const cell = corner + cut * row + x - +(x <= door);
          if (run.wall(cell - row, cell)) yield;
        }
        if (height - cut > 1) waiting.push(corner + cut * row, width, height - cut);
        height = cut;
      }
    }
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
