import { distances, OptionError } from "@clew/maze-core";
import { cellOf, checkedRandom, NONE, oneOf, stallGuard } from "@clew/maze-core/internal";
import type { Explorer, Failure } from "./explorer.ts";
import type { SolverEngine } from "./solver_engine.ts";
import { estimate } from "./estimate.ts";
import { backtrack, expandFrom, fill, move } from "./steps.ts";
import { root } from "./trail.ts";

const TO_JUMP =
  ". A walker goes only to a neighbour of run.position; a search, which jumps, takes each cell with run.expand(cell, from)";

/**
 * The engine as a user's solver sees it: a step that would make a false route is refused. Clew's
 * own solvers skip these checks, for speed, and tests stand in for them.
 */
export function checked(run: SolverEngine, name: string): Explorer {
  const { entrance } = run;
  // The solver's own copy: changing it must not change the run's.
  const maze = run.maze.clone();
  const guard = stallGuard(run, name);
  const reachable = (from: number, cell: number, hint = ""): number => {
    guard(run.trail.count);
    const legal = from === NONE
      ? cell === entrance
      : (from === run.position || run.trail.isVisited(from)) &&
        run.maze.neighbours(from).includes(cell);
    if (legal) return cell;
    const isOnBoard = [from, cell].every((each) =>
      Number.isInteger(each) && each >= 0 && each < maze.cellCount
    );
    const isWall = isOnBoard && maze.shape.sideTo(from, cell) !== NONE &&
      !run.maze.neighbours(from).includes(cell);
    const rule = from === NONE
      ? "only the entrance is expanded without the cell that it was reached from"
      : "a step starts at the entrance, or leaves a visited cell through an open side";
    const message = isWall
      ? `Cannot go through the wall between cell ${from} and cell ${cell}: a step goes only to one of run.maze.neighbours(cell)`
      : `Cannot go from cell ${from} to cell ${cell}: ${rule}${hint}`;
    throw new OptionError(message, { option: "step", given: [from, cell] });
  };
  return {
    maze,
    random: checkedRandom(run.random),
    entrance,
    exits: [...run.exits],
    get position(): number {
      return run.position;
    },
    isVisited: (cell) => run.trail.isVisited(cellOf(run.layout.shape, cell, "cell")),
    estimate: (cell) => estimate(run, cellOf(run.layout.shape, cell, "cell")),
    move: (cell) => move(run, reachable(run.position, cell, TO_JUMP)),
    backtrack: (cell) => backtrack(run, reachable(run.position, cell, TO_JUMP)),
    expand(cell, from = NONE): boolean {
      reachable(from, cell);
      root(run.trail, entrance);
      return expandFrom(run, from, cell, 0);
    },
    fill(cell): boolean {
      guard(run.trail.count);
      return fill(run, cellOf(run.layout.shape, cell));
    },
    say: (sentence, line) => run.note?.({ sentence, line }),
  };
}

/** Runs a user's solver. Its "no-route" is a proof only if it is true: if not, it has given up. */
export function* thenCheckingClaim(
  body: Generator<void, Failure | void>,
  run: SolverEngine,
  name: string,
): Generator<void, Failure | void> {
  const verdict = yield* body;
  if (typeof verdict === "string") oneOf("the solver's result", verdict, ["no-route", "gave-up"]);
  if (verdict !== "no-route") return verdict;
  const moves = distances(run.maze, run.exits)[run.entrance]!;
  if (moves === NONE) return verdict;
  run.complaint = `${name} says that there is no route, but there is a route of length ${moves}`;
  return "gave-up";
}
