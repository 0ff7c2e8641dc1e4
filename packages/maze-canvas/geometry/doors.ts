// A passage across a wrapped rim is two doors on paper. Both bear one number, drawn in strokes.

import { hasSide, type Layout, NONE } from "@clew/maze-core/internal";
import { type LinePen, traceNumber } from "./lettering.ts";
import type { Pen } from "./segment.ts";
import type { ShapeGeometry } from "./shapes/shape_geometry.ts";

/** A pen that undoes a quarter turn of the picture, about one point. */
function uprightPen(pen: LinePen, x: number, y: number, turn: number): LinePen {
  const at = (px: number, py: number) => [x + turn * (py - y), y - turn * (px - x)] as const;
  return turn === 0 ? pen : {
    moveTo: (px, py) => pen.moveTo(...at(px, py)),
    lineTo: (px, py) => pen.lineTo(...at(px, py)),
  };
}

/**
 * Draws the number of each door of some cells: its row's or, after those, its column's. `turn` is 1
 * if the picture will be turned clockwise, and -1 if anticlockwise; the numbers then stay upright.
 */
export function traceDoorNumbers(
  pen: Pen,
  { shape, cells }: Layout,
  geometry: ShapeGeometry,
  among: Iterable<number>,
  size: number,
  turn = 0,
): void {
  const rows = shape.options.wrap === "both" ? shape.height : 0;
  for (const cell of among) {
    for (let side = 0; side < 4; side++) {
      if (!hasSide(cells[cell]!, side) || geometry.beyond(cell, side) !== NONE) continue;
      const { x, y } = geometry.centreOf(cell);
      const isOfRow = side % 2 === 1;
      const away = 0.5 + (isOfRow === (turn === 0) ? 1.05 : 0.9) * size;
      const at = isOfRow
        ? [x + (2 - side) * away, y] as const
        : [x, y + (side - 1) * away] as const;
      const number = 1 + (isOfRow ? shape.rowOf(cell) : rows + shape.columnOf(cell));
      traceNumber(uprightPen(pen, ...at, turn), number, ...at, size);
    }
  }
}
