/**
 * What Clew's other packages need from this one. It promises nothing: any release may change it.
 *
 * @module
 */

export { describeDoubt } from "./read/ambiguity.ts";
export { readCosts } from "./read/costs.ts";
export { decodeText } from "./read/decode_text.ts";
export { detectPictureType, isGameMap } from "./read/file_kinds.ts";
export { decodePicture } from "./read/pictures/decode.ts";
export { readLikelierMaze } from "./read/read_maze.ts";
export { checkHolds, pngTileSize, sizeInTiles } from "./write/limits.ts";
export * from "./write/lengths.ts";
