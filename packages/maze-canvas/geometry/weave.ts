// A weave is drawn as the outlines of its passages, with a gap between each and the next. Where one
// goes under a bridge, its two walls run up to the bridge's.

import { Direction } from "@clew/maze-core";
import { hasSide, type Layout, SOLID } from "@clew/maze-core/internal";
import { line, type Pen, type Segment, tracePolygon } from "./segment.ts";
import type { ShapeGeometry } from "./shapes/shape_geometry.ts";

const { NORTH, EAST, SOUTH, WEST } = Direction;

/** The sides that a cell's own floor goes on through: its open ones, and an end's gap. */
function exitsOf({ cells, entrance, exit }: Layout, cell: number): number {
  let sides = cells[cell]! & ~SOLID;
  for (const end of [entrance, exit]) {
    if (end.cell === cell && end.gap !== null) sides |= 1 << end.gap;
  }
  return sides;
}

/** The sides of a bridge that an open passage goes under. */
function underpassOf({ shape, cells }: Layout, geometry: ShapeGeometry, cell: number): number {
  const side = shape.hasSide(cell, NORTH) ? EAST : NORTH;
  const isOpen = !shape.hasSide(cell, side) &&
    hasSide(cells[geometry.beyond(cell, side)]!, side ^ 2);
  return isOpen ? 0b101 << side : 0;
}

/**
 * Whether the four passages round a corner of a square are open, as in a room. It is the corner
 * clockwise from `side`.
 */
export function isOpenCorner(
  { shape, cells }: Layout,
  geometry: ShapeGeometry,
  cell: number,
  side: number,
): boolean {
  return geometry.isRectilinear && [0, 1, 2, 3].every((turn) => {
    const way = side + turn & 3;
    return hasSide(cells[cell]!, way) &&
      shape.across(cell, way) === (cell = geometry.beyond(cell, way));
  });
}

/**
 * The walls within a cell. One that is not built has some only over a passage. Those on one line
 * come in order along it.
 */
export function insetWalls(
  layout: Layout,
  geometry: ShapeGeometry,
  cell: number,
  isBuilt = layout.cells[cell] !== SOLID,
): Segment[] {
  const [exits, underpass] = [exitsOf(layout, cell), underpassOf(layout, geometry, cell)];
  if (!isBuilt && underpass === 0) return [];
  const { x, y } = geometry.centreOf(cell);
  const { room } = geometry;
  const walls: Segment[] = [];
  for (const side of [NORTH, EAST, SOUTH, WEST]) {
    const isUpright = side === EAST || side === WEST;
    const out = side === EAST || side === SOUTH ? room : -room;
    const add = (from: number, to: number): number =>
      walls.push(
        isUpright
          ? line(x + out, y + from, x + out, y + to)
          : line(x + from, y + out, x + to, y + out),
      );
    /** Whether the wall goes on past its end at another side. */
    const continues = (flank: number): boolean =>
      hasSide(exits | underpass, flank) &&
      !isOpenCorner(layout, geometry, cell, flank === (side + 1) % 4 ? side : flank);
    if (continues(isUpright ? NORTH : WEST)) add(-0.5, -room);
    if (!hasSide(exits, side)) add(-room, room);
    if (continues(isUpright ? SOUTH : EAST)) add(room, 0.5);
  }
  return walls;
}

/** Draws outlines that cover the floor of some cells. A cell's floor goes on up to a bridge. */
export function traceFloors(
  pen: Pen,
  layout: Layout,
  geometry: ShapeGeometry,
  cells: ArrayLike<number>,
): void {
  if (geometry.inset === 0) return geometry.traceCells(pen, cells);
  const { room, inset, shape } = geometry;
  for (const cell of Array.from(cells)) {
    const { x, y } = geometry.centreOf(cell);
    const exits = exitsOf(layout, cell);
    const [up, right, down, left] = [NORTH, EAST, SOUTH, WEST].map((side) => {
      const next = geometry.beyond(cell, side);
      return !hasSide(exits, side)
        ? room
        : next < 0 || shape.hasSide(next, side)
        ? 0.5
        : 0.5 + inset;
    }) as [number, number, number, number];
    const boxes = [[-left, -room, right, room], [-room, -up, room, down]];
    for (const side of [NORTH, EAST, SOUTH, WEST]) {
      const [across, along] = [side < SOUTH ? 0 : -0.5, side === EAST || side === SOUTH ? 0 : -0.5];
      if (isOpenCorner(layout, geometry, cell, side)) {
        boxes.push([across, along, across + 0.5, along + 0.5]);
      }
    }
    for (const [x0, y0, x1, y1] of boxes) {
      tracePolygon(
        pen,
        [[x0, y0], [x1, y0], [x1, y1], [x0, y1]].map(([a, b]) => ({ x: x + a!, y: y + b! })),
      );
    }
  }
}
