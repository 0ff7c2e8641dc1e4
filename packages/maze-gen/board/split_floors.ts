import {
  blankLayout,
  createShape,
  endpoint,
  type Layout,
  SOLID,
  UP,
} from "@clew/maze-core/internal";

/** A cell's byte without its stairs. */
const ON_ONE_FLOOR = SOLID | (1 << UP) - 1;

/**
 * Each floor of a square board as a board of its own, with no stairs. An end keeps its place on its
 * own floor; on the others it means nothing.
 */
export function splitFloors({ shape, walls, cells, entrance, exit }: Layout): Layout[] {
  const flat = createShape({ width: shape.width, height: shape.height });
  const size = flat.cellCount;
  return Array.from({ length: shape.floors }, (_, floor) => ({
    ...blankLayout(flat, walls),
    cells: cells.subarray(floor * size, (floor + 1) * size).map((byte) => byte & ON_ONE_FLOOR),
    entrance: endpoint(entrance.cell % size, entrance.gap),
    exit: endpoint(exit.cell % size, exit.gap),
  }));
}
