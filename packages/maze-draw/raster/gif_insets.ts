// The pictures at the ends of a maze, in a GIF: the room that they need, and their colours.

import { CanvasRenderer } from "@clew/maze-canvas";
import { type Box, geometryFor } from "@clew/maze-canvas/internal";
import type { Maze } from "@clew/maze-core";
import { layoutOf } from "@clew/maze-core/internal";
import { around, boxOf, grown } from "../print/boxes.ts";
import type { EndPictures } from "../print/end_picture.ts";
import { type Inset, placeInsets } from "../print/insets.ts";

/** A GIF has 256 colours, and the maze needs most of them. */
const MAX_COLORS = 96;

/** The pictures in their places, and a box round them and the board. Lengths are in cells. */
export function framing(maze: Maze, pictures: EndPictures, scale: number): [Inset[], Box] {
  const layout = layoutOf(maze);
  const geometry = geometryFor(layout.shape);
  const { width, height, room } = geometry;
  const arrow = CanvasRenderer.MARGIN / scale;
  const measures = { longest: Math.max(width, height), arrow, wall: room / 4, passage: 1.7 * room };
  const insets = placeInsets(pictures, { layout, geometry, ...measures, hub: 1.8 });
  const board = grown(boxOf(geometry), arrow);
  return [insets, insets.map(({ box }) => grown(box, room / 2)).reduce(around, board)];
}

/** The commonest colours among some opaque pixels, as 0xrrggbb, with those that are alike as one. */
export function commonColors(pixels: Uint8Array): number[] {
  const groups = new Map<number, { color: number; count: number }>();
  for (let at = 0; at < pixels.length; at += 4) {
    if (pixels[at + 3] !== 255) continue;
    const color = pixels[at]! << 16 | pixels[at + 1]! << 8 | pixels[at + 2]!;
    const group = groups.get(color & 0xf0f0f0);
    groups.set(color & 0xf0f0f0, { color, count: (group?.count ?? 0) + 1 });
  }
  return [...groups.values()].sort((a, b) => b.count - a.count).slice(0, MAX_COLORS)
    .map(({ color }) => color);
}

/** Some pixels with others, which are multiplied by their alpha, laid over them. */
export function overlaid(pixels: Uint8ClampedArray, over: Uint8Array): Uint8ClampedArray {
  return pixels.map((level, at) => over[at]! + level * (1 - over[at | 3]! / 255));
}
