// Boards of several floors.

import { UP } from "./direction.ts";
import { blankLayout, endpoint, type Layout } from "./layout.ts";
import { createShape } from "./shapes/create_shape.ts";
import { hasSide } from "./sides.ts";

/**
 * Floors of one size, from the lowest, as one board whose stairs are all closed. It has the lowest
 * floor's entrance and the highest's exit.
 */
export function stackLayouts(floors: readonly Layout[], stairways: readonly number[]): Layout {
  const [{ shape: { width, height, cellCount }, walls, entrance }] = floors as [Layout];
  const shape = createShape({ width, height, floors: floors.length, stairways });
  const layout = blankLayout(shape, walls);
  floors.forEach(({ cells }, floor) => layout.cells.set(cells, floor * cellCount));
  const { cell, gap } = floors.at(-1)!.exit;
  return { ...layout, entrance, exit: endpoint(cell + (floors.length - 1) * cellCount, gap) };
}

/** The cells from which an open stair leads up. */
export function findOpenStairs({ shape, cells }: Layout): number[] {
  return shape.options.stairways?.filter((cell) => hasSide(cells[cell]!, UP)) ?? [];
}
