import { Direction } from "@clew/maze-core";
import { type Grid, hasSide, NONE } from "@clew/maze-core/internal";
import { builtIn } from "../define.ts";
import type { Failure } from "../explorer.ts";
import type { Navigator } from "../navigator.ts";
import type { MazeSolver } from "../solver_run.ts";

/** The direction in which the exit mostly lies. */
function preferredHeading(shape: Grid, from: number, to: number): number {
  const east = shape.columnOf(to) - shape.columnOf(from);
  const south = shape.rowOf(to) - shape.rowOf(from);
  if (Math.abs(east) > Math.abs(south)) return east > 0 ? Direction.EAST : Direction.WEST;
  return south > 0 ? Direction.SOUTH : Direction.NORTH;
}

function* steps(run: Navigator): Generator<void, Failure> {
  const { shape, cells } = run.layout;
  if (cells[run.entrance] === 0) return "no-route";
  const preferred = preferredHeading(shape, run.entrance, run.exits[0]!);
  // Quarter turns, right counting up. It is never reduced modulo 4, which would loop in a G shape.
  let turns = 0;
  // The first move along the present wall, as `cell << 2 | heading`, and the sum at that time.
  let firstMove = NONE;
  let firstTurns = 0;
  while (true) {
    const cell = run.position;
    if (turns !== 0) turns++; // The right hand tries a right turn first.
    if (turns === 0) firstMove = NONE;
    while (!hasSide(cells[cell]!, preferred + turns & 3)) turns--;
    const heading = preferred + turns & 3;

    if (turns !== 0 && firstMove === NONE) {
      firstMove = cell << 2 | heading;
      firstTurns = turns;
    } else if (firstMove === (cell << 2 | heading) && turns < firstTurns) {
      return "gave-up"; // A whole lap took it farther from zero: it is enclosed.
    }
    if (run.moveCounting(shape.across(cell, heading), turns)) yield;
  }
}

/** The Pledge algorithm. It escapes any island, but may circle an exit that is not on the rim. */
export const pledge: MazeSolver<"pledge"> = /* @__PURE__ */ builtIn({
  name: "pledge",
  title: "Pledge",
  description: "Heads one way; at a wall it follows it, and lets go when its turns add up to zero.",
  shapes: ["square"],
  steps,
});
