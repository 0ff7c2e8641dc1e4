/**
 * Other people's maze files, in and out. {@linkcode readMaze} recognises a format by its content,
 * and refuses a file that can be read in two ways.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { readMaze, toCsv } from "@clew/maze-formats";
 *
 * const maze = await readMaze("#####\nS   E\n#####\n");
 * assert.equal(toCsv(maze), "1,1,1,1,1\n2,0,0,0,3\n1,1,1,1,1\n");
 * ```
 *
 * @module
 */

export { AmbiguousMazeError, type Interpretation } from "./read/ambiguity.ts";
export type { MapObject } from "./read/maps/game_map.ts";
export { type MapData, readMap } from "./read/maps/read_map.ts";
export type { MapContents, MapDetails, MapOptions, ReadOptions, Symbols } from "./read/options.ts";
export { maskFromPicture, type SilhouetteOptions } from "./read/pictures/silhouette.ts";
export { readMaze } from "./read/read_maze.ts";
export { fromRows, type Graph, toGraph, toRows } from "./plain_data.ts";
export { toAscii } from "./write/ascii.ts";
export { toCsv } from "./write/csv.ts";
export { type PngOptions, toPng } from "./write/png.ts";
export { type TiledFiles, type TiledOptions, toTiled } from "./write/tiled.ts";
export type { TiledObject } from "./write/tiled_objects.ts";
export { toText, type WriteOptions } from "./write/tiles.ts";
