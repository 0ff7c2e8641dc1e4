// A picture of a level, with each lock in the colour of its key.

import type { Point } from "@clew/maze-core";
import { checkOptions, checkPoint, refuse, wholeNumber } from "@clew/maze-core/internal";
import type { Level } from "@clew/maze-gen";
import { checkPixels } from "./limits.ts";

/** How to draw a level. */
export interface LevelPictureOptions {
  /** The size of a tile in pixels. The default is 12, or less if the picture would pass 4096. */
  tileSize?: number;
}

const COLORS = {
  wall: "#2b2f3a",
  floor: "#e4dfd3",
  room: "#fffdf7",
  start: "#1a8f4c",
  goal: "#d12f2f",
};
const LOCK_COLORS = ["#e69f00", "#0072b2", "#cc79a7", "#56b4e9", "#7a4fd0", "#8c5a2b"];

function checkLevel(level: Level): void {
  const { rows, rooms, locks, start, goal } = Object(level) as Level;
  if (![rows, rows?.[0], rooms, locks].every(Array.isArray)) {
    refuse("level", level, "a level from generateLevel");
  }
  // Only numbers may reach the markup.
  const sizes = rooms.map((room) => ({ x: room?.width, y: room?.height }));
  const points = [
    start,
    goal,
    ...rooms,
    ...sizes,
    ...locks.flatMap((lock) => [lock?.key, lock?.tiles].flat()),
  ];
  for (const point of points) checkPoint("level", point);
}

/** Checks the arguments, and returns the size of the picture in pixels. */
function measurePicture(
  owner: string,
  level: Level,
  options: LevelPictureOptions,
): [width: number, height: number] {
  checkLevel(level);
  checkOptions(owner, options, { tileSize: "number" });
  const [width, height] = [level.rows[0]!.length, level.rows.length];
  const fitting = Math.max(1, Math.min(12, Math.floor(4096 / Math.max(width, height))));
  const size = wholeNumber("tileSize", options.tileSize ?? fitting, 1, 1024);
  return [width * size, height * size];
}

function drawBox({ x, y }: Point, width = 1, height = 1): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** A box for each run of floor in a row. */
function drawFloor(rows: number[][]): string {
  return rows.flatMap((row, y) =>
    Array.from(
      row.map((tile) => +(tile === 1)).join("").matchAll(/0+/g),
      (run) => drawBox({ x: run.index, y }, run[0].length),
    )
  ).join("");
}

function drawDisc({ x, y }: Point, radius: number): string {
  return `M${x + 0.5 - radius} ${y + 0.5}a${radius} ${radius} 0 1 0 ${
    2 * radius
  } 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

function drawDiamond({ x, y }: Point): string {
  return `M${x + 0.5} ${y - 0.2}l.7 .7l-.7 .7l-.7 -.7z`;
}

/**
 * A level as an SVG. The start is a green disc, and the goal is a red ring. Each key is a diamond in
 * the colour of its door.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { levelToSvg } from "@clew/maze-draw";
 * import { generateLevel } from "@clew/maze-gen";
 *
 * const svg = levelToSvg(generateLevel({ width: 60, height: 36, locks: 2 }), { tileSize: 10 });
 * assert.match(svg, /width="600" height="360"/);
 * ```
 */
export function levelToSvg(level: Level, options: LevelPictureOptions = {}): string {
  const [width, height] = measurePicture("levelToSvg", level, options);
  const { rows, rooms, locks, start, goal } = level;
  const path = (name: string, color: string, data: string): string =>
    `<path class="${name}" fill="${color}" d="${data}"/>`;
  const lockPaths = locks.flatMap(({ tiles, key }, index) => {
    const color = LOCK_COLORS[index % LOCK_COLORS.length]!;
    return [
      path("lock", color, tiles.map((tile) => drawBox(tile)).join("")),
      path("key", color, drawDiamond(key)),
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${
      rows[0]!.length
    } ${rows.length}" fill-rule="evenodd">`,
    path("walls", COLORS.wall, drawBox({ x: 0, y: 0 }, rows[0]!.length, rows.length)),
    path("floor", COLORS.floor, drawFloor(rows)),
    path(
      "rooms",
      COLORS.room,
      rooms.map((room) => drawBox(room, room.width, room.height)).join(""),
    ),
    ...lockPaths,
    path("start", COLORS.start, drawDisc(start, 0.625)),
    path("goal", COLORS.goal, drawDisc(goal, 0.75) + drawDisc(goal, 0.375)),
    "</svg>\n",
  ].join("\n");
}

/**
 * The picture that {@linkcode levelToSvg} draws, as a PNG.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { levelToPng } from "@clew/maze-draw";
 * import { generateLevel } from "@clew/maze-gen";
 *
 * const png = await levelToPng(generateLevel({ style: "caves", width: 60, height: 36 }));
 * assert.equal(new TextDecoder().decode(png.subarray(1, 4)), "PNG");
 * ```
 *
 * @throws {LimitError} If it would have more than 2^26 pixels.
 */
export async function levelToPng(
  level: Level,
  options: LevelPictureOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  checkPixels(...measurePicture("levelToPng", level, options), "a bitmap", "tileSize");
  return (await import("../raster/rasterize.ts")).renderPng(levelToSvg(level, options));
}
