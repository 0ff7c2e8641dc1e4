import { Direction, type PassageStep } from "@clew/maze-core";
import { cellSide, type Grid, hasSide, NONE } from "@clew/maze-core/internal";
import { builtIn } from "../run/define.ts";
import type { Failure } from "../run/explorer.ts";
import type { SolverEngine } from "../run/solver_engine.ts";
import type { MazeSolver } from "../run/solver_run.ts";
import { move } from "../run/steps.ts";

/** The direction in which the exit mostly lies. */
export function preferredHeading(shape: Grid, from: number, to: number): number {
  const east = shape.columnOf(to) - shape.columnOf(from);
  const south = shape.rowOf(to) - shape.rowOf(from);
  if (Math.abs(east) > Math.abs(south)) return east > 0 ? Direction.EAST : Direction.WEST;
  return south > 0 ? Direction.SOUTH : Direction.NORTH;
}

/** As `move`, with the sum of turns in the step. */
function moveCounting(run: SolverEngine, cell: number, turns: number): boolean {
  return move(run, cell) && run.pause({ ...run.last as PassageStep, turns });
}

function* steps(run: SolverEngine): Generator<void, Failure> {
  const { shape, cells } = run.layout;
  if (cells[run.entrance] === 0) return "no-route";
  const preferred = preferredHeading(shape, run.entrance, run.exits[0]!);
  // Quarter turns, right counting up. It is never reduced modulo 4, which would loop in a G shape.
  let turns = 0;
  // The first move along the present wall, and the sum at that time.
  let firstMove = NONE;
  let firstTurns = 0;
  while (true) {
    const cell = run.position;
    if (turns !== 0) turns++; // The right hand tries a right turn first.
    if (turns === 0) firstMove = NONE;
    while (!hasSide(cells[cell]!, preferred + turns & 3)) turns--;
    const heading = preferred + turns & 3;

    if (turns !== 0 && firstMove === NONE) {
      firstMove = cellSide(cell, heading);
      firstTurns = turns;
    } else if (firstMove === cellSide(cell, heading) && turns < firstTurns) {
      return "gave-up"; // A whole lap took it farther from zero: it is enclosed.
    }
    if (moveCounting(run, shape.across(cell, heading), turns)) yield;
  }
}

/**
 * The Pledge algorithm. It escapes from walls that are not joined to the outer wall, but may miss
 * an exit inside the maze.
 *
 * @function
 * @example
 * ```ts
 * import { Maze } from "@clew/maze-core";
 * import { pledge } from "@clew/maze-solve";
 *
 * console.log(pledge(Maze.parse("e.#\n#.x")).run().moves); // 3
 * ```
 */
export const pledge: MazeSolver<"pledge"> = /* @__PURE__ */ builtIn({
  name: "pledge",
  title: "Pledge",
  description: "Heads one way; at a wall it follows it, and lets go when its turns add up to zero.",
  shapes: ["square"],
  steps,
});
