import { refuse } from "@clew/maze-core/internal";
import type { EndPicture } from "../print/end_picture.ts";

/**
 * Reads a PNG, JPEG, GIF, BMP or SVG file, for an end of a maze, a page of a book or a cover. Only
 * its pixels are ever written to a file, and nothing in an SVG is run or fetched. The rasteriser is
 * loaded on the first call.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { loadPicture, toSvg } from "@clew/maze-draw";
 * import { generate } from "@clew/maze-gen";
 *
 * const sun = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>';
 * const finishPicture = await loadPicture(sun);
 * assert.match(toSvg(generate({ width: 8, height: 6 }), { finishPicture }), /<image/);
 * ```
 *
 * @throws {OptionError} If it is of another kind, is damaged or blank, or is an SVG with text in it.
 * @throws {LimitError} If it has more than 32 MiB, or more pixels than `readMaze` takes.
 */
export async function loadPicture(contents: Uint8Array | string): Promise<EndPicture> {
  if (typeof contents !== "string" && !(contents instanceof Uint8Array)) {
    refuse("contents", contents, "the bytes of a PNG, JPEG, GIF, BMP or SVG file");
  }
  const bytes = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
  return await (await import("./decode.ts")).decodeEndPicture(bytes);
}
