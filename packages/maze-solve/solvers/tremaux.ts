import { firstSide, NONE } from "@clew/maze-core/internal";
import { builtIn } from "../run/define.ts";
import type { Failure } from "../run/explorer.ts";
import type { SolverEngine } from "../run/solver_engine.ts";
import type { MazeSolver } from "../run/solver_run.ts";
import { backtrack, move } from "../run/steps.ts";

function* steps(run: SolverEngine): Generator<void, Failure> {
  const { trail, layout: { shape, cells } } = run;
  // For each cell, the sides whose passage is marked at least once, and those marked twice.
  const once = new Uint8Array(cells.length);
  const twice = new Uint8Array(cells.length);
  const mark = (cell: number, side: number): void => {
    twice[cell]! |= once[cell]! & 1 << side;
    once[cell]! |= 1 << side;
  };

  let turnBack = NONE;
  while (true) {
    const cell = run.position;
    const unmarked = cells[cell]! & ~once[cell]!;
    const isNew = turnBack === NONE && unmarked !== 0;
    let side = turnBack;
    if (side === NONE) {
      side = isNew ? run.random.side(unmarked) : firstSide(once[cell]! & ~twice[cell]!);
    }
    if (side === NONE) return "no-route";

    const next = shape.across(cell, side);
    const behind = shape.backSide(cell, side);
    mark(cell, side);
    mark(next, behind);
    // A new passage that leads to a known cell has closed a loop.
    turnBack = isNew && trail.isVisited(next) ? behind : NONE;
    if (isNew ? move(run, next) : backtrack(run, next)) yield;
  }
}

/**
 * Trémaux's method: marks on passages, as a person with chalk would make them.
 *
 * @function
 * @example
 * ```ts
 * import { Maze } from "@clew/maze-core";
 * import { tremaux } from "@clew/maze-solve";
 *
 * console.log(tremaux(Maze.parse("e.#\n#.x")).run().moves); // 3
 * ```
 */
export const tremaux: MazeSolver<"tremaux"> = /* @__PURE__ */ builtIn({
  name: "tremaux",
  title: "Trémaux",
  description:
    "Marks each passage it takes, turns back at a known cell, and takes none a third time.",
  complete: true,
  shows: "marks",
  steps,
});
