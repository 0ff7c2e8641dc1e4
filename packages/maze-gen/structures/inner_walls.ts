import {
  cellPart,
  CellSet,
  cellSide,
  type DisjointSets,
  firstSide,
  type Grid,
  IntList,
  type Layout,
  otherSides,
  sidePart,
} from "@clew/maze-core/internal";

/** Each wall between two open cells, once, as a `CellSide`. */
export function innerWalls(layout: Layout): Int32Array {
  const later = new CellSet(layout);
  const walls = new IntList(layout.cells.length * layout.shape.sideCount / 2);
  for (let cell = 0; cell < layout.cells.length; cell++) {
    if (!later.has(cell)) continue;
    later.delete(cell);
    for (let sides = later.sidesFrom(cell); sides !== 0; sides = otherSides(sides)) {
      walls.push(cellSide(cell, firstSide(sides)));
    }
  }
  return walls.view();
}

/**
 * Readies the sets for a wall that is soon to be tried. Walls in random order touch memory at
 * random, and on a million cells this hides much of the wait.
 */
export function prefetchAfter(
  index: number,
  walls: Int32Array,
  sets: DisjointSets,
  shape: Grid,
): void {
  const wall = walls[Math.min(index + 8, walls.length - 1)]!;
  sets.prefetch(cellPart(wall), shape.across(cellPart(wall), sidePart(wall)));
}
