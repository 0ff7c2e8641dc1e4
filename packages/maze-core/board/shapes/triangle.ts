import { refuse } from "../../checks/values.ts";
import { NONE } from "../sides.ts";
import { Grid } from "./grid.ts";

/** Rows of triangles that point up and down in turn. The top left one points up. */
export class Triangle extends Grid {
  constructor(width: number, height: number) {
    // One column of triangles falls apart into diamonds that touch only at their tips.
    if (width === 1 && height > 2) refuse("width", width, "at least 2 for triangles");
    super("triangle", 4, width, height);
  }

  override hasSide(cell: number, side: number): boolean {
    return side < 4 && side !== (this.rowOf(cell) + this.columnOf(cell) & 1) * 2;
  }

  neighbour(cell: number, side: number): number {
    if (!this.hasSide(cell, side)) return NONE;
    return this.cellIn(this.rowOf(cell) + (side - 1) % 2, this.columnOf(cell) + (2 - side) % 2);
  }
}
