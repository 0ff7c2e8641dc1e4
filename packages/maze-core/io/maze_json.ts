import { packBits, unpackBits } from "./bits.ts";
import { oneOf } from "../checks/values.ts";
import {
  blankLayout,
  checkedEndpoint,
  type Endpoint,
  type Layout,
  openAllSides,
  SOLID,
} from "../board/layout.ts";
import { type Saved, seal, unseal } from "./saves.ts";
import { createShape } from "../board/shapes/create_shape.ts";
import type { ShapeOptions } from "../options/board.ts";

/**
 * Goes through a layout in the order of its saved bits: each cell and then, if walls are thin and
 * the cell is open, each of its sides that leads to an earlier open cell. Every wall is stored
 * once, so no bits can describe an inconsistent maze.
 */
function inSavedOrder(
  { shape, cells, walls }: Layout,
  onCell: (cell: number) => void,
  onSide: (cell: number, side: number) => void,
): void {
  for (let cell = 0; cell < cells.length; cell++) {
    onCell(cell);
    if (walls === "tiles" || cells[cell] === SOLID) continue;
    for (let side = 0; side < shape.sideCount; side++) {
      const next = shape.neighbour(cell, side);
      if (next >= 0 && next < cell && cells[next] !== SOLID) onSide(cell, side);
    }
  }
}

/** Writes a maze as JSON. */
export function writeJson(layout: Layout): Saved {
  const { shape, cells, walls, entrance, exit, fillsRoute } = layout;
  const packed = packBits(4 * cells.length, (write) =>
    inSavedOrder(
      layout,
      (cell) => write(cells[cell]! >> 6),
      (cell, side) => write(cells[cell]! >> side & 1),
    ));
  const fields = { ...shape.options, walls, entrance, exit, cells: packed };
  return seal("clew-maze", fillsRoute ? { ...fields, fillsRoute } : fields);
}

/** Reads a maze from JSON. */
export function readJson(json: unknown): Layout {
  return unseal("clew-maze", json, (saved) => {
    const shape = createShape(saved as ShapeOptions);
    const packed = `${saved.cells}`;
    if (6 * packed.length < shape.cellCount) throw new RangeError("it has too few cells");
    const layout = blankLayout(shape, oneOf("walls", saved.walls, ["thin", "tiles"]));
    const read = unpackBits(packed);
    inSavedOrder(
      layout,
      (cell) => layout.cells[cell] = read() * SOLID,
      (cell, side) => read() && shape.link(layout.cells, cell, side),
    );
    if (layout.walls === "tiles") openAllSides(layout);
    for (const name of ["entrance", "exit"] as const) {
      const { cell, gap } = saved[name] as Endpoint;
      layout[name] = checkedEndpoint(layout, name, cell, gap);
    }
    if (saved.fillsRoute === true) layout.fillsRoute = true;
    return layout;
  });
}
