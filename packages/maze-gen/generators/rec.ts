import { IntList } from "@clew/maze-core/internal";
import type { Carver } from "../carver.ts";
import { builtIn } from "../define.ts";
import type { MazeGenerator } from "../generator_run.ts";

function* steps(run: Carver): Generator<void, void> {
  const { random, maze: { width: row } } = run;
  const chambers = new IntList();
  const push = (corner: number, width: number, height: number): void => {
    if (width < 2 || height < 2) return;
    chambers.push(corner);
    chambers.push(width);
    chambers.push(height);
  };
  if (run.clear()) yield;
  push(0, row, run.maze.height);
  while (chambers.size > 0) {
    const height = chambers.pop();
    const width = chambers.pop();
    const corner = chambers.pop();

    // The longer a side, the likelier it is to be cut: a coin would leave long corridors.
    const upright = random.below(width + height) < width;
    const cut = 1 + random.below((upright ? width : height) - 1);
    const length = upright ? height : width;
    const along = upright ? row : 1;
    const across = upright ? 1 : row;
    const door = random.below(length);
    const beyond = corner + cut * across;
    for (let index = 0, cell = beyond; index < length; index++, cell += along) {
      if (index !== door && run.wall(cell - across, cell)) yield;
    }

    push(beyond, upright ? width - cut : width, upright ? height : height - cut);
    push(corner, upright ? cut : width, upright ? height : cut);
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
