import { OptionError } from "../checks/errors.ts";
import { refuse } from "../checks/values.ts";
import type { AnyPlace } from "./coordinate.ts";
import { cellOf, coordinateOf, type Layout, SOLID } from "./layout.ts";
import { hasSide, NONE } from "./sides.ts";

/** Whether a passage joins two cells. */
function isPassage({ shape, cells }: Layout, from: number, cell: number): boolean {
  const side = shape.sideTo(from, cell);
  return side !== NONE && hasSide(cells[from]!, side);
}

/** Whether two squares touch at a corner, with both ways round it open. */
export function isDiagonal(layout: Layout, from: number, cell: number): boolean {
  const { shape } = layout;
  const corners = [[from, cell], [cell, from]].map(([a, b]) =>
    shape.cellIn(shape.rowOf(a!), shape.columnOf(b!))
  );
  return shape.isSquareGrid &&
    corners.every((corner) => isPassage(layout, from, corner) && isPassage(layout, corner, cell));
}

/** The cells of a route that is to be drawn, which must be one through this maze. */
export function routeIn(layout: Layout, route: unknown): number[] {
  const list = Object(route ?? []);
  if (
    typeof route === "string" || typeof route === "function" ||
    !(Symbol.iterator in list || "length" in list)
  ) {
    if ("route" in list) throw new OptionError("Cannot use a solve as a route: give its .route");
    refuse("route", route, "a list of cells");
  }
  const cells = Array.from(
    list as ArrayLike<AnyPlace>,
    (place) => cellOf(layout.shape, place, "route cell"),
  );
  const fault = cells.findIndex((cell, index) => {
    const from = cells[index - 1] ?? cell;
    return layout.cells[cell] === SOLID ||
      from !== cell && !isPassage(layout, from, cell) && !isDiagonal(layout, from, cell);
  });
  if (fault === NONE) return cells;
  const place = coordinateOf(layout.shape, cells[fault]!);
  throw new OptionError(
    `Cannot use the route: it meets a wall, or jumps, at ${place}; it may be the route of another maze`,
  );
}
