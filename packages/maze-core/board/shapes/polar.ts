import { checkCellCount } from "../../checks/values.ts";
import { NONE } from "../sides.ts";
import { Tiling } from "./tiling.ts";

const IN = 0;
const ANTICLOCKWISE = 1;
const OUT = 2;
const SECOND_OUT = 3;
const CLOCKWISE = 4;

/**
 * The number of cells in a ring. It doubles at rings 2, 3, 6, 12 and so on, which keeps the
 * cells roughly square.
 */
export function ringSize(ring: number): number {
  return ring < 2 ? 1 + 5 * ring : 12 << 32 - Math.clz32(ring / 3);
}

/** Rings of cells around a round one. */
export class Polar extends Tiling {
  /** The first cell of each ring. */
  readonly #starts: number[];

  constructor(rings: number) {
    checkCellCount(2 * rings * rings); // Fewer than it has, but enough to bound the loop.
    const starts = [0];
    for (let ring = 0; ring < rings; ring++) starts.push(starts[ring]! + ringSize(ring));
    super("polar", 6, ringSize(rings - 1), rings, starts[rings]);
    this.#starts = starts;
  }

  /** A ring has a pattern where those on both sides of it are of its size. */
  markPatterns(patterns: Uint8Array): void {
    this.forInnerRows((ring, first, end) => {
      if (ringSize(ring - 1) === ringSize(ring + 1)) {
        patterns.fill(Math.clz32(ringSize(ring)), first, end);
      }
    });
  }

  override hasSide(cell: number, side: number): boolean {
    if (cell === 0 || side !== SECOND_OUT) return side < (cell === 0 ? 6 : 5);
    const ring = this.rowOf(cell);
    return ring + 1 < this.height && ringSize(ring + 1) > ringSize(ring);
  }

  neighbour(cell: number, side: number): number {
    if (cell === 0) return this.cellIn(1, side);
    if (!this.hasSide(cell, side)) return NONE;
    const ring = this.rowOf(cell);
    const size = ringSize(ring);
    const column = cell - this.#starts[ring]!;
    if (side === ANTICLOCKWISE) return this.cellIn(ring, (column + size - 1) % size);
    if (side === CLOCKWISE) return this.cellIn(ring, (column + 1) % size);
    if (side === IN) return this.cellIn(ring - 1, column * ringSize(ring - 1) / size | 0);
    return this.cellIn(ring + 1, column * ringSize(ring + 1) / size + side - OUT | 0);
  }

  override backSide(cell: number, side: number): number {
    if (cell === 0 || side === OUT || side === SECOND_OUT) return IN;
    if (side !== IN) return ANTICLOCKWISE + CLOCKWISE - side;
    const ring = this.rowOf(cell);
    const column = cell - this.#starts[ring]!;
    return ring === 1 ? column : OUT + column % (ringSize(ring) / ringSize(ring - 1));
  }

  override rowOf(cell: number): number {
    let ring = 0;
    for (let leap = 1 << 31 - Math.clz32(this.height); leap > 0; leap >>= 1) {
      if (ring + leap < this.height && this.#starts[ring + leap]! <= cell) ring += leap;
    }
    return ring;
  }

  override columnOf(cell: number): number {
    return cell - this.#starts[this.rowOf(cell)]!;
  }

  override cellIn(ring: number, column: number): number {
    const inside = ring >= 0 && ring < this.height && column >= 0 && column < ringSize(ring);
    return inside ? this.#starts[ring]! + column : NONE;
  }

  /** The best way goes in to some ring, round it, and out again. */
  override distance(cell: number, other: number): number {
    const a = this.rowOf(cell);
    const b = this.rowOf(other);
    let best = a + b;
    // Of the rings of one size, only the outermost is worth trying.
    for (let ring = Math.min(a, b); ring > 0; ring = (ringSize(ring) + 4 >> 3) - 1) {
      const size = ringSize(ring);
      const gap = Math.abs(
        (this.columnOf(cell) * size / ringSize(a) | 0) -
          (this.columnOf(other) * size / ringSize(b) | 0),
      );
      best = Math.min(best, a + b - 2 * ring + Math.min(gap, size - gap));
    }
    return best;
  }
}
