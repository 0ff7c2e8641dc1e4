import type { Direction } from "../direction.ts";

/** The kinds of board. */
export type ShapeName = "square" | "hex" | "triangle" | "polar";

/** A board's kind and size. */
export interface ShapeOptions {
  /** The kind of board. The default is `"square"`. */
  shape?: ShapeName;
  /** The number of columns. A polar board ignores it. */
  width?: number;
  /** The number of rows. */
  height?: number;
  /** The number of rings of a polar board, the centre included. The default is `height`. Others ignore it. */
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
}

/**
 * Which cell lies beyond which side. Cells are numbered row by row from the top left, or ring by
 * ring from the centre. Sides are numbered clockwise:
 *
 * | Shape    | Sides, from 0                                                                |
 * | -------- | ---------------------------------------------------------------------------- |
 * | square   | north, east, south, west                                                     |
 * | hex      | north-east, east, south-east, south-west, west, north-west                   |
 * | triangle | as square; one that points up has no north, one that points down no south    |
 * | polar    | in, anticlockwise, out, second out, clockwise; the centre has six, all out   |
 */
export interface Shape {
  /** The kind of board. */
  readonly name: ShapeName;
  /** The whole description of the board: `new Maze(shape.options)` has the same shape. */
  readonly options: Readonly<ShapeOptions>;
  /**
   * Whether it is plain rows of squares, with no wrap or weave, which is all that text and tiles
   * can hold.
   */
  readonly isSquareGrid: boolean;
  /** Whether its rows are rings. */
  readonly isRound: boolean;
  /** The cell in the middle. */
  readonly centre: number;
  /** The number of columns, or of cells in the outer ring. */
  readonly width: number;
  /** The number of rows or rings. */
  readonly height: number;
  /** The number of cells. */
  readonly cellCount: number;
  /** One more than the highest side number. */
  readonly sideCount: number;
  /** Whether a cell has this side at all. */
  hasSide(cell: number, side: number): boolean;
  /** The cell beyond a side, wall or no wall; -1 at the edge of the board. */
  neighbour(cell: number, side: number): number;
  /** The side of `cell` that `other` lies beyond; -1 if they do not touch. */
  sideTo(cell: number, other: number): number;
  /** A cell's row from the top, or its ring from the centre. */
  rowOf(cell: number): number;
  /** A cell's column from the left, or its place in its ring. */
  columnOf(cell: number): number;
  /** The cell in a row and column; -1 off the board. */
  cellIn(row: number, column: number): number;
  /**
   * The row or column that is `depth` in from one edge, from its left or its top. A round board has
   * one edge, so there it is a ring whatever the direction.
   */
  rim(direction: Direction, depth?: number): number[];
  /** A lower bound on the moves between two cells, which one move changes by at most 1. */
  distance(cell: number, other: number): number;
}
