import { NONE } from "../sides.ts";
import type { Tiling } from "./tiling.ts";

/** More than any tiling has. */
const PATTERNS = 32;

// An entry says how far on a neighbour is and, in its low four bits, its side that faces back.
const offsetOf = (entry: number): number => entry >> 4;
const backSideOf = (entry: number): number => entry & 15;

/** The entry for no neighbour: the cell itself, and a side that is in no set. */
const NO_ENTRY = 8;

/**
 * A tiling's neighbours, looked up and not worked out. Most cells follow one of a few patterns,
 * which the table learns from one cell each. For the rest, such as the rim, it asks the tiling.
 */
export class NeighbourTable {
  declare private readonly tiling: Tiling;
  declare private readonly sideCount: number;
  declare private readonly patterns: Uint8Array;
  /** Eight entries for each pattern. Those of pattern 0 are for the last cell that had none. */
  readonly #entries = new Int32Array(8 * PATTERNS);
  #learnt = NONE;

  constructor(tiling: Tiling) {
    const patterns = this.patterns = new Uint8Array(tiling.cellCount);
    this.tiling = tiling;
    this.sideCount = tiling.sideCount;
    tiling.markPatterns(patterns);
    for (let cell = 0, known = 1; cell < patterns.length; cell++) {
      if (known >> patterns[cell]! & 1) continue;
      known |= 1 << patterns[cell]!;
      this.#learn(cell, patterns[cell]!);
    }
  }

  across(cell: number, side: number): number {
    return cell + offsetOf(this.#entries[this.#rowFor(cell) | side]!) | 0;
  }

  backSide(cell: number, side: number): number {
    return backSideOf(this.#entries[this.#rowFor(cell) | side]!);
  }

  /** Adds the side that faces back to the set of the cell beyond, which it returns. */
  linkBack(bytes: Uint8Array, cell: number, side: number): number {
    const entry = this.#entries[this.#rowFor(cell) | side]!;
    bytes[cell = cell + offsetOf(entry) | 0]! |= 1 << backSideOf(entry);
    return cell;
  }

  linkAll(bytes: Uint8Array): void {
    const known = new Uint8Array(PATTERNS);
    for (let cell = 0; cell < bytes.length; cell++) {
      const pattern = this.patterns[cell]!;
      if (pattern === 0 || known[pattern] === 0) {
        for (let side = known[pattern] = 0; side < this.sideCount; side++) {
          known[pattern]! |= +(this.across(cell, side) !== cell) << side;
        }
      }
      bytes[cell] = known[pattern]!;
    }
  }

  hideFromNeighbours(bytes: Uint8Array, cell: number, bit: number): void {
    const entries = this.#entries;
    for (let at = this.#rowFor(cell), end = at + this.sideCount; at < end; at++) {
      bytes[cell + offsetOf(entries[at]!) | 0]! &= ~(bit << backSideOf(entries[at]!));
    }
  }

  /** Where a cell's entries start. */
  #rowFor(cell: number): number {
    return this.patterns[cell]! << 3 || this.#learn(cell, 0);
  }

  #learn(cell: number, pattern: number): number {
    const { tiling } = this;
    for (let side = 0; side < this.sideCount && cell !== this.#learnt; side++) {
      const next = tiling.neighbour(cell, side);
      this.#entries[8 * pattern + side] = next === NONE
        ? NO_ENTRY
        : next - cell << 4 | tiling.backSide(cell, side);
    }
    this.#learnt = cell;
    return 8 * pattern;
  }
}
