import { type Layout, SOLID } from "./layout.ts";
import type { Sfc32 } from "./random.ts";
import type { Grid } from "./shapes/grid.ts";
import { NONE } from "./sides.ts";

/** A set of a board's cells that can say at once which neighbours of a cell it holds. */
export class CellSet {
  declare private readonly shape: Grid;
  /** A byte a cell: its inner sides in the low six bits, and above them a bit for each of two sets. */
  declare private readonly marks: Uint8Array;
  declare private readonly bit: number;
  declare private readonly mask: number;

  private constructor(shape: Grid, marks: Uint8Array, bit: number) {
    this.shape = shape;
    this.marks = marks;
    this.bit = bit;
    this.mask = 1 << bit;
  }

  /** The set of all cells that are not solid. */
  static open({ shape, cells }: Layout): CellSet {
    const marks = new Uint8Array(cells.length);
    const set = new CellSet(shape, marks, 6);
    shape.markInnerSides(marks, set.mask);
    for (let cell = cells.indexOf(SOLID); cell !== NONE && cell < cells.length; cell++) {
      if (cells[cell] === SOLID) set.delete(cell);
    }
    return set;
  }

  /** An empty set in the same bytes, so that one cache line serves both. There is room for one. */
  companion(): CellSet {
    return new CellSet(this.shape, this.marks, 7);
  }

  has(cell: number): boolean {
    return (this.marks[cell]! & this.mask) !== 0;
  }

  add(cell: number): void {
    this.marks[cell]! |= this.mask;
  }

  delete(cell: number): void {
    this.marks[cell]! &= ~this.mask;
  }

  /** The sides of `cell` beyond which lies a member. */
  sidesFrom(cell: number): number {
    return this.shape.sidesTo(cell, this.marks, this.bit) & this.marks[cell]!;
  }

  /** A random member next to `cell`, or `NONE`. */
  randomNeighbour(cell: number, random: Sfc32): number {
    const sides = this.sidesFrom(cell);
    return sides === 0 ? NONE : this.shape.across(cell, random.side(sides));
  }
}
