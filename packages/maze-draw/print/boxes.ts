// Where there is room beside a maze. Lengths are in cells.

import { type Box, doorOf, type ShapeGeometry } from "@clew/maze-canvas/internal";
import type { Endpoint, Point } from "@clew/maze-core";
import { type Layout, SOLID } from "@clew/maze-core/internal";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function sizeOfBox({ left, top, right, bottom }: Box): Size {
  return { width: right - left, height: bottom - top };
}

/** A size after a quarter turn. */
export function turned({ width, height }: Size): Size {
  return { width: height, height: width };
}

/** The box of a size, with its top left corner at the origin. */
export function boxOf({ width, height }: Size): Box {
  return { left: 0, top: 0, right: width, bottom: height };
}

export function boxAbout({ x, y }: Point, { width, height }: Size): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

export function grown({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** The smallest box that holds two others. */
export function around(a: Box, b: Box): Box {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** The part of a board that its mask leaves open, or `undefined` if it has no mask, or has floors to name. */
export function findOpenPart(
  { shape, cells, walls }: Layout,
  geometry: ShapeGeometry,
): Box | undefined {
  if (walls === "tiles" || shape.floors > 1 || !cells.includes(SOLID)) return undefined;
  const size = { width: 2 * geometry.reach, height: 2 * geometry.reach };
  return cells.reduce(
    (box, byte, cell) =>
      byte === SOLID ? box : around(box, boxAbout(geometry.centreOf(cell), size)),
    { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity },
  );
}

/** Whether no cell of the maze, and no name of a floor, lies under a box. */
export function isClear({ cells }: Layout, geometry: ShapeGeometry, box: Box): boolean {
  if (geometry.labelBoxes().some((label) => overlap(label, box))) return false;
  if (!overlap(boxOf(geometry), box)) return true;
  const step = Math.max(geometry.room / 2, (box.right - box.left) / 200);
  for (let y = box.top; y < box.bottom + step; y += step) {
    for (let x = box.left; x < box.right + step; x += step) {
      const cell = geometry.cellAt(Math.min(x, box.right), Math.min(y, box.bottom));
      if ((cells[cell] ?? SOLID) !== SOLID) return false;
    }
  }
  return true;
}

/** The middle of an end's gap, and the way out through it, with a length of 1. */
export function wayOut(geometry: ShapeGeometry, end: Endpoint): [door: Point, out: Point] {
  const [centre, door] = [geometry.centreOf(end.cell), doorOf(geometry, end)];
  const length = Math.hypot(door.x - centre.x, door.y - centre.y);
  return [door, { x: (door.x - centre.x) / length, y: (door.y - centre.y) / length }];
}

/** A box round the arrow of an end that has a gap. */
export function arrowBox(geometry: ShapeGeometry, end: Endpoint, arrow: number): Box {
  const [door, out] = wayOut(geometry, end);
  const middle = { x: door.x + 0.55 * arrow * out.x, y: door.y + 0.55 * arrow * out.y };
  return boxAbout(middle, { width: 0.9 * arrow, height: 0.9 * arrow });
}
