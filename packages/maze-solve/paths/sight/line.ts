import type { Grid, Layout } from "@clew/maze-core/internal";
import { HexLine } from "./hex_line.ts";
import { SquareLine } from "./square_line.ts";

/** The straight line on paper between the centres of two cells. */
export interface Line {
  /** How far it goes down and across, in the distance between two neighbours. */
  readonly rows: number;
  readonly columns: number;
  /** Whether its ends touch on paper. */
  readonly isOneStep: boolean;
  /**
   * Whether it meets no wall, and all the cells that it touches pass a test. If `isSwept`, a line on
   * squares is as wide as a square.
   */
  isClear(layout: Layout, isSwept: boolean, test?: (cell: number) => boolean): boolean;
  /** The sum, over the cells that it crosses, of its length in each times that cell's cost. */
  cost(costOf: (cell: number) => number): number;
}

export function createLine(shape: Grid, from: number, to: number): Line {
  return shape.name === "hex" ? new HexLine(shape, from, to) : new SquareLine(shape, from, to);
}
