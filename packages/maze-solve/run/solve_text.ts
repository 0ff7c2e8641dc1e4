import { endpoint, firstSide, MarkedText, NONE, otherSides } from "@clew/maze-core/internal";
import type { SolverEngine } from "./solver_engine.ts";
import { isTouched } from "./trail.ts";

const ABANDONED = 45; // -

/** A solve in the text format, with `*` on the route and `-` on what was abandoned. */
export function drawSolve(run: SolverEngine): string {
  const { layout, trail } = run;
  const { shape, cells } = layout;
  const route = run.route();
  const goal = run.status === "solved" ? route.at(-1)! : run.exits[0]!;
  const picture = new MarkedText({
    ...layout,
    entrance: run.entrance === layout.entrance.cell ? layout.entrance : endpoint(run.entrance),
    exit: goal === layout.exit.cell ? layout.exit : endpoint(goal),
  });
  for (let cell = 0; cell < cells.length; cell++) {
    if (!isTouched(trail, cell)) continue;
    picture.mark(cell, NONE, ABANDONED);
    for (let sides = cells[cell]!; sides !== 0; sides = otherSides(sides)) {
      const next = shape.across(cell, firstSide(sides));
      if (isTouched(trail, next)) picture.mark(cell, next, ABANDONED);
    }
  }
  picture.drawRoute(route);
  return `${picture}`;
}
