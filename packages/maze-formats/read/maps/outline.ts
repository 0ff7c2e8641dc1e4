// The shapes of objects, and the tiles whose centres they cover.

import { LimitError, type Point } from "@clew/maze-core";
import { type Axes, invert, type Projection, transform } from "./projection.ts";

/** The tiles that a map spans, and where they are drawn. */
type Area = Record<"left" | "top" | "width" | "height", number> & {
  readonly projection: Projection;
};

/** A shape in its own coordinates. */
export interface Figure {
  /** The corners of a polygon that holds it. */
  readonly corners: readonly Point[];
  contains(point: Point): boolean;
}

/** A shape as it lies on the screen. */
export interface Outline {
  readonly figure: Figure;
  readonly origin: Point;
  readonly axes: Axes;
}

/** How many comparisons of a tile with an edge one map may need. They take a few seconds. */
const MAX_WORK = 1 << 28;

/** A centre that is exactly on an edge counts for the top and left edges only. */
const NUDGE = { x: 1e-6, y: 3e-6 };

export function polygon(corners: readonly Point[]): Figure {
  return {
    corners,
    contains({ x, y }): boolean {
      let isInside = false;
      for (let index = 0, a = corners.at(-1)!; index < corners.length; a = corners[index++]!) {
        const b = corners[index]!;
        if (a.y > y === b.y > y) continue;
        if (x < a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x)) isInside = !isInside;
      }
      return isInside;
    },
  };
}

export function rectangle(width: number, height: number, { x, y }: Point = { x: 0, y: 0 }): Figure {
  const [right, bottom] = [x + width, y + height];
  return polygon([{ x, y }, { x: right, y }, { x: right, y: bottom }, { x, y: bottom }]);
}

export function ellipse(width: number, height: number): Figure {
  return {
    corners: rectangle(width, height).corners,
    contains: ({ x, y }) => Math.hypot(2 * x / width - 1, 2 * y / height - 1) < 1,
  };
}

/** A rectangle whose shorter sides are half circles. */
export function capsule(width: number, height: number): Figure {
  const radius = Math.min(width, height) / 2;
  const beyond = (value: number, side: number): number =>
    Math.max(radius - value, value - side + radius, 0);
  return {
    corners: rectangle(width, height).corners,
    contains: ({ x, y }) => Math.hypot(beyond(x, width), beyond(y, height)) < radius,
  };
}

/** The top left and bottom right corners of the box round some points. */
function findBox(points: readonly Point[]): [Point, Point] {
  const reduce = (pick: typeof Math.min): Point =>
    points.reduce((a, b) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y) }));
  return [reduce(Math.min), reduce(Math.max)];
}

function toScreen({ origin, axes }: Outline, point: Point): Point {
  const { x, y } = transform(axes, point);
  return { x: origin.x + x, y: origin.y + y };
}

export function findCentre(outline: Outline): Point {
  const [min, max] = findBox(outline.figure.corners);
  return toScreen(outline, { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2 });
}

/** The first and last tiles of a rectangle on the map that holds an outline. */
function findReach(outline: Outline, map: Area): [Point, Point] {
  const { left, top, width, height, projection } = map;
  const [min, max] = findBox(
    outline.figure.corners.map((corner) => projection.tileAt(toScreen(outline, corner))),
  );
  return [
    { x: Math.max(min.x - 1, left), y: Math.max(min.y - 1, top) },
    { x: Math.min(max.x + 1, left + width - 1), y: Math.min(max.y + 1, top + height - 1) },
  ];
}

/** Refuses outlines that would take too long to compare with the tiles. */
export function checkWork(outlines: readonly Outline[], map: Area): void {
  const work = outlines.reduce((sum, outline) => {
    const [first, last] = findReach(outline, map);
    const tiles = Math.max(last.x - first.x + 1, 0) * Math.max(last.y - first.y + 1, 0);
    return sum + tiles * outline.figure.corners.length;
  }, 0);
  if (work <= MAX_WORK) return;
  throw new LimitError(
    `Cannot read the map's objects as walls: they are too large or too detailed. Multiplying the corners of each object by the tiles that it spans gives a total of ${work}, and the limit is ${MAX_WORK}`,
  );
}

/** Calls `visit` with the place in a layer of each tile whose centre an outline covers. */
export function forEachCovered(
  outline: Outline,
  map: Area,
  visit: (place: number) => void,
): void {
  const { figure, origin } = outline;
  const [[first, last], inverse] = [findReach(outline, map), invert(outline.axes)];
  for (let y = first.y; y <= last.y; y++) {
    for (let x = first.x; x <= last.x; x++) {
      const centre = map.projection.centreOf({ x, y });
      const offset = { x: centre.x + NUDGE.x - origin.x, y: centre.y + NUDGE.y - origin.y };
      if (figure.contains(transform(inverse, offset))) {
        visit((y - map.top) * map.width + x - map.left);
      }
    }
  }
}
