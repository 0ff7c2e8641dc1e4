import type { Direction } from "../direction.ts";
import { Tiling } from "./tiling.ts";

/** For each side of a hex, the rows and the half columns to the cell beyond it. */
export const HEX_ROW_STEP: readonly number[] = [-1, 0, 1, 1, 0, -1];
export const HALF_COLUMN_STEP: readonly number[] = [1, 2, 1, -1, -2, -1];
/** For each direction, the side that faces it, or the next one clockwise. */
const SIDE_FACING = [0, 1, 3, 4];

/** Rows of hexagons with a point at the top. Odd rows sit half a cell to the right. */
export class Hex extends Tiling {
  constructor(width: number, height: number) {
    super("hex", 6, width, height);
  }

  override sideFacing(direction: Direction): number {
    return SIDE_FACING[direction]!;
  }

  neighbour(cell: number, side: number): number {
    const column = this.#halfColumn(cell) + HALF_COLUMN_STEP[side]! >> 1;
    return this.cellIn(this.rowOf(cell) + HEX_ROW_STEP[side]!, column);
  }

  markPatterns(patterns: Uint8Array): void {
    this.forInnerRows((row, first, end) => patterns.fill(1 + (row & 1), first, end));
  }

  override backSide(_cell: number, side: number): number {
    return (side + 3) % 6;
  }

  override distance(cell: number, other: number): number {
    const rows = Math.abs(this.rowOf(cell) - this.rowOf(other));
    return Math.max(rows, rows + Math.abs(this.#halfColumn(cell) - this.#halfColumn(other)) >> 1);
  }

  #halfColumn(cell: number): number {
    return 2 * this.columnOf(cell) + (this.rowOf(cell) & 1);
  }
}
