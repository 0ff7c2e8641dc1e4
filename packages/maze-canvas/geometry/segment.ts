import type { Point } from "@clew/maze-core";

/** A straight piece of wall. y grows downward. */
export interface LineSegment {
  /** Always `"line"`. */
  readonly type: "line";
  /** One end. */
  readonly from: Point;
  /** The other end. */
  readonly to: Point;
}

/** A curved piece of wall. Angles are in radians, clockwise from the x axis, as on a canvas. */
export interface ArcSegment {
  /** Always `"arc"`. */
  readonly type: "arc";
  /** The centre of its circle. */
  readonly centre: Point;
  /** The radius of its circle. */
  readonly radius: number;
  /** The angle at which the arc starts. */
  readonly start: number;
  /** The angle at which the arc ends. It is less than `start` if the arc runs anticlockwise. */
  readonly end: number;
}

/** A piece of wall. */
export type Segment = LineSegment | ArcSegment;

/** An object that can draw a path, such as a canvas context or a `Path2D`. */
export interface Pen {
  /** Starts a stroke. */
  moveTo(x: number, y: number): void;
  /** Draws a line. */
  lineTo(x: number, y: number): void;
  /** Draws an arc that starts where the pen is. */
  arc(
    x: number,
    y: number,
    radius: number,
    start: number,
    end: number,
    anticlockwise: boolean,
  ): void;
}

export function line(x1: number, y1: number, x2: number, y2: number): LineSegment {
  return { type: "line", from: { x: x1, y: y1 }, to: { x: x2, y: y2 } };
}

export function onCircle({ x, y }: Point, radius: number, angle: number): Point {
  return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
}

/** The point that is a fraction of the way along a segment. */
export function pointAlong(segment: Segment, share: number): Point {
  if (segment.type === "arc") {
    return onCircle(
      segment.centre,
      segment.radius,
      segment.start + share * (segment.end - segment.start),
    );
  }
  const { from, to } = segment;
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

export function meets(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 1e-6;
}

/** Draws a segment. If it is `joined` to the last one, the pen is not lifted. */
export function trace(pen: Pen, segment: Segment, joined = false): void {
  if (!joined) {
    const { x, y } = pointAlong(segment, 0);
    pen.moveTo(x, y);
  }
  if (segment.type === "line") return pen.lineTo(segment.to.x, segment.to.y);
  const { centre, radius, start, end } = segment;
  pen.arc(centre.x, centre.y, radius, start, end, end < start);
}

/**
 * Draws segments in turn, as `trace` draws one. The pen is lifted where there is a gap between two.
 */
export function traceAll(pen: Pen, segments: Segment[], joined = false): void {
  segments.forEach((segment, index) => {
    const before = segments[index - 1];
    trace(pen, segment, before ? meets(pointAlong(before, 1), pointAlong(segment, 0)) : joined);
  });
}

export function traceCircle(pen: Pen, centre: Point, radius: number): void {
  trace(pen, { type: "arc", centre, radius, start: 0, end: 2 * Math.PI });
}

export function tracePolygon(pen: Pen, corners: Point[]): void {
  pen.moveTo(corners.at(-1)!.x, corners.at(-1)!.y);
  for (const { x, y } of corners) pen.lineTo(x, y);
}
