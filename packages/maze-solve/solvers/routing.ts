import { cellSide, firstSide, type Grid, NONE } from "@clew/maze-core/internal";
import { builtIn } from "../run/define.ts";
import type { Failure } from "../run/explorer.ts";
import type { SolverEngine } from "../run/solver_engine.ts";
import type { MazeSolver } from "../run/solver_run.ts";
import { sideToTheRight } from "../structures/follower.ts";
import { move } from "../run/steps.ts";

/** The sides of a cell that lead closer to the target: one, or two that are a quarter turn apart. */
export function sidesToward(shape: Grid, cell: number, target: number): number {
  const east = shape.columnOf(target) - shape.columnOf(cell);
  const south = shape.rowOf(target) - shape.rowOf(cell);
  return +(south < 0) | +(east > 0) << 1 | +(south > 0) << 2 | +(east < 0) << 3;
}

function* steps(run: SolverEngine): Generator<void, Failure> {
  const { layout, layout: { shape, cells } } = run;
  if (cells[run.entrance] === 0) return "no-route";
  for (const target of run.exits) {
    let best = shape.distance(run.position, target);
    // The move with which it took to the wall, or NONE while it is not following one.
    let noted = NONE;
    let behind = NONE;
    while (true) {
      const cell = run.position;
      const toward = sidesToward(shape, cell, target);
      let side = shape.distance(cell, target) === best ? firstSide(toward & cells[cell]!) : NONE;
      if (side !== NONE) {
        best--;
        noted = NONE;
      } else if (noted === NONE) {
        // Every side toward the target is closed, so sweeping from any of them is sweeping from
        // the line to it.
        side = sideToTheRight(layout, cell, firstSide(toward));
        noted = cellSide(cell, side);
      } else {
        side = sideToTheRight(layout, cell, behind);
        if (noted === cellSide(cell, side)) break;
      }
      run.note?.({ target, best, noted });
      behind = shape.backSide(cell, side);
      if (move(run, shape.across(cell, side))) yield;
    }
  }
  return "no-route";
}

/**
 * The maze-routing algorithm of Fattah and others (2015). It always finds a route if there is one,
 * in constant memory.
 *
 * @function
 * @example
 * ```ts
 * import { Maze } from "@clew/maze-core";
 * import { routing } from "@clew/maze-solve";
 *
 * console.log(routing(Maze.parse("e.#\n#.x")).run().moves); // 3
 * ```
 */
export const routing: MazeSolver<"routing"> = /* @__PURE__ */ builtIn({
  name: "routing",
  title: "Maze routing",
  description:
    "Steps toward the exit; when blocked, follows the wall until it is closer than ever.",
  shapes: ["square"],
  complete: true,
  steps,
});
