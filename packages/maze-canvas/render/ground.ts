// The colour of ground that is dear to cross.

import { SOLID, type Terrain } from "@clew/maze-core/internal";
import { mixed } from "./colors.ts";

/**
 * Each kind of ground takes the costs up to some multiple of the plain one. They darken steadily, so
 * that their order shows without colour too.
 */
const GROUNDS = [
  { upTo: 2, color: "#b5c94c" },
  { upTo: 4, color: "#4fae3c" },
  { upTo: 7, color: "#5d7420" },
  { upTo: Number.MAX_VALUE, color: "#6b3f1d" },
  { upTo: Infinity, color: "#55565e" },
];

/** Cells that have one colour of ground. */
export interface Ground {
  readonly color: string;
  readonly cells: number[];
}

/** The colour of each kind of ground, over a floor's. */
export function groundColors(floor: string): string[] {
  return GROUNDS.map(({ color }) => mixed(floor, color, 0.7));
}

/** A cell's index in `groundColors`, or -1 if it is plain. */
export function groundOf(terrain: Terrain, cell: number): number {
  // Plain ground costs 1 even once all of it has been painted over. Other scales start at their least.
  const { leastCost } = terrain;
  const ratio = terrain.costOf(cell) / (leastCost >= 1 && leastCost < 10 ? 1 : leastCost);
  if (ratio === 1 || terrain.cells[cell] === SOLID) return -1;
  return GROUNDS.findIndex(({ upTo }) => ratio <= upTo);
}

/** Those of some cells that are not plain, by their colour over a floor's, the cheapest first. */
export function groupGround(terrain: Terrain, cells: Iterable<number>, floor: string): Ground[] {
  const grounds = groundColors(floor).map((color): Ground => ({ color, cells: [] }));
  for (const cell of cells) grounds[groundOf(terrain, cell)]?.cells.push(cell);
  return grounds.filter(({ cells }) => cells.length > 0);
}
