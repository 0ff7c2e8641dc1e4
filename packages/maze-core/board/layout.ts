// The private side of a Maze. Each cell is one byte: bit `1 << side` is set where a side is open,
// and a solid cell is exactly SOLID. An open side always has a cell beyond it, whose facing side is
// open too. The gap of an endpoint is not an open side.

import { findMisspelt } from "../checks/names.ts";
import { refuse, show } from "../checks/values.ts";
import { type AnyPlace, Coordinate } from "./coordinate.ts";
import { either } from "../collections/either.ts";
import { type Grid, sizeOf } from "./shapes/grid.ts";
import { NONE } from "./sides.ts";

/** The byte of a solid cell. */
export const SOLID = 64;

/** An entrance or an exit. */
export interface Endpoint {
  /** The cell that it is in. */
  readonly cell: number;
  /** The outer side of that cell that is drawn as a gap, or `null`. */
  readonly gap: number | null;
}

/** Whether walls are lines between cells, or are solid cells themselves. */
export type Walls = "thin" | "tiles";

/** Everything that a maze holds. */
export interface Layout {
  readonly shape: Grid;
  readonly walls: Walls;
  readonly cells: Uint8Array;
  entrance: Endpoint;
  exit: Endpoint;
  /** Whether pictures fill the cells of a route, as they do for a maze made with `reveal`. */
  fillsRoute?: boolean;
  /** Counts the edits of walls and solid cells. It is `NONE` while a generator is at work. */
  revision: number;
  /** Called before any edit. A generator at work refuses it by throwing. */
  beforeEdit?: () => void;
}

/** A layout with no open side, whose ends are its first and last cells. */
export function blankLayout(shape: Grid, walls: Walls): Layout {
  if (walls === "tiles" && shape.options.crossings) refuse("walls", walls, "thin on a weave");
  const cells = new Uint8Array(shape.cellCount);
  const [entrance, exit] = [endpoint(0), endpoint(cells.length - 1)];
  return { shape, walls, cells, entrance, exit, revision: 0 };
}

/** Makes an endpoint that cannot be changed behind the maze's back. */
export function endpoint(cell: number, gap: number | null = null): Endpoint {
  return Object.freeze({ cell, gap });
}

/** Opens every side between two cells that are not solid. */
export function openAllSides({ shape, cells }: Layout): void {
  const before = cells.includes(SOLID) ? cells.slice() : new Uint8Array();
  shape.linkAll(cells);
  for (let cell = 0; cell < before.length; cell++) {
    // Masking, not branching: in a maze of tiles, whether a cell is solid cannot be predicted.
    const solid = before[cell]! >> 6;
    shape.hideFromNeighbours(cells, cell, solid);
    cells[cell] = either(solid, SOLID, cells[cell]!);
  }
}

/** Whether a side faces the edge of the board or a solid cell, and so can be a gap. */
export function isOuterSide({ shape, cells }: Layout, cell: number, side: number): boolean {
  return shape.hasSide(cell, side) && !shape.isStair(side) &&
    (cells[shape.neighbour(cell, side)] ?? SOLID) === SOLID;
}

/** The coordinate of a cell. */
export function coordinateOf(shape: Grid, cell: number): Coordinate {
  const floor = shape.floors > 1 ? shape.floorOf(cell) : undefined;
  return new Coordinate(shape.columnOf(cell), shape.flip(shape.rowOf(cell)), floor);
}

const PLACE_FIELDS = ["floor", "row", "column"];

/** A place may have other fields, but a misspelt `floor` would silently mean the ground floor. */
function checkNoMisspeltFloor(place: object, name: string): void {
  const key = Object.keys(place).find((key) => findMisspelt(key, PLACE_FIELDS) === "floor");
  if (key) refuse(name, place, `an object with the field "floor", not ${show(key)}`);
}

/** The floor that a place is on, which the board must have. */
function floorAt({ floors }: Grid, place: { floor?: number }, name: string): number {
  const { floor = 0 } = place;
  if (floors > 1 && place.floor === undefined) checkNoMisspeltFloor(place, name);
  if (Number.isInteger(floor) && floor >= 0 && floor < floors) return floor;
  const wanted = floors > 1 ? `on a floor from 0 to ${floors - 1}` : "on floor 0, the only floor";
  return refuse(name, place, wanted);
}

/** The cell at a place, which must be on the board. */
export function cellOf(shape: Grid, place: AnyPlace, name = "place"): number {
  let cell = place as number;
  if (typeof place !== "number") {
    const { x, y, row, column } = Object(place);
    const isCoordinate = x !== undefined && y !== undefined;
    const [down, across] = isCoordinate ? [y, x] : [row, column];
    cell = Number.isInteger(down) && Number.isInteger(across)
      ? shape.cellIn(isCoordinate ? shape.flip(down) : down, across, floorAt(shape, place, name))
      : NONE;
  }
  if (cell >>> 0 === cell && cell < shape.cellCount) return cell;
  const kind = typeof place === "number" ? "a cell" : "a place";
  const size = shape.floors > 1 ? sizeOf(shape) : `${shape.width} x ${shape.height}`;
  return refuse(name, place, `${kind} on the ${size} board`);
}

/** The cell at a place, which must be on the board and not solid. */
export function resolveOpenCell({ shape, cells }: Layout, place: AnyPlace, name: string): number {
  const cell = cellOf(shape, place, name);
  return cells[cell] === SOLID ? refuse(name, place, "an open cell, not a wall") : cell;
}

/** Checks an endpoint against a layout. */
export function checkedEndpoint(
  layout: Layout,
  name: string,
  place: AnyPlace,
  gap: number | null = null,
): Endpoint {
  const cell = resolveOpenCell(layout, place, name);
  const fits = gap === null ||
    layout.walls === "thin" && typeof gap === "number" && gap >>> 0 === gap &&
      isOuterSide(layout, cell, gap);
  return fits ? endpoint(cell, gap) : refuse(
    "gap",
    gap,
    layout.walls === "thin" ? "an outer side of the cell" : "left out in a maze of tiles",
  );
}
