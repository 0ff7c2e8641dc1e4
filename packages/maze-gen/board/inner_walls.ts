import { cellSide, firstSide, IntList, type Layout, otherSides } from "@clew/maze-core/internal";
import { CellSet } from "./cell_set.ts";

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
