import { checkOptional, checkPoint, checkType, show } from "../checks/values.ts";

/** Anything with an `x` and a `y`, such as a {@linkcode Coordinate}. */
export interface Point {
  /** The horizontal part. */
  readonly x: number;
  /** The vertical part. */
  readonly y: number;
  /** On a board of several floors, which one, from 0 at the bottom. The default is 0. */
  readonly floor?: number;
}

/** A cell as an array of rows has it: from the top left. On a polar board, the row is the ring. */
export interface RowAndColumn {
  /** The row, from 0 at the top. */
  readonly row: number;
  /** The column, from 0 at the left. */
  readonly column: number;
  /** On a board of several floors, which one, from 0 at the bottom. The default is 0. */
  readonly floor?: number;
}

/** A cell's index, its coordinate, or its row and column. If an object has both, `x` and `y` count. */
export type AnyPlace = number | Point | RowAndColumn;

/**
 * Where a cell is: `x` from the left and `y` from the bottom, both from 0. On a polar board `y` is
 * the ring, from the centre, and `x` counts clockwise from the top.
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
  /** The floor, from 0 at the bottom. Only a coordinate on a board of several has one. */
  declare readonly floor?: number;

  /** Takes the column from the left, the row from the bottom and, if there are several, the floor. */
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
