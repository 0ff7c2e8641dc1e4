import { type Grid, type Layout, NONE, SOLID } from "@clew/maze-core/internal";

/**
 * A shrinking set of a board's cells. Each cell keeps the set of its sides that lead to members, so
 * asking for those, which algorithms do most, is one read.
 */
export class CellSet {
  declare private readonly shape: Grid;
  /** A byte a cell: those sides, and bit 7 once the cell is not a member. */
  declare private readonly marks: Uint8Array;

  /** Starts with the cells that are not solid or, if `solid`, with those that are. */
  constructor({ shape, cells }: Layout, solid = false) {
    this.shape = shape;
    shape.linkAll(this.marks = new Uint8Array(cells.length));
    const first = solid ? 0 : cells.indexOf(SOLID);
    for (let cell = first; cell !== NONE && cell < cells.length; cell++) {
      if (cells[cell] === SOLID !== solid) this.delete(cell);
    }
  }

  has(cell: number): boolean {
    return this.marks[cell]! < 128;
  }

  delete(cell: number): void {
    this.marks[cell]! |= 128;
    this.shape.hideFromNeighbours(this.marks, cell);
  }

  /** The sides of `cell` beyond which lies a member. */
  sidesFrom(cell: number): number {
    return this.marks[cell]! & 63;
  }
}
