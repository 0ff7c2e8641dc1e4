import { NONE } from "../sides.ts";
import { Grid } from "./grid.ts";

/**
 * Rows of squares. The side that an algorithm takes is random, so a branch on it is mispredicted
 * half the time: these methods branch only on the edge of the board.
 */
export class Square extends Grid {
  constructor(width: number, height: number) {
    super("square", 4, width, height);
  }

  neighbour(cell: number, side: number): number {
    const next = this.across(cell, side);
    const column = this.columnOf(cell) + (side & 1) * (2 - side);
    return side < 4 && column >>> 0 < this.width && next >>> 0 < this.cellCount ? next : NONE;
  }

  override across(cell: number, side: number): number {
    return cell + Math.imul(side & 1, 2 - side) + Math.imul(side - 1 & (side & 1) - 1, this.width) |
      0;
  }

  override sideBetween(cell: number, other: number): number {
    const offset = other - cell | 0;
    const sign = offset >> 31;
    const vertical = ((offset ^ sign) - sign ^ this.width) - 1 >>> 31;
    return 1 + vertical ^ sign & 2;
  }

  override link(bytes: Uint8Array, cell: number, other: number): void {
    const first = cell + (other - cell & other - cell >> 31) | 0;
    const second = cell ^ other ^ first;
    const ifVertical = (second - first ^ this.width) - 1 >> 31;
    // East and west, or south and north.
    bytes[first]! |= 0b0010 ^ 0b0110 & ifVertical;
    bytes[second]! |= 0b1000 ^ 0b1001 & ifVertical;
  }

  override sidesTo(cell: number, marks: Uint8Array, bit: number): number {
    const above = cell - this.width | 0;
    const below = cell + this.width | 0;
    const mask = 1 << bit;
    return ((above >= 0 ? marks[above]! & mask : 0) |
      (cell + 1 < marks.length ? marks[cell + 1]! & mask : 0) << 1 |
      (below < marks.length ? marks[below]! & mask : 0) << 2 |
      (cell > 0 ? marks[cell - 1]! & mask : 0) << 3) >> bit;
  }

  override markInnerSides(bytes: Uint8Array, flags = 0): void {
    const { width } = this;
    bytes.fill(0b1111 | flags);
    for (let column = 0; column < width; column++) {
      bytes[column]! &= ~0b0001;
      bytes[bytes.length - 1 - column]! &= ~0b0100;
    }
    for (let first = 0; first < bytes.length; first += width) {
      bytes[first]! &= ~0b1000;
      bytes[first + width - 1]! &= ~0b0010;
    }
  }
}
