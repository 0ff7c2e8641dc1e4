import type { Maze, Random } from "@clew/maze-core";

/** How a solver that has not reached an exit ends. `"no-route"` claims a proof that there is none. */
export type Failure = "no-route" | "gave-up";

/**
 * What a solver works with. `move`, `backtrack`, `expand` and `fill` each take one step and return
 * true when the run wants a pause, so call them as `if (run.move(next)) yield;`. The run keeps the
 * route, refuses a step through a wall, and ends as soon as a step reaches an exit.
 */
export interface Explorer {
  /** The maze, as it was when the run began. `maze.neighbours(cell)` is the way on. */
  readonly maze: Maze;
  /** The only randomness that a solver may use. */
  readonly random: Random;
  /** The cell to start from. */
  readonly entrance: number;
  /** The cells to reach one of. */
  readonly exits: readonly number[];
  /** The cell of the last step, and at first the entrance. */
  readonly position: number;
  /** Whether a step has been to a cell. */
  isVisited(cell: number): boolean;
  /** A lower bound on the moves from a cell to an exit. */
  estimate(cell: number): number;
  /** Walks from `position` to a neighbour. */
  move(cell: number): boolean;
  /** Walks from `position` back to a neighbour. */
  backtrack(cell: number): boolean;
  /** For a search: visits a cell from a visited neighbour, or the entrance from none. */
  expand(cell: number, from?: number): boolean;
  /** Reports that a cell is ruled out. */
  fill(cell: number): boolean;
  /** Says why the next step is taken, for whoever is watching, and which line of `pseudocode` it is, from 0. */
  say(sentence: string, line?: number): void;
}
