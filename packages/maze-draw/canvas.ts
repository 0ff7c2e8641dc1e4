/**
 * The canvas renderer and the geometry alone. All of it is in `@clew/maze-draw` too; import it from
 * here if your bundler should leave SVG and PDF to a later chunk.
 *
 * @module
 */

export { type Geometry, geometryOf } from "./geometry/geometry.ts";
export { CanvasRenderer } from "./live/render/canvas_renderer.ts";
export type { CanvasContext, CanvasPixels, View } from "./live/render/canvas_types.ts";
export { Scene, type SceneCounts, type SceneOptions } from "./live/scene/scene.ts";
export { type Theme, THEMES } from "./live/render/theme.ts";
export type { ArcSegment, LineSegment, Pen, Segment } from "./geometry/segment.ts";
