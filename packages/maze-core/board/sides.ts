// A set of a cell's sides is a number whose bit `1 << side` is set for each member. Choosing among
// neighbours this way needs no array and no unpredictable branch.

/** Stands for "no cell" and "no side". */
export const NONE = -1;

/** The lowest side in a set, or `NONE` if it is empty. */
export function firstSide(sides: number): number {
  return 31 - Math.clz32(sides & -sides);
}

/** A set without its lowest side. */
export function otherSides(sides: number): number {
  return sides & (sides - 1);
}

/** A set without `side`, which may be `NONE`. */
export function withoutSide(sides: number, side: number): number {
  return sides & ~(1 << side);
}

/** Whether a set holds `side`. */
export function hasSide(sides: number, side: number): boolean {
  return (sides >> side & 1) === 1;
}

/** How many sides a set holds. */
export function countSides(sides: number): number {
  // Each constant is a table of bit counts, two bits an entry, for three bits of the set.
  return (0xe994 >> ((sides & 7) << 1) & 3) + (0xe994 >> (sides >> 2 & 14) & 3);
}

/** The two sides of a square cell that are at right angles to `side`. */
export function flanksOf(side: number): number {
  return side & 1 ? 0b0101 : 0b1010;
}
