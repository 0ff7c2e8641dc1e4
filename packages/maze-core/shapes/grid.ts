import { checkCellCount } from "../checks.ts";
import { NONE } from "../sides.ts";
import type { Shape, ShapeName } from "./shape.ts";

/** What all shapes share, and the unchecked operations that Clew's own algorithms use. */
export abstract class Grid implements Shape {
  // Here and in other hot classes, `declare` keeps a field from being set to undefined first, so
  // that V8 knows its type and drops the checks on it.
  declare readonly name: ShapeName;
  declare readonly sideCount: number;
  declare readonly width: number;
  declare readonly height: number;
  declare readonly cellCount: number;
  /** 1 / width. Multiplying by it is exact for any cell, and cheaper than dividing. */
  declare private readonly perColumn: number;

  constructor(
    name: ShapeName,
    sideCount: number,
    width: number,
    height: number,
    cellCount: number = width * height,
  ) {
    checkCellCount(cellCount);
    Object.assign(this, {
      name,
      sideCount,
      width: width | 0,
      height: height | 0,
      cellCount: cellCount | 0,
      perColumn: 1 / width,
    });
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

  /** As `sideTo`, for two cells that are known to touch. */
  sideBetween(cell: number, other: number): number {
    return this.sideTo(cell, other);
  }

  /** Sets, in each of two touching cells' bytes, the bit of the side between them. */
  link(bytes: Uint8Array, cell: number, other: number): void {
    const side = this.sideBetween(cell, other);
    bytes[cell]! |= 1 << side;
    bytes[other]! |= 1 << this.backSide(cell, side);
  }

  /** Clears the bits that `link` sets. */
  unlink(bytes: Uint8Array, cell: number, other: number): void {
    const side = this.sideBetween(cell, other);
    bytes[cell]! &= ~(1 << side);
    bytes[other]! &= ~(1 << this.backSide(cell, side));
  }

  /**
   * The set of sides beyond which lies a cell that has bit number `bit` set in `marks`. Sides that
   * face the edge of the board may be in it too: mask it with sides that are known to lead to a cell.
   */
  sidesTo(cell: number, marks: Uint8Array, bit: number): number {
    let sides = 0;
    for (let side = 0; side < this.sideCount; side++) {
      const next = this.neighbour(cell, side);
      if (next !== NONE) sides |= (marks[next]! >> bit & 1) << side;
    }
    return sides;
  }

  /** Sets each cell's byte to the set of its sides that do not face the edge of the board, and `flags`. */
  markInnerSides(bytes: Uint8Array, flags = 0): void {
    const all = new Uint8Array(this.cellCount).fill(1);
    for (let cell = 0; cell < bytes.length; cell++) {
      bytes[cell] = this.sidesTo(cell, all, 0) | flags;
    }
  }

  rowOf(cell: number): number {
    return (cell + 0.5) * this.perColumn | 0;
  }

  columnOf(cell: number): number {
    return cell - Math.imul(this.rowOf(cell), this.width) | 0;
  }

  cellIn(row: number, column: number): number {
    const inside = row >= 0 && row < this.height && column >= 0 && column < this.width;
    return inside ? row * this.width + column : NONE;
  }

  distance(cell: number, other: number): number {
    const rows = this.rowOf(cell) - this.rowOf(other) | 0;
    return Math.abs(rows) + Math.abs(cell - other - Math.imul(rows, this.width) | 0) | 0;
  }
}
