import type { Direction } from "../direction.ts";
import type { ShapeOptions } from "../../options/board.ts";
import type { Abilities, ShapeName } from "./abilities.ts";

/**
 * Describes which cell lies beyond each side of each cell. Cells are numbered row by row from the
 * top left, or ring by ring from the centre. Floors are numbered one after another, starting with
 * the lowest. Sides are numbered clockwise:
 *
 * | Shape    | Sides, from 0                                                                |
 * | -------- | ---------------------------------------------------------------------------- |
 * | square   | north, east, south, west; with several floors, then a stair up and one down  |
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
   * Whether the board is a plain grid of squares, with no wrap, weave or second floor. Only such a
   * board can be written as text.
   */
  readonly isSquareGrid: boolean;
  /** The features that this board supports. */
  readonly can: Abilities;
  /** Whether its rows are rings. */
  readonly isRound: boolean;
  /** The cell in the middle of the lowest floor. */
  readonly centre: number;
  /** The number of columns, or of cells in the outer ring. */
  readonly width: number;
  /** The number of rows or rings, on one floor. */
  readonly height: number;
  /** The number of floors. */
  readonly floors: number;
  /** The number of cells. */
  readonly cellCount: number;
  /** One more than the highest side number. */
  readonly sideCount: number;
  /** Whether a cell has this side at all. */
  hasSide(cell: number, side: number): boolean;
  /**
   * Returns the cell beyond a side, whether or not there is a wall, or -1 at the edge of the board.
   */
  neighbour(cell: number, side: number): number;
  /** The side of `cell` that `other` lies beyond; -1 if they do not touch. */
  sideTo(cell: number, other: number): number;
  /** A cell's floor, from 0 at the bottom. */
  floorOf(cell: number): number;
  /** A cell's row from the top, or its ring from the centre. */
  rowOf(cell: number): number;
  /** A cell's column from the left, or its place in its ring. */
  columnOf(cell: number): number;
  /** The cell in a row and column of a floor, by default the lowest; -1 off the board. */
  cellIn(row: number, column: number, floor?: number): number;
  /**
   * Returns the cells of the row or column that is `depth` cells in from one edge, from left to
   * right or from top to bottom. On a polar board it returns a ring, whatever the direction.
   */
  rim(direction: Direction, depth?: number, floor?: number): number[];
  /**
   * Returns a lower bound on the number of moves between two cells. One move changes it by at most
   * 1.
   */
  distance(cell: number, other: number): number;
}
