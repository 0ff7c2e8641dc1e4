import { Direction } from "../direction.ts";
import { NONE } from "../sides.ts";
import { Grid } from "./grid.ts";

const { NORTH, EAST, SOUTH, WEST } = Direction;

/**
 * Rows of squares. The side that an algorithm takes is random, so a branch on it is mispredicted
 * half the time: these methods branch only on the edge of the board.
 */
export class Square extends Grid {
  /** How far the cell beyond each side is, in cell numbers. */
  declare private readonly offsets: Int32Array;

  constructor(width: number, height: number) {
    super("square", 4, width, height);
    this.offsets = Int32Array.of(-width, 1, width, -1, 1 - width, width + 1, width - 1, -width - 1);
  }

  override get isSquareGrid(): boolean {
    return true;
  }

  neighbour(cell: number, side: number): number {
    if ((side & 3) !== side) return NONE;
    const next = this.across(cell, side);
    const column = this.columnOf(cell) + (side & 1) * (2 - side);
    return column >>> 0 < this.width && next >>> 0 < this.cellCount ? next : NONE;
  }

  override across(cell: number, side: number): number {
    return cell + this.offsets[side]! | 0;
  }

  override sideBetween(cell: number, other: number): number {
    const offset = other - cell | 0;
    const sign = offset >> 31;
    const vertical = ((offset ^ sign) - sign ^ this.width) - 1 >>> 31;
    return 1 + vertical ^ sign & 2;
  }

  override hideFromNeighbours(bytes: Uint8Array, cell: number, bit = 1): void {
    const { width, cellCount } = this;
    // At the end of a row this reaches into the next, for a side that was never in the set.
    if (cell >= width) bytes[cell - width]! &= ~(bit << SOUTH);
    if (cell + 1 < cellCount) bytes[cell + 1]! &= ~(bit << WEST);
    if (cell + width < cellCount) bytes[cell + width]! &= ~(bit << NORTH);
    if (cell > 0) bytes[cell - 1]! &= ~(bit << EAST);
  }

  override linkAll(bytes: Uint8Array): void {
    const { width } = this;
    bytes.fill(0b1111);
    for (let column = 0; column < width; column++) {
      bytes[column]! &= ~(1 << NORTH);
      bytes[bytes.length - 1 - column]! &= ~(1 << SOUTH);
    }
    for (let first = 0; first < bytes.length; first += width) {
      bytes[first]! &= ~(1 << WEST);
      bytes[first + width - 1]! &= ~(1 << EAST);
    }
  }
}
