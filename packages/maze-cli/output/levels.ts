// A maze as a game's level: `--corridor`, `--wall-tiles`, and rooms.

import type { Maze } from "@clew/maze-core";
import { Generation, type GeneratorRun, type Room, widen } from "@clew/maze-gen";
import type { Args } from "../input/args.ts";
import { isDrawn } from "./pictures.ts";

/** A maze to write, and its rooms in its own cells or tiles. */
export interface Level {
  readonly maze: Maze;
  readonly rooms: readonly Room[];
}

/** Widens a maze if that is asked for, or if its rooms would have pillars in this format. */
export function levelOf(maze: Maze, format: string, args: Args, run?: GeneratorRun): Level {
  const rooms = run instanceof Generation ? run.rooms : [];
  const isOfTiles = ["text", "csv", "tiled"].includes(format) || args.has("tiles") ||
    format === "png" && !isDrawn(maze, args);
  if (!args.has("corridor") && !args.has("wall-tiles") && !(isOfTiles && rooms.length > 0)) {
    return { maze, rooms };
  }
  const [corridor = 1, wall = 1] = [args.whole("corridor"), args.whole("wall-tiles")];
  const pitch = corridor + wall;
  return {
    maze: widen(maze, { corridor, wall }),
    rooms: rooms.map(({ x, y, width, height }) => ({
      x: wall + pitch * x,
      y: wall + pitch * y,
      width: pitch * width - wall,
      height: pitch * height - wall,
    })),
  };
}
