/**
 * The canvas renderer and the geometry alone. All of it is in `@clew/maze-draw` too; import it from
 * here if your bundler should leave SVG and PDF to a later chunk.
 *
 * @module
 */

export { type Geometry, geometryOf } from "./geometry.ts";
export { CanvasRenderer } from "./live/canvas_renderer.ts";
export type { CanvasContext, CanvasPixels, View } from "./live/canvas_types.ts";
export { Scene, type SceneCounts, type SceneOptions } from "./live/scene.ts";
export { type Theme, THEMES } from "./live/theme.ts";
export type { ArcSegment, LineSegment, Pen, Segment } from "./segment.ts";
