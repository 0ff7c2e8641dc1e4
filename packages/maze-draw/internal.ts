/**
 * What `@clew/maze-view` needs from this package. It promises nothing: any release may change it.
 *
 * @module
 */

export { line, pointAlong, trace, traceCircle } from "./geometry/segment.ts";
export { geometryFor } from "./geometry/shapes/geometry_for.ts";
export type { ShapeGeometry } from "./geometry/shapes/shape_geometry.ts";
export { terrainColor } from "./live/render/canvas_frame.ts";
export * from "./live/render/views.ts";
export * from "./live/scene/paint.ts";
export { stateOf, stillOf } from "./live/scene/scene.ts";
export { SvgPath } from "./print/path_text.ts";
