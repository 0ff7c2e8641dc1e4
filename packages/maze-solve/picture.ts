import { endpoint, firstSide, NONE, otherSides, TextPicture } from "@clew/maze-core/internal";
import type { Navigator } from "./navigator.ts";

const ROUTE = 42; // *
const ABANDONED = 45; // -

/** A solve in the text format, with `*` on the route and `-` on what was abandoned. */
export function drawSolve(run: Navigator): string {
  const { layout, trail } = run;
  const { shape, cells } = layout;
  const route = run.route();
  const goal = run.status === "solved" ? route.at(-1)! : run.exits[0]!;
  const picture = new TextPicture({
    ...layout,
    entrance: run.entrance === layout.entrance.cell ? layout.entrance : endpoint(run.entrance),
    exit: goal === layout.exit.cell ? layout.exit : endpoint(goal),
  });
  // Where walls are thin, the passage between two cells is a tile of its own, half way.
  const mark = (cell: number, from: number, code: number): void => {
    const index = picture.indexOf(cell);
    picture.codes[index] = code;
    if (from !== NONE && layout.walls === "thin") {
      picture.codes[index + picture.indexOf(from) >> 1] = code;
    }
  };
  for (let cell = 0; cell < cells.length; cell++) {
    if (!trail.isTouched(cell)) continue;
    mark(cell, NONE, ABANDONED);
    for (let sides = cells[cell]!; sides !== 0; sides = otherSides(sides)) {
      const next = shape.across(cell, firstSide(sides));
      if (trail.isTouched(next)) mark(cell, next, ABANDONED);
    }
  }
  route.forEach((cell, index) => mark(cell, route[index - 1] ?? NONE, ROUTE));
  return `${picture}`;
}
