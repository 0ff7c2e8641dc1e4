// Which way each side of a cell faces on screen, what it is called, and which keys take it.

import type { Point, Shape, ShapeName } from "@clew/maze-core";
import { UP } from "@clew/maze-core/internal";
import { geometryFor, pointAlong } from "@clew/maze-canvas/internal";
import type { Pointer } from "./gestures.ts";

const COMPASS = ["north", "east", "south", "west"];
const SIX_POINTS = ["north-east", "east", "south-east", "south-west", "west", "north-west"];
const SIDE_NAMES: Record<ShapeName, string[]> = {
  square: [...COMPASS, "up the stairs", "down the stairs"],
  triangle: COMPASS,
  hex: SIX_POINTS,
  polar: ["inward", "anticlockwise", "outward", "outward-clockwise", "clockwise"],
};

/** The keys that point somewhere, an eighth of a turn apart, clockwise from the right. */
export const POINTERS: readonly Pointer[] = ["→", "C", "↓", "Z", "←", "Q", "↑", "E"];

/** One side of a cell. */
export interface Side {
  readonly side: number;
  readonly name: string;
  /** Its middle, on the board, or for a stair the half of the cell that has its mark. */
  readonly at: Point;
  /** Which way that lies from the cell's centre, in radians clockwise from the right. A stair has none. */
  readonly angle?: number;
  /** The key that takes it, which no other side of the cell has. */
  readonly key: Pointer;
}

/** What people call a side of a cell. */
export function sideName(shape: Shape, cell: number, side: number): string {
  return (shape.isRound && cell === shape.centre ? SIX_POINTS : SIDE_NAMES[shape.name])[side]!;
}

/** The angle between two directions, in eighths of a turn. */
export function eighthsApart(a: number, b: number): number {
  return Math.acos(Math.cos(a - b)) / (Math.PI / 4);
}

/** A different key for each direction, as near to it as can be. A triangle needs only arrows. */
function keysFor(angles: number[], taken: number[] = []): { keys: number[]; cost: number } {
  const angle = angles[taken.length];
  let best = { keys: taken, cost: angle === undefined ? 0 : Infinity };
  for (let key = 0; angle !== undefined && key < POINTERS.length; key++) {
    const off = eighthsApart(angle, key * Math.PI / 4);
    if (off > 1.6 || taken.includes(key)) continue;
    const rest = keysFor(angles, [...taken, key]);
    const cost = rest.cost + off ** 2 + (angles.length < 4 ? key % 2 / 2 : 0);
    if (cost < best.cost - 1e-6) best = { keys: rest.keys, cost };
  }
  return best;
}

/** Every side of a cell, open or not. */
export function sidesOf(shape: Shape, cell: number): Side[] {
  const geometry = geometryFor(shape);
  const centre = geometry.centreOf(cell);
  const all = [0, 1, 2, 3, 4, 5].filter((side) => shape.hasSide(cell, side));
  const edges = all.filter((side) => side < geometry.edgeCount).map((side) => {
    const at = pointAlong(geometry.edgeOf(cell, side), 0.5);
    return { side, at, angle: Math.atan2(at.y - centre.y, at.x - centre.x) };
  });
  const { keys } = keysFor(edges.map(({ angle }) => angle));
  const stairs = all.slice(edges.length).map((side) => ({
    side,
    at: { x: centre.x + (side === UP ? -0.25 : 0.25), y: centre.y },
    key: side === UP ? "E" as const : "C" as const,
  }));
  return [...edges.map((edge, index) => ({ ...edge, key: POINTERS[keys[index]!]! })), ...stairs]
    .map((each) => ({ ...each, name: sideName(shape, cell, each.side) }));
}
