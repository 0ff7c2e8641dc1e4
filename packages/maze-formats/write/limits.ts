// What each format can hold. A blank board is enough to tell, so a caller can ask before any work.

import { LimitError, type Maze, OptionError } from "@clew/maze-core";
import { layoutOf, MAX_CELLS, MAX_FILE_BYTES, wholeNumber } from "@clew/maze-core/internal";
import { MAX_LINES } from "../read/lines.ts";
import { sizeIn } from "./lengths.ts";

export const MAX_TILED_TILES = 1 << 25;

function checkAmount(format: string, amount: number, limit: number, unit: string): void {
  if (amount <= limit) return;
  throw new LimitError(
    `Cannot write ${format} of ${amount} ${unit}: the limit is ${limit}; use JSON`,
  );
}

/** The width and height of a maze in tiles, or of each of its floors. */
export function sizeInTiles({ width, height, walls }: Maze): [width: number, height: number] {
  return walls === "thin" ? [2 * width + 1, 2 * height + 1] : [width, height];
}

/** The pixels of a tile's side. A length is rounded to whole ones. */
function tilePixels(size: number | string, most?: number): number {
  const pixels = typeof size === "string" ? Math.round(sizeIn("px", "tileSize", size)) : size;
  return wholeNumber("tileSize", pixels, 1, most);
}

/** The side of a tile in a Tiled map. */
export function tiledTileSize(given: number | string = 16): number {
  return tilePixels(given, 1024);
}

/** The side of a tile in a PNG. */
export function pngTileSize(maze: Maze, given: number | string | undefined): number {
  const fitting = Math.floor(4096 / Math.max(...sizeInTiles(maze)));
  return tilePixels(given ?? Math.max(1, Math.min(8, fitting)));
}

/** Refuses a maze that a format cannot hold. */
export function checkHolds(
  format: "text" | "ascii" | "csv" | "png" | "tiled",
  maze: Maze,
  tileSize?: number | string,
): void {
  const { kind, can, floors } = layoutOf(maze).shape;
  if (format === "tiled" ? !can.tiles : !can.text) {
    const others = can.tiles ? "JSON, Tiled, SVG or PDF" : "JSON, SVG or PDF";
    const form = format === "ascii" ? "line art" : can.tiles ? "one grid of tiles" : "tiles";
    throw new OptionError(`Cannot write a ${kind} maze as ${form}: use ${others}`);
  }
  const [width, height] = sizeInTiles(maze);
  if (format === "ascii") {
    checkAmount("line art", (4 * maze.width + 2) * (2 * maze.height + 1), MAX_FILE_BYTES, "bytes");
    return checkAmount("line art", 2 * maze.height + 1, MAX_LINES, "lines");
  }
  if (format === "csv") checkAmount("CSV", height, MAX_LINES, "lines");
  if (format === "png") {
    checkAmount("a PNG", width * height * pngTileSize(maze, tileSize) ** 2, MAX_CELLS, "pixels");
  }
  if (format === "tiled") {
    tiledTileSize(tileSize);
    checkAmount("a Tiled map", width * height * floors, MAX_TILED_TILES, "tiles");
  }
  checkAmount("a maze", width * height, MAX_CELLS, "tiles");
}
