// A maze as a game's level: `--corridor`, `--wall-tiles`, and rooms.

import type { Maze } from "@clew/maze-core";
import { Generation, type GeneratorRun, type Room, widen, type WidenOptions } from "@clew/maze-gen";
import type { Args } from "../input/args.ts";
import { isDrawn } from "./pictures.ts";

function widthsFrom(args: Args): Required<WidenOptions> | undefined {
  const [corridor, wall] = [args.whole("corridor"), args.whole("wall-tiles")];
  return (corridor ?? wall) === undefined
    ? undefined
    : { corridor: corridor ?? 1, wall: wall ?? 1 };
}

const roomsIn = (run: GeneratorRun | undefined): readonly Room[] =>
  run instanceof Generation ? run.rooms : [];

/** The maze to write: widened if that is asked for, or if its rooms would have pillars in this format. */
export function levelOf(maze: Maze, format: string, args: Args, run?: GeneratorRun): Maze {
  const widths = widthsFrom(args);
  const isOfTiles = ["text", "csv", "tiled"].includes(format) ||
    format === "png" && !isDrawn(maze, args);
  return widths || isOfTiles && roomsIn(run).length > 0 ? widen(maze, widths) : maze;
}

/** A run's rooms, if it has any, in the cells or the tiles that are written, and from the origin that is asked for. */
export function roomsOf(run: GeneratorRun | undefined, args: Args): Room[] | undefined {
  const { corridor = 1, wall = 0 } = widthsFrom(args) ?? {};
  const pitch = corridor + wall;
  const rooms = roomsIn(run).map(({ x, y, width, height }) => ({
    x: wall + pitch * x,
    y: wall + pitch * (args.isFromTop ? run!.maze.height - y - height : y),
    width: pitch * width - wall,
    height: pitch * height - wall,
  }));
  return rooms.length > 0 ? rooms : undefined;
}
