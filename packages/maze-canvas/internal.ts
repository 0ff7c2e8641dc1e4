/**
 * What `@clew/maze-draw` and `@clew/maze-view` need from this package. It promises nothing: any
 * release may change it.
 *
 * @module
 */

export { traceDoorNumbers } from "./geometry/doors.ts";
export { defaultKey } from "./geometry/key.ts";
export { doorOf, traceMarker } from "./geometry/markers.ts";
export { traceMouth, tracePassages, traceRoute, traceStubs } from "./geometry/passages.ts";
export { line, pointAlong, trace, traceCircle, tracePolygon } from "./geometry/segment.ts";
export { arrangeFloors, geometryFor } from "./geometry/shapes/geometry_for.ts";
export type { Box, ShapeGeometry } from "./geometry/shapes/shape_geometry.ts";
export { PathText, short, SvgPath } from "./geometry/svg_path.ts";
export { traceTerrain } from "./geometry/terrain.ts";
export { mergedWalls } from "./geometry/walls.ts";
export { isOpenCorner, traceFloors } from "./geometry/weave.ts";
export { groundColors, groupGround } from "./render/ground.ts";
export { stateOf, stillOf } from "./scene/scene.ts";
export * from "./render/views.ts";
export { ACTIVE, FILLED, FLOOR, FRONTIER, GROUP, UNBUILT, VISITED } from "./scene/paint.ts";
export { STAIR_NUMBER } from "./geometry/stairs.ts";
