import { Direction } from "@clew/maze-core";
import { type Grid, IntList, type Layout, NONE, type Sfc32 } from "@clew/maze-core/internal";

const { NORTH, EAST, SOUTH, WEST } = Direction;

/** Marks the first cell of the maze, which has no side toward it but must not join the frontier. */
const START = 128;

/** The cells that touch a growing maze and are not yet part of it, for Prim's algorithm. */
export class Frontier {
  declare private readonly shape: Grid;
  declare private readonly isSquareGrid: boolean;
  declare private readonly cells: IntList;
  /** For each cell, its sides that lead into the maze. It is 0 only for open cells not yet met. */
  declare private readonly marks: Uint8Array;

  /** Starts round a maze of one cell. */
  constructor({ shape, cells }: Layout, start: number) {
    this.shape = shape;
    this.isSquareGrid = shape.isSquareGrid;
    this.cells = new IntList();
    this.marks = cells.slice();
    this.marks[start] = START;
    this.addNeighboursOf(start);
  }

  get size(): number {
    return this.cells.size;
  }

  takeRandom(random: Sfc32): number {
    return this.cells.take(random.below(this.size));
  }

  /** The sides of a frontier cell beyond which the maze lies. */
  sidesToMaze(cell: number): number {
    return this.marks[cell]!;
  }

  /** Notes that a cell is now in the maze. */
  addNeighboursOf(cell: number): void {
    const { shape } = this;
    if (this.isSquareGrid) return this.#addSquaresRound(cell);
    for (let side = 0; side < shape.sideCount; side++) {
      const next = shape.neighbour(cell, side);
      if (next !== NONE && meet(this.marks, next, shape.backSide(cell, side))) {
        this.cells.push(next);
      }
    }
  }

  /** The loop of `addNeighboursOf`, written out for squares. */
  #addSquaresRound(cell: number): void {
    const { marks, shape, shape: { width } } = this;
    const column = shape.columnOf(cell);
    // Each neighbour is written to the list, and kept by counting it: a branch would be mispredicted.
    const items = this.cells.reserve(4);
    let { size } = this.cells;
    if (cell >= width) size += meet(marks, items[size] = cell - width, SOUTH);
    if (column + 1 < width) size += meet(marks, items[size] = cell + 1, WEST);
    if (cell + width < marks.length) size += meet(marks, items[size] = cell + width, NORTH);
    if (column > 0) size += meet(marks, items[size] = cell - 1, EAST);
    this.cells.size = size;
  }
}

/** Notes a cell's side toward the maze. Returns 1 if that makes it join the frontier, or else 0. */
function meet(marks: Uint8Array, cell: number, side: number): number {
  const mark = marks[cell]!;
  marks[cell] = mark | 1 << side;
  return +(mark === 0);
}
