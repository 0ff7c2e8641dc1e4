import { type ShapeName, SHAPES } from "../board/shapes/abilities.ts";
import type { OptionTable } from "./option.ts";

/** A board's kind and size. */
export interface ShapeOptions {
  /** The kind of board. The default is `"square"`. */
  shape?: ShapeName;
  /** The number of columns. It is required, except on a polar board or when a mask gives the size. */
  width?: number;
  /** The number of rows. It is required wherever `width` is. */
  height?: number;
  /** On a polar board, the number of rings, including the centre. The default is `height`. */
  rings?: number;
  /**
   * On square cells, joins the left edge to the right (`"x"`), the top to the bottom (`"y"`), or
   * both. The board must be at least 3 cells long in each direction that wraps.
   */
  wrap?: "x" | "y" | "both";
  /**
   * The exact bridges of a weave. You will usually give `weave` instead, which chooses them. The
   * string has one character for each inner cell in an odd row and an odd column: `-` or `|` for
   * the direction of the bridge, or `.` for no bridge.
   */
  crossings?: string;
  /**
   * The number of floors, up to 1000. The default is 1. Several floors need square cells, with no
   * wrap or weave.
   */
  floors?: number;
  /**
   * The exact cells from which a stair can lead up. You will usually give `stairs` instead, which
   * chooses them.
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
