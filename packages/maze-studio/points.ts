import type { Point } from "@clew/maze-core";
import { apart, between } from "@clew/maze-view/internal";

/** How many points of a stroke are looked at, in the length of a cell. */
const SAMPLES = 8;

/** The points after `from`, up to `to`. A quick hand reports few, and must not leave gaps. */
export function pointsAlong(from: Point, to: Point): Point[] {
  const count = Math.max(1, Math.ceil(SAMPLES * apart(from, to)));
  return Array.from({ length: count }, (_, index) => between(from, to, (index + 1) / count));
}

/** The item with the least `distance`. */
export function nearest<T>(items: readonly T[], distance: (item: T) => number): T | undefined {
  return items.toSorted((a, b) => distance(a) - distance(b))[0];
}
