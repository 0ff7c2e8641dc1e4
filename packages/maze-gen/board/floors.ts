import { type GeneratorOptions, type Mask, OptionError } from "@clew/maze-core";
import { checkCellCount, type Layout, stackLayouts } from "@clew/maze-core/internal";
import { maskedBoard, removeRegion } from "./mask.ts";
import { chooseStairways } from "./stairs.ts";
import { CellSet } from "./cell_set.ts";

/** A mask for one floor. */
function onFloor(mask: Mask | undefined, floor: number): Mask | undefined {
  return typeof mask === "function" ? (x, y) => mask(x, y, floor) : mask;
}

/**
 * A board of several floors before any wall is opened, and how many of its cells are not solid. Each
 * floor is masked and bridged by itself, and the possible stairs are chosen after that.
 */
export function stackedBoard(
  { floors: count = 1, stairs, stairways, ...options }: GeneratorOptions,
  seed: string,
): [layout: Layout, openCount: number] {
  const floors: Layout[] = [];
  let openCount = 0;
  for (let floor = 0; floor < count; floor++) {
    const [layout, open] = maskedBoard({ ...options, mask: onFloor(options.mask, floor) }, floor);
    checkCellCount(layout.cells.length * count);
    floors.push(layout);
    openCount += open;
  }
  if (stairs !== undefined || stairways === undefined) {
    return [stackLayouts(floors, chooseStairways(floors, stairs, seed)), openCount];
  }
  const layout = stackLayouts(floors, stairways);
  if (removeRegion(layout, new CellSet(layout), layout.cells.indexOf(0)) === openCount) {
    return [layout, openCount];
  }
  const message = "Cannot use the stairways: they do not join every floor to the next";
  throw new OptionError(message, { option: "stairways", given: stairways });
}
