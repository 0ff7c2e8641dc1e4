import { type ShapeName, SHAPES } from "../board/shapes/abilities.ts";
import type { OptionTable } from "./option.ts";

/** A board's kind and size. */
export interface ShapeOptions {
  /** The kind of board. The default is `"square"`. */
  shape?: ShapeName;
  /** The number of columns. Leave it out on a polar board. */
  width?: number;
  /** The number of rows. */
  height?: number;
  /** On a polar board, the number of rings, including the centre. The default is `height`. */
  rings?: number;
  /**
   * On squares, joins the left edge to the right (`"x"`), the top to the bottom, or both. Each
   * needs 3 cells.
   */
  wrap?: "x" | "y" | "both";
  /**
   * On squares, the bridges of a weave, as the option `weave` chooses them. It has a character for
   * each inner cell in an odd row and an odd column: `-` or `|` for the way that the bridge runs, or
   * `.` for none. The two cells on the other sides of a bridge are neighbours, by the way under it.
   */
  crossings?: string;
  /** On plain squares, how many floors of this size there are, up to 1000. The default is 1. */
  floors?: number;
  /**
   * With several floors, the cells from which a stair can lead up, as the option `stairs` chooses
   * them. The cell above is then a neighbour, with a wall between them as any neighbour has.
   */
  stairways?: readonly number[];
}

/** The options of a board. */
export const BOARD_OPTIONS: OptionTable<ShapeOptions> = {
  shape: { kind: "word", words: SHAPES, default: "square", since: 1 },
  width: { kind: "whole", min: 1, since: 1 },
  height: { kind: "whole", min: 1, since: 1 },
  rings: { kind: "whole", min: 1 },
  wrap: { kind: "word", words: ["x", "y", "both"], bare: "both", board: "wrap", since: 2 },
  crossings: { kind: "text", board: "weave", since: 2 },
  floors: { kind: "whole", min: 1, max: 1000, default: 1, board: "floors", since: 3 },
  stairways: { kind: "cells", board: "stairs", since: 3 },
};
