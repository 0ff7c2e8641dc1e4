// Changes to a layout that keep it consistent.

import { refuse } from "../checks/values.ts";
import type { AnyPlace } from "./coordinate.ts";
import { OptionError } from "../checks/errors.ts";
import { cellOf, endpoint, isOuterSide, type Layout, resolveOpenCell, SOLID } from "./layout.ts";
import { NONE } from "./sides.ts";

/** How many edits of a layout are remembered. */
const LOG_LENGTH = 4096;

/** The cell of each layout's latest edits, in a ring, by the revision that each replaced. */
const logs = new WeakMap<Layout, number[]>();

function noteEdit(layout: Layout, cell: number): void {
  if (!logs.has(layout)) logs.set(layout, []);
  logs.get(layout)![layout.revision++ % LOG_LENGTH] = cell;
}

/**
 * The cells that have had their sides or their solidity changed since a revision, with one cell for
 * each wall. It is `undefined` if they are too many to remember, or a generator has been at work.
 */
export function editsSince(layout: Layout, revision: number): number[] | undefined {
  if (revision === NONE || layout.revision - revision > LOG_LENGTH) return undefined;
  const cells: number[] = [];
  while (revision < layout.revision) cells.push(logs.get(layout)![revision++ % LOG_LENGTH]!);
  return cells;
}

/** Opens or closes the wall between two neighbours. */
export function setWall(layout: Layout, a: AnyPlace, b: AnyPlace, open: boolean): void {
  if (layout.walls === "tiles") {
    throw new OptionError("Cannot open or close a wall in a maze of tiles: use setSolid");
  }
  const cell = resolveOpenCell(layout, a, "place");
  const side = layout.shape.sideTo(cell, resolveOpenCell(layout, b, "place"));
  if (side === NONE) refuse("places", [a, b], "two neighbours");
  noteEdit(layout, cell);
  layout.shape[open ? "link" : "unlink"](layout.cells, cell, side);
}

/** Makes a cell solid or open. */
export function setSolid(layout: Layout, place: AnyPlace, solid: boolean): void {
  const { shape, cells } = layout;
  const cell = cellOf(shape, place);
  if (solid === (cells[cell] === SOLID)) return;
  if (cell === layout.entrance.cell || cell === layout.exit.cell) {
    refuse("place", place, "neither the entrance nor the exit");
  }
  noteEdit(layout, cell);
  cells[cell] = 0;
  const change = !solid && layout.walls === "tiles" ? "link" : "unlink";
  for (let side = 0; side < shape.sideCount; side++) {
    if ((cells[shape.neighbour(cell, side)] ?? SOLID) !== SOLID) shape[change](cells, cell, side);
  }
  if (solid) cells[cell] = SOLID;
  // A gap that led into this cell is no longer an outer side.
  for (const name of ["entrance", "exit"] as const) {
    const end = layout[name];
    if (end.gap !== null && !isOuterSide(layout, end.cell, end.gap)) {
      layout[name] = endpoint(end.cell);
    }
  }
}
