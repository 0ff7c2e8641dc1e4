import { checkCellCount } from "../checks.ts";
import { NONE } from "../sides.ts";
import type { Shape, ShapeName } from "./shape.ts";

/** What all shapes share, and the unchecked operations that Clew's own algorithms use. */
export abstract class Grid implements Shape {
  constructor(
    readonly name: ShapeName,
    readonly sideCount: number,
    readonly width: number,
    readonly height: number,
    readonly cellCount: number = width * height,
  ) {
    checkCellCount(cellCount);
  }

  abstract neighbour(cell: number, side: number): number;

  hasSide(_cell: number, side: number): boolean {
    return side < this.sideCount;
  }

  /** As `neighbour`, for a side that is known to have one. */
  across(cell: number, side: number): number {
    return this.neighbour(cell, side);
  }

  /** The side of the cell beyond `side` that faces back. */
  backSide(_cell: number, side: number): number {
    return side ^ 2;
  }

  sideTo(cell: number, other: number): number {
    let side = other < 0 ? NONE : this.sideCount - 1;
    while (side >= 0 && this.neighbour(cell, side) !== other) side--;
    return side;
  }

  /** The set of sides beyond which lies a cell whose byte in `marks` is odd. */
  sidesTo(cell: number, marks: Uint8Array): number {
    let sides = 0;
    for (let side = 0; side < this.sideCount; side++) {
      const next = this.neighbour(cell, side);
      if (next !== NONE) sides |= (marks[next]! & 1) << side;
    }
    return sides;
  }

  rowOf(cell: number): number {
    return cell / this.width | 0;
  }

  columnOf(cell: number): number {
    return cell % this.width;
  }

  cellIn(row: number, column: number): number {
    const inside = row >= 0 && row < this.height && column >= 0 && column < this.width;
    return inside ? row * this.width + column : NONE;
  }

  distance(cell: number, other: number): number {
    return Math.abs(this.rowOf(cell) - this.rowOf(other)) +
      Math.abs(this.columnOf(cell) - this.columnOf(other));
  }
}
