import { LimitError, OptionError } from "../checks/errors.ts";
import { MAX_CELLS } from "../checks/values.ts";
import { COLUMN_STEP, Direction, ROW_STEP } from "./direction.ts";
import { findOpenStairs } from "./floors.ts";
import { blankLayout, endpoint, type Layout, openAllSides, SOLID } from "./layout.ts";
import { createShape } from "./shapes/create_shape.ts";
import { hasSide } from "./sides.ts";

/** A square maze with thin walls as tiles: each cell is a tile, and so is each wall and each corner. */
export function convertToTiles(layout: Layout): Layout {
  const { shape, shape: { floors }, cells } = layout;
  if (!shape.can.tiles) {
    throw new OptionError(`Cannot write a ${shape.kind} maze as tiles: use JSON, SVG or PDF`);
  }
  const [width, height] = [2 * shape.width + 1, 2 * shape.height + 1];
  if (width * height * floors > MAX_CELLS) {
    throw new LimitError(`Cannot make more than ${MAX_CELLS} tiles: use JSON`);
  }
  /** The tile of a cell or, given a side, the tile beyond that side. */
  const tileOf = (cell: number, side: number | null = null): number => {
    const row = 2 * shape.rowOf(cell) + 1 + (side === null ? 0 : ROW_STEP[side]!);
    const column = 2 * shape.columnOf(cell) + 1 + (side === null ? 0 : COLUMN_STEP[side]!);
    return (shape.floorOf(cell) * height + row) * width + column;
  };
  const stairways = floors > 1 ? findOpenStairs(layout).map((cell) => tileOf(cell)) : undefined;
  const tiles = blankLayout(createShape({ width, height, floors, stairways }), "tiles");
  tiles.cells.fill(SOLID);
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === SOLID) continue;
    const tile = tileOf(cell);
    tiles.cells[tile] = 0;
    if (hasSide(cells[cell]!, Direction.EAST)) tiles.cells[tile + 1] = 0;
    if (hasSide(cells[cell]!, Direction.SOUTH)) tiles.cells[tile + width] = 0;
  }
  for (const name of ["entrance", "exit"] as const) {
    tiles[name] = endpoint(tileOf(layout[name].cell, layout[name].gap));
    tiles.cells[tiles[name].cell] = 0;
  }
  openAllSides(tiles);
  return tiles;
}
