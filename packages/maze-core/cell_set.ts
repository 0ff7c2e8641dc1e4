import type { Layout } from "./layout.ts";
import { SOLID } from "./layout.ts";
import type { Sfc32 } from "./random.ts";
import type { Grid } from "./shapes/grid.ts";
import { NONE } from "./sides.ts";

/** A set of a board's cells that can say at once which neighbours of a cell it holds. */
export class CellSet {
  readonly #shape: Grid;
  readonly #marks: Uint8Array;

  /** An empty set. */
  constructor(shape: Grid) {
    this.#shape = shape;
    this.#marks = new Uint8Array(shape.cellCount);
  }

  /** The set of all cells that are not solid. */
  static open({ shape, cells }: Layout): CellSet {
    const set = new CellSet(shape);
    set.#marks.fill(1);
    // A solid cell has no open side, so its byte is exactly SOLID and native search finds it.
    for (let cell = cells.indexOf(SOLID); cell !== NONE && cell < cells.length; cell++) {
      if (cells[cell] === SOLID) set.delete(cell);
    }
    return set;
  }

  has(cell: number): boolean {
    return this.#marks[cell] === 1;
  }

  add(cell: number): void {
    this.#marks[cell] = 1;
  }

  delete(cell: number): void {
    this.#marks[cell] = 0;
  }

  /** The sides of `cell` beyond which lies a member. */
  sidesFrom(cell: number): number {
    return this.#shape.sidesTo(cell, this.#marks);
  }

  /** A random member next to `cell`, or `NONE`. */
  randomNeighbour(cell: number, random: Sfc32): number {
    const sides = this.sidesFrom(cell);
    return sides === 0 ? NONE : this.#shape.across(cell, random.side(sides));
  }
}
