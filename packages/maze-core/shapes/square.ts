import { NONE } from "../sides.ts";
import { Grid } from "./grid.ts";

/**
 * Rows of squares. The side that an algorithm takes is random, so a branch on it is mispredicted
 * half the time: these methods branch only on the edge of the board.
 */
export class Square extends Grid {
  readonly #offsets: Int32Array;

  constructor(width: number, height: number) {
    super("square", 4, width, height);
    this.#offsets = Int32Array.of(-width, 1, width, -1);
  }

  neighbour(cell: number, side: number): number {
    const next = this.across(cell, side);
    const column = cell % this.width + (side & 1) * (2 - side);
    return column >>> 0 < this.width && next >>> 0 < this.cellCount ? next : NONE;
  }

  override across(cell: number, side: number): number {
    return cell + this.#offsets[side]! | 0;
  }

  override sideTo(cell: number, other: number): number {
    const offset = other - cell | 0;
    const vertical = (Math.abs(offset) ^ this.width) - 1 >>> 31;
    const side = (1 + vertical) ^ (offset >>> 31 << 1);
    return other >= 0 && this.neighbour(cell, side) === other ? side : NONE;
  }

  override sidesTo(cell: number, marks: Uint8Array): number {
    const { width } = this;
    const column = cell % width;
    return (cell >= width ? marks[cell - width]! & 1 : 0) |
      (column + 1 < width ? marks[cell + 1]! & 1 : 0) << 1 |
      (cell + width < marks.length ? marks[cell + width]! & 1 : 0) << 2 |
      (column > 0 ? marks[cell - 1]! & 1 : 0) << 3;
  }
}
