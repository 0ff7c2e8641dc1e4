// This module, and with it the writers, is loaded when a maze is first saved.

import type { FileContents, Maze } from "@clew/maze-core";
import { type PictureOptions, toPdf, toSvg } from "@clew/maze-draw";
import { toAscii, toCsv, toPng, toText, toTiled } from "@clew/maze-formats";
import type { Format } from "./exports.ts";

/** The files that hold a maze in a format, by name. */
export async function filesFor(
  maze: Maze,
  format: Format,
  options: PictureOptions,
): Promise<Record<string, FileContents>> {
  switch (format) {
    case "text":
      return { "maze.txt": toText(maze, options) };
    case "json":
      return { "maze.json": `${JSON.stringify(maze)}\n` };
    case "svg":
      return { "maze.svg": toSvg(maze, options) };
    case "pdf":
      return { "maze.pdf": await toPdf(maze, options) };
    case "png":
      return { "maze.png": await toPng(maze, options) };
    case "ascii":
      return { "maze.asc": toAscii(maze, options) };
    case "csv":
      return { "maze.csv": toCsv(maze) };
    case "tiled": {
      const { map, image, tileset } = await toTiled(maze, options);
      return { "maze.tmj": map, [image]: tileset };
    }
  }
}
