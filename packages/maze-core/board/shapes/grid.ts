import { checkCellCount } from "../../checks/values.ts";
import { Direction } from "../direction.ts";
import { NONE } from "../sides.ts";
import type { Shape, ShapeName, ShapeOptions } from "./shape.ts";

/** What all shapes share, and the unchecked operations that Clew's own algorithms use. */
export abstract class Grid implements Shape {
  // Here and in other hot classes, `declare` keeps a field from being set to undefined first, so
  // that V8 knows its type and drops the checks on it.
  declare readonly name: ShapeName;
  declare readonly sideCount: number;
  declare readonly width: number;
  declare readonly height: number;
  declare readonly cellCount: number;
  /** 1 / width. Multiplying by it is exact for any cell, and cheaper than dividing. */
  declare private readonly perColumn: number;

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
      perColumn: 1 / width,
    });
  }

  get options(): ShapeOptions {
    return { shape: this.name, width: this.width, height: this.height };
  }

  get isSquareGrid(): boolean {
    return false;
  }

  get isRound(): boolean {
    return false;
  }

  get centre(): number {
    return this.cellIn(this.height >> 1, this.width >> 1);
  }

  /** The kind of board as people say it. */
  get kind(): string {
    return this.name;
  }

  /** The size as people say it. */
  get size(): string {
    return `${this.width} x ${this.height}`;
  }

  rim(direction: Direction, depth = 0): number[] {
    const isRow = direction === Direction.NORTH || direction === Direction.SOUTH;
    const [lines, length] = isRow ? [this.height, this.width] : [this.width, this.height];
    const isFar = direction === Direction.SOUTH || direction === Direction.EAST;
    const line = isFar ? lines - 1 - depth : depth;
    return Array.from({ length }, (_, at) => isRow ? this.cellIn(line, at) : this.cellIn(at, line))
      .filter((cell) => cell !== NONE);
  }

  /** The side of a cell that faces in a direction, or comes nearest to it. */
  sideFacing(direction: Direction): number {
    return direction;
  }

  /** Turns a row from the top into a `y` from the bottom, and back. */
  flip(row: number): number {
    return this.height - 1 - row;
  }

  abstract neighbour(cell: number, side: number): number;

  hasSide(_cell: number, side: number): boolean {
    return side < this.sideCount;
  }

  /** As `neighbour`, for a side that is known to have one. */
  across(cell: number, side: number): number {
    return this.neighbour(cell, side);
  }

  /** The side of the cell beyond `side` that faces back. */
  backSide(_cell: number, side: number): number {
    return side ^ 2;
  }

  sideTo(cell: number, other: number): number {
    let side = other < 0 ? NONE : this.sideCount - 1;
    while (side >= 0 && this.neighbour(cell, side) !== other) side--;
    return side;
  }

  /** As `sideTo`, for two cells that are known to touch. */
  sideBetween(cell: number, other: number): number {
    return this.sideTo(cell, other);
  }

  // The next four work on a byte for each cell, whose low six bits are a set of its sides.

  /**
   * Adds a side to a cell's set, and the facing side to the set of the cell beyond, which it returns.
   * If `bit` is 0, it adds nothing.
   */
  link(bytes: Uint8Array, cell: number, side: number, bit = 1): number {
    const next = this.across(cell, side);
    bytes[cell]! |= bit << side;
    bytes[next]! |= bit << this.backSide(cell, side);
    return next;
  }

  /** The reverse of `link`. */
  unlink(bytes: Uint8Array, cell: number, side: number): number {
    const next = this.across(cell, side);
    bytes[cell]! &= ~(1 << side);
    bytes[next]! &= ~(1 << this.backSide(cell, side));
    return next;
  }

  /** Makes each cell's set the sides that have a cell beyond them. */
  linkAll(bytes: Uint8Array): void {
    bytes.fill(0);
    for (let cell = 0; cell < bytes.length; cell++) {
      for (let side = 0; side < this.sideCount; side++) {
        if (this.neighbour(cell, side) !== NONE) bytes[cell]! |= 1 << side;
      }
    }
  }

  /** Takes the side that faces a cell out of each neighbour's set, unless `bit` is 0. */
  hideFromNeighbours(bytes: Uint8Array, cell: number, bit = 1): void {
    for (let side = 0; side < this.sideCount; side++) {
      const next = this.neighbour(cell, side);
      if (next !== NONE) bytes[next]! &= ~(bit << this.backSide(cell, side));
    }
  }

  rowOf(cell: number): number {
    return (cell + 0.5) * this.perColumn | 0;
  }

  columnOf(cell: number): number {
    return cell - Math.imul(this.rowOf(cell), this.width) | 0;
  }

  cellIn(row: number, column: number): number {
    const inside = row >= 0 && row < this.height && column >= 0 && column < this.width;
    return inside ? row * this.width + column : NONE;
  }

  distance(cell: number, other: number): number {
    const rows = this.rowOf(cell) - this.rowOf(other) | 0;
    return Math.abs(rows) + Math.abs(cell - other - Math.imul(rows, this.width) | 0) | 0;
  }
}
