/**
 * Pictures of mazes: SVG, PDF pages and booklets, a canvas renderer that follows a run step by
 * step, and the geometry that they share.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { toSvg } from "@clew/maze-draw";
 *
 * assert.match(toSvg(Maze.parse("e.#\n#.x\n"), { route: [0, 1, 4, 5] }), /class="route"/);
 * ```
 *
 * @module
 */

export { type Geometry, geometryOf } from "./geometry.ts";
export * from "./live/canvas_renderer.ts";
export type * from "./live/canvas_types.ts";
export { Scene, type SceneCounts, type SceneOptions } from "./live/scene.ts";
export * from "./live/theme.ts";
export * from "./pdf.ts";
export type { Colors, PictureOptions } from "./picture.ts";
export type { ArcSegment, LineSegment, Pen, Segment } from "./segment.ts";
export * from "./svg.ts";
