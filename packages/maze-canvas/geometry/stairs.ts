// The mark at both ends of each open stair. A triangle points the way that the stair goes, and both
// ends have the same number.

import { DOWN, hasSide, type Layout, UP } from "@clew/maze-core/internal";
import { traceNumber } from "./lettering.ts";
import { type Pen, traceCircle, tracePolygon } from "./segment.ts";
import type { Decoration, DecorationRoom, ShapeGeometry } from "./shapes/shape_geometry.ts";

/** The height of a stair's number, as a fraction of its mark. */
export const STAIR_NUMBER = 0.4;

/** One end of an open stair. */
export interface StairMark {
  readonly isUp: boolean;
  /** Its number among the board's possible stairs, from 1. Opening another stair does not change it. */
  readonly number: number;
  /** Its centre, and the side of the square that it fills. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** Where a cell is in an ascending list that has it. */
function indexIn(sorted: readonly number[], cell: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = low + high >>> 1;
    if (sorted[middle]! < cell) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The marks of some cells. They fit a passage of some width. */
export function stairMarks(
  { shape, cells, entrance, exit }: Layout,
  geometry: ShapeGeometry,
  among: Iterable<number>,
  passage: number,
): StairMark[] {
  const stairways = shape.options.stairways!;
  const marks: StairMark[] = [];
  for (const cell of among) {
    if (!hasSide(cells[cell]!, UP) && !hasSide(cells[cell]!, DOWN)) continue;
    const sides = [UP, DOWN].filter((side) => hasSide(cells[cell]!, side));
    const { x, y } = geometry.centreOf(cell);
    // A mark shares its cell with another, or with an end's marker, by keeping to one half of it.
    const isShared = sides.length > 1 ||
      [entrance, exit].some((end) => end.cell === cell && end.gap === null);
    for (const side of sides) {
      const isUp = side === UP;
      marks.push({
        isUp,
        number: indexIn(stairways, isUp ? cell : shape.across(cell, DOWN)) + 1,
        x: isShared ? x + (isUp ? -passage : passage) / 4 : x,
        y,
        size: isShared ? 0.55 * passage : passage,
      });
    }
  }
  return marks;
}

/** Draws the outline of a mark's triangle: above its number if it leads up, and else below. */
function traceStairArrow(pen: Pen, { isUp, x, y, size }: StairMark): void {
  const way = isUp ? -size : size;
  tracePolygon(pen, [
    { x, y: y + 0.46 * way },
    { x: x - 0.3 * size, y: y + 0.1 * way },
    { x: x + 0.3 * size, y: y + 0.1 * way },
  ]);
}

/** Draws a mark's number, in strokes. */
function traceStairNumber(pen: Pen, { isUp, number, x, y, size }: StairMark): void {
  traceNumber(pen, number, x, y + (isUp ? 0.21 : -0.21) * size, STAIR_NUMBER * size);
}

/** Draws some marks, each on a clear disc so that no route hides it. */
export function stairDecorations(
  marks: readonly StairMark[],
  { passage, smallestNumbered = 0 }: DecorationRoom,
): Decoration[] {
  const numbered = marks.filter(({ size }) => size >= smallestNumbered);
  return [
    {
      name: "landings",
      ink: "background",
      trace: (pen) => marks.forEach((mark) => traceCircle(pen, mark, 0.48 * mark.size)),
    },
    {
      name: "stairs",
      ink: "wall",
      trace: (pen) => marks.forEach((mark) => traceStairArrow(pen, mark)),
    },
    {
      name: "stair-numbers",
      ink: "wall",
      width: passage / 16,
      trace: (pen) => numbered.forEach((mark) => traceStairNumber(pen, mark)),
    },
  ];
}
