import { checkOptional, checkPoint, checkType, show } from "../checks/values.ts";

/** Any object with an `x` and a `y`, such as a {@linkcode Coordinate}. */
export interface Point {
  /** The x coordinate. */
  readonly x: number;
  /** The y coordinate. */
  readonly y: number;
  /** The floor, counted from 0 at the bottom. The default is 0. */
  readonly floor?: number;
}

/**
 * The position of a cell as in an array of rows, counted from the top left. On a polar board, the
 * row is the ring.
 */
export interface RowAndColumn {
  /** The row, from 0 at the top. */
  readonly row: number;
  /** The column, from 0 at the left. */
  readonly column: number;
  /** The floor, counted from 0 at the bottom. The default is 0. */
  readonly floor?: number;
}

/**
 * A cell's index, its coordinate, or its row and column. If an object has both a coordinate and a
 * row and column, the coordinate is used.
 */
export type AnyPlace = number | Point | RowAndColumn;

/**
 * The position of a cell: `x` counts from the left and `y` from the bottom, both from 0. On a polar
 * board, `y` is the ring, counted from the centre, and `x` counts clockwise from the top.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Coordinate } from "@clew/maze-core";
 *
 * assert.equal(`${new Coordinate(3, 0)}`, "(3, 0)");
 * ```
 */
export class Coordinate implements Point {
  /** The floor, counted from 0 at the bottom. It is present only on a board with several floors. */
  declare readonly floor?: number;

  /** Creates a coordinate from a column, a row counted from the bottom, and an optional floor. */
  constructor(readonly x: number, readonly y: number, floor?: number) {
    checkType("x", x, "number");
    checkType("y", y, "number");
    checkOptional("floor", floor, "number");
    if (floor !== undefined) this.floor = floor;
  }

  /** Whether `other` is the same place. */
  equals(other: Point): boolean {
    checkPoint("other", other);
    const isOnFloor = (this.floor ?? 0) === (other.floor ?? 0);
    return this.x === other.x && this.y === other.y && isOnFloor;
  }

  /** The coordinate as `(x, y)`, or `(x, y, floor 1)`. */
  toString(): string {
    return show(this);
  }
}
