import type { Maze } from "@clew/maze-core";
import { checkOptions } from "@clew/maze-core/internal";
import { checkHolds, pngTileSize } from "./limits.ts";
import { toText, type WriteOptions } from "./tiles.ts";

/** How to write a bitmap. */
export interface PngOptions extends WriteOptions {
  /**
   * The side of a tile: a number of pixels, or a length such as `"5mm"`, at 96 pixels to an inch. The
   * default is 8, or less if the picture would pass 4096.
   */
  tileSize?: number | string;
}

/** The characters of the text format, in the order of their colours. */
const TILE_ORDER = ".#ex*";

// The tints are light, so that a program that knows only black and white sees floor.
export const PALETTE = [[255, 255, 255], [0, 0, 0], [150, 245, 150], [255, 170, 170], [
  160,
  205,
  255,
]];

/** Paints rows of the text format, each tile a square of `size` pixels. */
export async function paintTiles(text: string, size: number): Promise<Uint8Array<ArrayBuffer>> {
  const columns = text.indexOf("\n");
  const [width, height] = [columns * size, text.length / (columns + 1) * size];
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y += size) {
    for (let x = 0, tile = y / size * (columns + 1); x < width; x++) {
      data[y * width + x] = TILE_ORDER.indexOf(text[tile + Math.floor(x / size)]!);
    }
    for (let copy = 1; copy < size; copy++) {
      data.copyWithin((y + copy) * width, y * width, (y + 1) * width);
    }
  }
  const { encode } = await import("fast-png");
  return new Uint8Array(encode({ width, height, data, depth: 8, channels: 1, palette: PALETTE }));
}

/**
 * A square maze as a PNG: black walls on white, with the entrance tinted green, the exit red and a
 * route blue.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { readMaze, toPng } from "@clew/maze-formats";
 *
 * const png = await toPng(Maze.parse("e.#\n#.x\n"), { tileSize: 4 });
 * assert.equal(`${await readMaze(png)}`, "e.#\n#.x\n");
 * ```
 */
export async function toPng(
  maze: Maze,
  options: PngOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  checkOptions("toPng", options, { route: "checked later", tileSize: "checked later" }, {
    "toBitmap, in maze-draw": ["cellSize", "colors", "style", "dpi"],
  });
  checkHolds("png", maze, options.tileSize);
  return await paintTiles(
    toText(maze, { route: options.route }),
    pngTileSize(maze, options.tileSize),
  );
}
