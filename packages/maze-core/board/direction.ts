/** The four sides of a square cell, clockwise from the top. Each is also that side's number. */
export const Direction = { NORTH: 0, EAST: 1, SOUTH: 2, WEST: 3 } as const;

/** One of the four directions. */
export type Direction = 0 | 1 | 2 | 3;
