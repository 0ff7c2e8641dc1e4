// From outlines to the faces of one solid. This is the only module that touches the library for
// triangulation, and it is loaded on demand.

import type { Point } from "@clew/maze-core";
import type { Layout } from "@clew/maze-core/internal";
import earcut, { refine } from "earcut";
import { groupPolygons, plateRings, type Ring, STEPS, wallRings } from "./outlines.ts";
import type { Sizes } from "./sizes.ts";

/** In millimetres, with z upward. */
export type Vertex = readonly [x: number, y: number, z: number];
/** Its corners run anticlockwise, seen from outside. */
export type Face = readonly [Vertex, Vertex, Vertex];

/** In steps. It is too little to change which side of a line any point is on, unless it is on it. */
const NUDGE = 1e-7;

/** The corners of triangles that fill a polygon, three by three, turning as its outline does. */
function triangulated(polygon: Ring[]): Point[] {
  const points = polygon.flat();
  let start = 0;
  const holes = polygon.slice(0, -1).map((ring) => start += ring.length);
  // The library skips a point that is in line with two others, which would leave a crack. So each is
  // nudged out of line, and `refine` then trades the slivers for sound triangles.
  const nudged = points.flatMap(({ x, y }) => [x, y])
    .map((value, index) => value + NUDGE * Math.sin(index * index));
  const corners = earcut(nudged, holes);
  refine(corners, nudged);
  return corners.map((index) => points[index]!);
}

/** The surface of a maze's walls on their base. Each edge is shared by exactly two faces. */
export function buildFaces(layout: Layout, sizes: Sizes): Face[] {
  const { cellSize, wallThickness, wallHeight, base } = sizes;
  const walls = wallRings(layout, wallThickness / cellSize);
  const plates = plateRings(layout, wallThickness / cellSize);
  const left = plates.flat().reduce((least, { x }) => Math.min(least, x), Infinity);
  const bottom = plates.flat().reduce((most, { y }) => Math.max(most, y), -Infinity);
  // On paper y grows downward. Turning it over turns each ring the other way too.
  const at = ({ x, y }: Point, z: number): Vertex => [
    (x - left) / STEPS * cellSize,
    (bottom - y) / STEPS * cellSize,
    z,
  ];
  const faces: Face[] = [];
  const addLevel = (polygons: Ring[][], z: number, facing: "up" | "down"): void => {
    const corners = polygons.flatMap(triangulated).map((point) => at(point, z));
    for (let index = 0; index < corners.length; index += 3) {
      const [a, b, c] = corners.slice(index, index + 3) as [Vertex, Vertex, Vertex];
      faces.push(facing === "up" ? [c, b, a] : [a, b, c]);
    }
  };
  const addSides = (polygons: Ring[][], low: number, high: number): void => {
    for (const ring of polygons.flat()) {
      ring.forEach((from, index) => {
        const to = ring.at(index - 1)!;
        faces.push([at(from, low), at(to, low), at(to, high)]);
        faces.push([at(from, low), at(to, high), at(from, high)]);
      });
    }
  };
  const [underside, tops] = [groupPolygons(plates), groupPolygons(walls)];
  addLevel(underside, 0, "down");
  addSides(underside, 0, base);
  addLevel(groupPolygons([...plates, ...walls]), base, "up");
  addSides(tops, base, base + wallHeight);
  addLevel(tops, base + wallHeight, "up");
  return faces;
}
