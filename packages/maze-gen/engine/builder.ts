import type { Maze, Random } from "@clew/maze-core";

/**
 * The object that a custom generator uses to build a maze. `carve`, `wall`, `clear`, `spawn`,
 * `move`, `backtrack` and `erase` each take one step, and return true if the run should pause. Call
 * them as `if (run.carve(cell, next)) yield;`.
 */
export interface Builder {
  /**
   * The maze so far. Every wall starts closed. `maze.adjacent(cell)` lists the cells that you can
   * carve to.
   */
  readonly maze: Maze;
  /** The source of random numbers. Use no other, or the run cannot be saved and replayed. */
  readonly random: Random;
  /** How many cells are not solid. */
  readonly openCount: number;
  /** A random cell that is not solid. */
  randomCell(): number;
  /** Opens the wall between two neighbours. */
  carve(from: number, cell: number): boolean;
  /** Closes the wall between two neighbours. */
  wall(from: number, cell: number): boolean;
  /** Opens every inner wall, for a generator that adds walls. */
  clear(): boolean;
  /** Reports the cell that the maze starts from. */
  spawn(cell: number): boolean;
  /** Reports a walk that changes no wall. `from` is -1 where it starts. */
  move(from: number, cell: number): boolean;
  /** Reports a move back to an earlier cell. */
  backtrack(from: number, cell: number): boolean;
  /** Reports that a cell is no longer on a walk. */
  erase(cell: number): boolean;
  /** Explains the next step to a viewer. `line` is the index of a line in `pseudocode`. */
  say(sentence: string, line?: number): void;
}
