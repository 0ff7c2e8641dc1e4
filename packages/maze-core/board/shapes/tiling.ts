import { checkCellCount } from "../../checks/values.ts";
import type { Direction } from "../direction.ts";
import { NONE } from "../sides.ts";
import type { ShapeName, ShapeOptions } from "./shape.ts";

/**
 * How one kind of board fits together, said plainly and with no thought for speed. `Shape`
 * describes the methods. Unless a subclass says otherwise, its cells lie in rows and columns.
 */
export abstract class Tiling {
  declare readonly name: ShapeName;
  declare readonly sideCount: number;
  declare readonly width: number;
  declare readonly height: number;
  declare readonly cellCount: number;
  /** What the board's options hold besides its name and size. */
  declare readonly extras: ShapeOptions;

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
      extras: {},
    });
  }

  abstract neighbour(cell: number, side: number): number;

  /**
   * Numbers the cells, from 1, so that those with one number have their neighbours at the same
   * offsets, facing back by the same sides. A cell that is left at 0 is only slower.
   */
  abstract markPatterns(patterns: Uint8Array): void;

  hasSide(_cell: number, side: number): boolean {
    return side < this.sideCount;
  }

  backSide(_cell: number, side: number): number {
    return side ^ 2;
  }

  sideFacing(direction: Direction): number {
    return direction;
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

  /**
   * Calls `mark` for each row but the first and the last, with its cells but the first and the
   * last.
   */
  protected forInnerRows(mark: (row: number, first: number, end: number) => void): void {
    for (let row = 1; row + 1 < this.height; row++) {
      mark(row, this.cellIn(row, 0) + 1, this.cellIn(row + 1, 0) - 1);
    }
  }
}
