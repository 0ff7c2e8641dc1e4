// Asking a tiling for a neighbour is slow, and a table with a row for every cell would be large. But
// most cells of a board see the same thing: on hexes, every inner cell of an even row has its
// neighbours at the same six offsets. So the table has one row for each such pattern, and each cell
// stores only the number of its pattern.
//
// A cell that fits no pattern, such as one on the rim, has pattern 0. Row 0 is a scratch row, which
// is filled from the tiling whenever such a cell is asked about.

import { NONE } from "../sides.ts";
import type { Tiling } from "./tiling.ts";

/** More patterns than any tiling has. */
const MAX_PATTERNS = 32;
/** A row has an entry for each side, and is padded to a power of two. */
const ROW_LENGTH = 8;
const IRREGULAR = 0;

// An entry packs two numbers: how far on the neighbour is, and its side that faces back.
const packEntry = (offset: number, backSide: number): number => offset << 4 | backSide;
const offsetOf = (entry: number): number => entry >> 4;
const backSideOf = (entry: number): number => entry & 15;

/**
 * The entry for a side with no neighbour. It leads to the cell itself, by a side whose bit does not
 * fit in a byte, so the loops below can treat it like any other and change nothing.
 */
const NO_NEIGHBOUR = packEntry(0, 8);

/** The neighbours of a tiling's cells. `Grid` describes the methods. */
export class NeighbourTable {
  declare private readonly tiling: Tiling;
  declare private readonly sideCount: number;
  /** The pattern of each cell. */
  declare private readonly patterns: Uint8Array;
  readonly #entries = new Int32Array(ROW_LENGTH * MAX_PATTERNS);
  /** The irregular cell that the scratch row describes. */
  #scratchCell = NONE;

  constructor(tiling: Tiling) {
    const patterns = this.patterns = new Uint8Array(tiling.cellCount);
    this.tiling = tiling;
    this.sideCount = tiling.sideCount;
    tiling.markPatterns(patterns);
    for (let pattern = IRREGULAR + 1; pattern < MAX_PATTERNS; pattern++) {
      const example = patterns.indexOf(pattern);
      if (example !== NONE) this.#fillRow(pattern, example);
    }
  }

  across(cell: number, side: number): number {
    return cell + offsetOf(this.#entries[this.#findRow(cell) | side]!) | 0;
  }

  backSide(cell: number, side: number): number {
    return backSideOf(this.#entries[this.#findRow(cell) | side]!);
  }

  /** Opens the neighbour's side that faces back to a cell, and returns that neighbour. */
  linkBack(bytes: Uint8Array, cell: number, side: number): number {
    const entry = this.#entries[this.#findRow(cell) | side]!;
    const neighbour = cell + offsetOf(entry) | 0;
    bytes[neighbour]! |= 1 << backSideOf(entry);
    return neighbour;
  }

  linkAll(bytes: Uint8Array): void {
    const sidesOfPattern = Uint8Array.from(
      { length: MAX_PATTERNS },
      (_, pattern) => this.#sidesInRow(ROW_LENGTH * pattern),
    );
    for (let cell = 0; cell < bytes.length; cell++) {
      const pattern = this.patterns[cell]!;
      bytes[cell] = pattern === IRREGULAR
        ? this.#sidesInRow(this.#findRow(cell))
        : sidesOfPattern[pattern]!;
    }
  }

  hideFromNeighbours(bytes: Uint8Array, cell: number, bit: number): void {
    const entries = this.#entries;
    for (let at = this.#findRow(cell), end = at + this.sideCount; at < end; at++) {
      bytes[cell + offsetOf(entries[at]!) | 0]! &= ~(bit << backSideOf(entries[at]!));
    }
  }

  /** The index of the first entry in a cell's row. */
  #findRow(cell: number): number {
    const pattern = this.patterns[cell]!;
    if (pattern === IRREGULAR && cell !== this.#scratchCell) {
      this.#fillRow(IRREGULAR, this.#scratchCell = cell);
    }
    return ROW_LENGTH * pattern;
  }

  /** Fills a pattern's row by asking the tiling about one cell that has that pattern. */
  #fillRow(pattern: number, cell: number): void {
    for (let side = 0; side < this.sideCount; side++) {
      const neighbour = this.tiling.neighbour(cell, side);
      this.#entries[ROW_LENGTH * pattern + side] = neighbour === NONE
        ? NO_NEIGHBOUR
        : packEntry(neighbour - cell, this.tiling.backSide(cell, side));
    }
  }

  /** The set of sides that have a neighbour, in the row that starts at an index. */
  #sidesInRow(row: number): number {
    let sides = 0;
    for (let side = 0; side < this.sideCount; side++) {
      if (offsetOf(this.#entries[row + side]!) !== 0) sides |= 1 << side;
    }
    return sides;
  }
}
