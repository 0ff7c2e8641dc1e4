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

/** The walls within a cell. One that is not built has some only over a passage. Those on one line come in order along it. */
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
    if (hasSide(exits | underpass, isUpright ? NORTH : WEST)) add(-0.5, -room);
    if (!hasSide(exits, side)) add(-room, room);
    if (hasSide(exits | underpass, isUpright ? SOUTH : EAST)) add(room, 0.5);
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
    for (
      const [x0, y0, x1, y1] of [[-left, -room, right, room], [-room, -up, room, down]] as const
    ) {
      tracePolygon(
        pen,
        [[x0, y0], [x1, y0], [x1, y1], [x0, y1]].map(([a, b]) => ({ x: x + a!, y: y + b! })),
      );
    }
  }
}
