import { OptionError } from "../checks/errors.ts";
import { refuse } from "../checks/values.ts";
import { checkedValue } from "../options/values.ts";
import type { AnyPlace } from "./coordinate.ts";
import { UP } from "./direction.ts";
import { stackLayouts } from "./floors.ts";
import { type Layout, resolveOpenCell, SOLID } from "./layout.ts";
import { layoutOf, type Maze, mazeOf } from "./maze.ts";
import { sizeOf } from "./shapes/grid.ts";

function checkAlike(floors: Layout[]): void {
  const describe = ({ shape, walls }: Layout): string =>
    `${sizeOf(shape)} ${walls === "tiles" ? "tiles" : "thin-walled cells"}`;
  floors.forEach((layout, floor) => {
    const fault = !layout.shape.isSquareGrid
      ? `it is a ${layout.shape.kind} board, and floors are plain squares`
      : describe(layout) !== describe(floors[0]!) &&
        `it has ${describe(layout)}, but floor 0 has ${describe(floors[0]!)}`;
    if (fault) throw new OptionError(`Cannot stack floor ${floor}: ${fault}`, { option: "floors" });
  });
}

/**
 * Stacks maps of one size into a maze of several floors. It has the entrance of the lowest and the
 * exit of the highest.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { distances, Maze, stack } from "@clew/maze-core";
 *
 * const tower = stack([Maze.parse("e.x"), Maze.parse("x.e")], [{ x: 2, y: 0, floor: 0 }]);
 * assert.equal(distances(tower)[tower.exit.cell], 5);
 * ```
 *
 * @param floors Two or more plain square mazes, from the lowest.
 * @param stairs The places from which an open stair leads straight up to the next floor.
 */
export function stack(floors: readonly Maze[], stairs: readonly AnyPlace[]): Maze {
  if (!Array.isArray(floors) || floors.length < 2) refuse("floors", floors, "two or more mazes");
  if (!Array.isArray(stairs)) refuse("stairs", stairs, "a list of places");
  checkedValue("floors", floors.length);
  const layouts = floors.map(layoutOf);
  checkAlike(layouts);
  const closed = stackLayouts(layouts, []);
  const stairways = stairs.map((place) => {
    const cell = resolveOpenCell(closed, place, "stairs");
    const above = closed.cells[cell + layouts[0]!.cells.length] ?? SOLID;
    return above === SOLID ? refuse("stairs", place, "below an open cell of the next floor") : cell;
  });
  const layout = stackLayouts(layouts, stairways);
  for (const cell of stairways) layout.shape.link(layout.cells, cell, UP);
  return mazeOf(layout);
}
