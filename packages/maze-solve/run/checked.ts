import { OptionError } from "@clew/maze-core";
import { cellOf, checkedRandom, NONE } from "@clew/maze-core/internal";
import type { Explorer } from "./explorer.ts";
import type { SolverEngine } from "./solver_engine.ts";

/**
 * The engine as a user's solver sees it: a step that would make a false route is refused. Clew's
 * own solvers skip these checks, for speed, and tests stand in for them.
 */
export function checked(run: SolverEngine): Explorer {
  const { entrance } = run;
  // The solver's own copy: changing it must not change the run's.
  const maze = run.maze.clone();
  const reachable = (from: number, cell: number): number => {
    const legal = from === NONE
      ? cell === entrance
      : (from === run.position || run.isVisited(from)) && run.maze.neighbours(from).includes(cell);
    if (legal) return cell;
    const rule = "a step starts at the entrance, or leaves a visited cell through an open side";
    throw new OptionError(`Cannot go from cell ${from} to cell ${cell}: ${rule}`);
  };
  return {
    maze,
    random: checkedRandom(run.random),
    entrance,
    exits: [...run.exits],
    get position(): number {
      return run.position;
    },
    isVisited: (cell) => run.isVisited(cell),
    estimate: (cell) => run.estimate(cell),
    move: (cell) => run.move(reachable(run.position, cell)),
    backtrack: (cell) => run.backtrack(reachable(run.position, cell)),
    expand(cell, from = NONE): boolean {
      reachable(from, cell);
      run.trail.root(entrance);
      return run.expand(cell, from);
    },
    fill: (cell) => run.fill(cellOf(run.layout.shape, cell)),
  };
}
