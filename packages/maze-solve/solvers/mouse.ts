import { countSides, NONE, withoutSide } from "@clew/maze-core/internal";
import { builtIn } from "../run/define.ts";
import type { Failure } from "../run/explorer.ts";
import type { SolverEngine } from "../run/solver_engine.ts";
import type { MazeSolver } from "../run/solver_run.ts";
import { move } from "../run/steps.ts";
import { unvisitedSides } from "../run/trail.ts";

function* steps(run: SolverEngine): Generator<void, Failure> {
  const { trail, layout: { shape, cells } } = run;
  // The passages from a visited cell to an unvisited one. With none left, there is no route.
  let unexplored = countSides(cells[run.entrance]!);
  let behind = NONE;
  while (unexplored > 0) {
    const cell = run.position;
    const onward = withoutSide(cells[cell]!, behind);
    const side = onward === 0 ? behind : run.random.side(onward);
    const next = shape.across(cell, side);
    const isNew = !trail.isVisited(next);
    behind = shape.backSide(cell, side);
    if (move(run, next)) yield;
    if (isNew) {
      const found = countSides(unvisitedSides(trail, next));
      unexplored += found - (countSides(cells[next]!) - found);
    }
  }
  return "no-route";
}

/**
 * The random mouse: chooses at random at each junction.
 *
 * @function
 * @example
 * ```ts
 * import { Maze } from "@clew/maze-core";
 * import { mouse } from "@clew/maze-solve";
 *
 * console.log(mouse(Maze.parse("e.#\n#.x")).run().moves); // 3
 * ```
 */
export const mouse: MazeSolver<"mouse"> = /* @__PURE__ */ builtIn({
  name: "mouse",
  title: "Random mouse",
  description:
    "Follows a passage, picks at random at a junction, and turns round only at a dead end.",
  complete: true,
  steps,
});
