// Mazes of tiles that no generator makes, and the ways to make one simpler.

import { Sfc32 } from "@clew/maze-core/internal";

/** Rows of the characters of a text maze. */
export type Tiles = readonly (readonly string[])[];

function createTiles(
  width: number,
  height: number,
  at: (x: number, y: number) => string,
): string[][] {
  const rowOf = (y: number): string[] => Array.from({ length: width }, (_, x) => at(x, y));
  return Array.from({ length: height }, (_, y) => rowOf(y));
}

/** A field with scattered rocks, more for a higher seed, and its ends toward opposite edges. */
export function openGround(width: number, height: number, seed: number): Tiles {
  const random = new Sfc32(`${width}x${height}-${seed}`);
  const tiles = createTiles(width, height, () => random.below(20) < seed ? "#" : ".");
  const [upper, lower] = seed % 2 ? "ex" : "xe";
  const third = Math.ceil(height / 3);
  tiles[random.below(third)]![random.below(width)] = upper!;
  tiles[height - 1 - random.below(third)]![random.below(width)] = lower!;
  return tiles;
}

/** The same, with walls round its exit, so that all of it must be searched to no avail. */
export function shutIn(tiles: Tiles): Tiles {
  const row = tiles.findIndex((row) => row.includes("x"));
  const column = tiles[row]!.indexOf("x");
  const isBeside = (x: number, y: number): boolean => Math.hypot(x - column, y - row) === 1;
  return tiles.map((row, y) => row.map((tile, x) => isBeside(x, y) ? "#" : tile));
}

/** A road two tiles wide that winds over the whole board: a long route with loops all along it. */
export function winding(width: number, height: number): Tiles {
  const isGap = (x: number, y: number): boolean => y % 2 ? x >= width - 2 : x < 2;
  const tiles = createTiles(width, height, (x, y) => y % 3 === 2 && !isGap(x, y) ? "#" : ".");
  tiles[0]![0] = "x";
  tiles[height - 1]![width >> 1] = "e";
  return tiles;
}

/** The stretches of a line of some length: its halves, then its quarters, and so on down to 1. */
function* listStretches(length: number): Generator<(at: number) => boolean> {
  for (let size = length >> 1; size > 0; size >>= 1) {
    for (let start = 0; start < length; start += size) {
      yield (at) => at >= start && at < start + size;
    }
  }
}

/** The tiles with some rows or columns cut out, or the walls of some rows cleared. The ends stay. */
export function* simplerThan(tiles: Tiles): Generator<Tiles> {
  const hasEnds = (other: Tiles): boolean =>
    ["e", "x"].every((end) => other.some((row) => row.includes(end)));
  for (const isCut of listStretches(tiles.length)) {
    const other = tiles.filter((_, y) => !isCut(y));
    if (hasEnds(other)) yield other;
  }
  for (const isCut of listStretches(tiles[0]!.length)) {
    const other = tiles.map((row) => row.filter((_, x) => !isCut(x)));
    if (hasEnds(other)) yield other;
  }
  for (const isCleared of listStretches(tiles.length)) {
    if (!tiles.some((row, y) => isCleared(y) && row.includes("#"))) continue;
    yield tiles.map((row, y) => row.map((tile) => tile === "#" && isCleared(y) ? "." : tile));
  }
}
