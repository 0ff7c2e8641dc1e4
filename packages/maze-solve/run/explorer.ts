import type { Maze, Random } from "@clew/maze-core";

/**
 * The result of a solver that has not reached an exit. `"no-route"` means that it has proved that
 * there is no route.
 */
export type Failure = "no-route" | "gave-up";

/**
 * The object that a custom solver uses to explore a maze. `move`, `backtrack`, `expand` and `fill`
 * each take one step, and return true if the run should pause. Call them as `if (run.move(next))
 * yield;`. The run records the route, throws on a step through a wall, and ends when a step reaches
 * an exit.
 */
export interface Explorer {
  /**
   * The maze, as it was when the run began. `maze.neighbours(cell)` lists the cells that you can
   * move to.
   */
  readonly maze: Maze;
  /** The source of random numbers. Use no other, or the run cannot be saved and replayed. */
  readonly random: Random;
  /** The cell to start from. */
  readonly entrance: number;
  /** The goal cells. Reaching any one of them solves the maze. */
  readonly exits: readonly number[];
  /** The cell of the last step. Before the first step, it is the entrance. */
  readonly position: number;
  /** Whether the solver has visited a cell. */
  isVisited(cell: number): boolean;
  /** A lower bound on the moves from a cell to an exit. */
  estimate(cell: number): number;
  /** Walks from `position` to a neighbour. */
  move(cell: number): boolean;
  /** The same as `move`, but the step is shown as a retreat. */
  backtrack(cell: number): boolean;
  /**
   * For a search: visits `cell` from the visited neighbour `from`. Only for the entrance, leave
   * `from` out, or make it -1. The route uses the `from` with which a cell was first visited.
   */
  expand(cell: number, from?: number): boolean;
  /** Marks a cell as ruled out, for animations. It does not change the maze or the route. */
  fill(cell: number): boolean;
  /** Explains the next step to a viewer. `line` is the index of a line in `pseudocode`. */
  say(sentence: string, line?: number): void;
}
