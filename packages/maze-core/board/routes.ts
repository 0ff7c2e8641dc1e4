import { OptionError } from "../checks/errors.ts";
import { refuse } from "../checks/values.ts";
import type { AnyPlace } from "./coordinate.ts";
import { cellOf, coordinateOf, type Layout, SOLID } from "./layout.ts";
import type { Grid } from "./shapes/grid.ts";
import { hasSide, NONE } from "./sides.ts";

/** Whether a passage joins two cells. */
function isPassage({ shape, cells }: Layout, from: number, cell: number): boolean {
  const side = shape.sideTo(from, cell);
  return side !== NONE && hasSide(cells[from]!, side);
}

/**
 * The cell that a move leads to, which must exist. A move is a side of a cell or, on squares, a
 * corner. Corners are numbered after the board's sides, each by the side that it is clockwise from.
 */
export function acrossMove(shape: Grid, cell: number, move: number): number {
  const side = move - shape.sideCount;
  return side < 0 ? shape.across(cell, move) : shape.across(shape.across(cell, side), side + 1 & 3);
}

/** The cells by which an open way leads round the corner between two squares that touch there. */
export function waysRound(layout: Layout, from: number, cell: number): number[] {
  const { shape } = layout;
  const columns = shape.columnOf(cell) - shape.columnOf(from);
  const isAskew = columns !== 0 && shape.rowOf(cell) !== shape.rowOf(from);
  if (!shape.can.diagonals || !isAskew) return [];
  return [from + columns, cell - columns]
    .filter((corner) => isPassage(layout, from, corner) && isPassage(layout, corner, cell));
}

/** The cells of a route that a caller has given, which must be on the board. */
export function cellsOfRoute(shape: Grid, route: unknown): number[] {
  const list = Object(route);
  if (
    typeof route === "string" || typeof route === "function" ||
    !(Symbol.iterator in list || "length" in list)
  ) {
    if ("route" in list) throw new OptionError("Cannot use a solve as a route: give its .route");
    refuse("route", route, "a list of cells");
  }
  return Array.from(list as ArrayLike<AnyPlace>, (place) => cellOf(shape, place, "route cell"));
}

/** The cells of a route that is to be drawn, which must be one through this maze. */
export function routeIn(layout: Layout, route: unknown = []): number[] {
  const cells = cellsOfRoute(layout.shape, route);
  const fault = cells.findIndex((cell, index) => {
    const from = cells[index - 1] ?? cell;
    return layout.cells[cell] === SOLID ||
      from !== cell && !isPassage(layout, from, cell) && waysRound(layout, from, cell).length === 0;
  });
  if (fault === NONE) return cells;
  const place = coordinateOf(layout.shape, cells[fault]!);
  throw new OptionError(
    `Cannot use the route: it goes through a wall, or skips a cell, at ${place}; it may be the route of another maze, or take a portal`,
  );
}
