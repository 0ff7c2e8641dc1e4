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

export * from "./canvas.ts";
export { type PaperOptions, type PdfOptions, type Puzzle, toBooklet, toPdf } from "./print/pdf.ts";
export type { Colors } from "./print/colors.ts";
export type { PictureOptions } from "./print/picture.ts";
export { type SvgOptions, toSvg } from "./print/svg.ts";
