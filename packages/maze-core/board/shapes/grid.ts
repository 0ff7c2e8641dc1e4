import type { ShapeOptions } from "../../options/board.ts";
import { COLUMN_STEP, Direction, UP } from "../direction.ts";
import { NONE } from "../sides.ts";
import { type Abilities, classifyBoard, isRound, type ShapeName } from "./abilities.ts";
import { NeighbourTable } from "./neighbour_table.ts";
import type { Shape } from "./shape.ts";
import type { Tiling } from "./tiling.ts";

const { NORTH, EAST, SOUTH, WEST } = Direction;

/**
 * The shape of any board, with the unchecked operations that Clew's own algorithms use. Plain
 * squares are arithmetic, and all others are a table. It is one class, since a loop that has met
 * several runs at half the speed on all of them.
 *
 * The side that an algorithm takes is random, so a branch on it is mispredicted half the time:
 * these methods do not branch on it.
 */
export class Grid implements Shape {
  // Here and in other hot classes, `declare` keeps a field from being set to undefined first, so
  // that V8 knows its type and drops the checks on it.
  declare readonly name: ShapeName;
  /** The kind of board as people say it. */
  declare readonly kind: string;
  declare readonly can: Abilities;
  declare readonly sideCount: number;
  declare readonly width: number;
  declare readonly height: number;
  declare readonly floors: number;
  declare readonly cellCount: number;
  declare readonly isSquareGrid: boolean;
  declare readonly isRound: boolean;
  declare readonly tiling: Tiling;
  /** Whether a cell's number is its row times the width, plus its column. */
  declare private readonly isRowMajor: boolean;
  /** Absent on plain squares. */
  declare private readonly table: NeighbourTable | undefined;
  /** On plain squares, how far the cell beyond each side is. */
  declare private readonly offsets: Int32Array;
  /** 1 / width. Multiplying by it is exact for any cell, and cheaper than dividing. */
  declare private readonly perColumn: number;

  constructor(tiling: Tiling) {
    const { kind, can } = classifyBoard(tiling.options);
    // A size that was worked out may be held as a float, which would slow every loop that reads it.
    const width = this.width = tiling.width | 0;
    this.height = tiling.height | 0;
    this.cellCount = tiling.cellCount | 0;
    this.floors = tiling.floors;
    this.name = tiling.name;
    this.kind = kind;
    this.can = can;
    this.sideCount = tiling.sideCount;
    this.isSquareGrid = can.text;
    this.isRound = isRound(tiling.name);
    this.isRowMajor = !this.isRound && tiling.floors === 1;
    this.tiling = tiling;
    this.table = this.isSquareGrid ? undefined : new NeighbourTable(tiling);
    this.offsets = Int32Array.of(-width, 1, width, -1);
    this.perColumn = 1 / width;
  }

  get options(): ShapeOptions {
    return this.tiling.options;
  }

  get centre(): number {
    return this.isRound ? 0 : this.cellIn(this.height >> 1, this.width >> 1);
  }

  rim(direction: Direction, depth = 0, floor = 0): number[] {
    if (this.isRound) direction = SOUTH;
    const isRow = direction === NORTH || direction === SOUTH;
    const [lines, length] = isRow ? [this.height, this.width] : [this.width, this.height];
    const line = direction === SOUTH || direction === EAST ? lines - 1 - depth : depth;
    const cells: number[] = [];
    for (let at = 0; at < length; at++) {
      const cell = isRow ? this.cellIn(line, at, floor) : this.cellIn(at, line, floor);
      if (cell !== NONE) cells.push(cell);
    }
    return cells;
  }

  /** The side of a cell that faces in a direction, or comes nearest to it. */
  sideFacing(direction: Direction): number {
    return this.tiling.sideFacing(direction);
  }

  /** Turns a row from the top into a `y` from the bottom, and back. Rings count outward either way. */
  flip(row: number): number {
    return this.isRound ? row : this.height - 1 - row;
  }

  hasSide(cell: number, side: number): boolean {
    return this.table === undefined ? side < 4 : this.tiling.hasSide(cell, side);
  }

  neighbour(cell: number, side: number): number {
    if (side >>> 0 !== side || side >= this.sideCount) return NONE;
    const next = this.across(cell, side);
    if (this.table !== undefined) return next === cell ? NONE : next;
    const column = this.columnOf(cell) + COLUMN_STEP[side]!;
    return column >>> 0 < this.width && next >>> 0 < this.cellCount ? next : NONE;
  }

  /** As `neighbour`, for a side that is known to have one. */
  across(cell: number, side: number): number {
    const { table } = this;
    return table === undefined ? cell + this.offsets[side]! | 0 : table.across(cell, side);
  }

  /** The side of the cell beyond `side` that faces back. */
  backSide(cell: number, side: number): number {
    return this.table === undefined ? side ^ 2 : this.table.backSide(cell, side);
  }

  sideTo(cell: number, other: number): number {
    let side = other < 0 ? NONE : this.sideCount - 1;
    while (side >= 0 && this.neighbour(cell, side) !== other) side--;
    return side;
  }

  /** As `sideTo`, for two cells that are known to touch. */
  sideBetween(cell: number, other: number): number {
    if (this.table !== undefined) return this.sideTo(cell, other);
    const offset = other - cell | 0;
    const sign = offset >> 31;
    const vertical = ((offset ^ sign) - sign ^ this.width) - 1 >>> 31;
    return 1 + vertical ^ sign & 2;
  }

  // The next four work on a byte for each cell, whose low six bits are a set of its sides.

  /**
   * Adds a side to a cell's set, and the facing side to the set of the cell beyond, which it
   * returns.
   */
  link(bytes: Uint8Array, cell: number, side: number): number {
    bytes[cell]! |= 1 << side;
    if (this.table !== undefined) return this.table.linkBack(bytes, cell, side);
    bytes[cell = cell + this.offsets[side]! | 0]! |= 1 << (side ^ 2);
    return cell;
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
    if (this.table !== undefined) return this.table.linkAll(bytes);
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

  /** Takes the side that faces a cell out of each neighbour's set, unless `bit` is 0. */
  hideFromNeighbours(bytes: Uint8Array, cell: number, bit = 1): void {
    if (this.table !== undefined) return this.table.hideFromNeighbours(bytes, cell, bit);
    const { width, cellCount } = this;
    // At the end of a row this reaches into the next, for a side that was never in the set.
    if (cell >= width) bytes[cell - width]! &= ~(bit << SOUTH);
    if (cell + 1 < cellCount) bytes[cell + 1]! &= ~(bit << WEST);
    if (cell + width < cellCount) bytes[cell + width]! &= ~(bit << NORTH);
    if (cell > 0) bytes[cell - 1]! &= ~(bit << EAST);
  }

  /** Whether a side is a stair, and not an edge of its cell. */
  isStair(side: number): boolean {
    return this.floors > 1 && side >= UP;
  }

  floorOf(cell: number): number {
    return this.tiling.floorOf(cell);
  }

  rowOf(cell: number): number {
    return this.isRowMajor ? (cell + 0.5) * this.perColumn | 0 : this.tiling.rowOf(cell);
  }

  columnOf(cell: number): number {
    if (!this.isRowMajor) return this.tiling.columnOf(cell);
    return cell - Math.imul(this.rowOf(cell), this.width) | 0;
  }

  cellIn(row: number, column: number, floor = 0): number {
    return this.tiling.cellIn(row, column, floor);
  }

  distance(cell: number, other: number): number {
    if (this.table !== undefined) return this.tiling.distance(cell, other);
    const { perColumn } = this;
    const rows = ((cell + 0.5) * perColumn | 0) - ((other + 0.5) * perColumn | 0) | 0;
    return Math.abs(rows) + Math.abs(cell - other - Math.imul(rows, this.width) | 0) | 0;
  }
}

/** A board's size as people say it. */
export function sizeOf({ isRound, width, height, floors }: Shape): string {
  if (isRound) return `${height} ring${height === 1 ? "" : "s"}`;
  return `${width} x ${height}${floors > 1 ? ` x ${floors}` : ""}`;
}
