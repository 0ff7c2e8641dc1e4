// Which walls a stroke means.

import type { Point } from "@clew/maze-core";
import { pointAlong, type ShapeGeometry } from "@clew/maze-canvas/internal";
import { apart, between } from "@clew/maze-view/internal";
import { nearest } from "../points.ts";

/** A pen moves on to a corner once that is nearer than its own by this many cells, so a tremor is no stroke. */
const STEADY = 0.15;

/** A side of a cell, where a wall can stand. */
export interface Edge {
  readonly cell: number;
  readonly side: number;
  readonly middle: Point;
  readonly corners: readonly [Point, Point];
}

/** The sides of the cells round a point. */
function edgesNear(geometry: ShapeGeometry, { x, y }: Point): Edge[] {
  const edges: Edge[] = [];
  geometry.forEachIn({ left: x - 1, top: y - 1, right: x + 1, bottom: y + 1 }, (cell) => {
    for (let side = 0; side < geometry.edgeCount; side++) {
      if (!geometry.shape.hasSide(cell, side)) continue;
      const along = (share: number): Point => pointAlong(geometry.edgeOf(cell, side), share);
      edges.push({ cell, side, middle: along(0.5), corners: [along(0), along(1)] });
    }
  });
  return edges;
}

/** The edge whose middle is nearest to a point, if it is within `reach` cells. */
export function edgeAt(geometry: ShapeGeometry, at: Point, reach: number): Edge | undefined {
  const edge = nearest(edgesNear(geometry, at), ({ middle }) => apart(middle, at));
  return edge && apart(edge.middle, at) < reach ? edge : undefined;
}

/** Follows a stroke from corner to corner of the grid, so that it draws one unbroken line. */
export class GridPen {
  readonly #geometry: ShapeGeometry;
  readonly #start: Point;
  #corner: Point | undefined;

  constructor(geometry: ShapeGeometry, start: Point) {
    [this.#geometry, this.#start] = [geometry, start];
  }

  /** Goes on to a point that is near the last. Returns the edge that this has taken it along, if any. */
  moveTo(at: Point): Edge | undefined {
    const from = this.#corner ??= this.#firstCorner(at);
    if (!from) return undefined;
    const onward = edgesNear(this.#geometry, from).flatMap((edge) => {
      const end = edge.corners.findIndex((corner) => apart(corner, from) < 1e-6);
      return end < 0 ? [] : [{ edge, corner: edge.corners[1 - end]! }];
    });
    const next = nearest(onward, ({ corner }) => apart(corner, at));
    if (!next || apart(next.corner, at) > apart(from, at) - STEADY) return undefined;
    this.#corner = next.corner;
    return next.edge;
  }

  /** It waits for the stroke's direction: one that begins in the middle of an edge takes that edge. */
  #firstCorner(at: Point): Point | undefined {
    const length = apart(this.#start, at);
    if (length < STEADY) return undefined;
    const behind = length > 1 ? at : between(this.#start, at, -STEADY / length);
    const corners = edgesNear(this.#geometry, behind).flatMap(({ corners }) => corners);
    return nearest(corners, (corner) => apart(corner, behind));
  }
}
