// From a file and the flags that say how to read it to a maze.

import type { AnyPlace, Maze, Point } from "@clew/maze-core";
import { readMaze } from "@clew/maze-formats";
import type { Io } from "../io.ts";
import type { Values } from "./flag.ts";
import type { READING } from "./flags.ts";

/** A place as it was typed, as the library takes it. */
export function applyOrigin(
  { x, y, ...floor }: Point,
  origin: "top" | "bottom" | undefined,
): AnyPlace {
  return origin === "top" ? { row: y, column: x, ...floor } : { x, y, ...floor };
}

/** The maze in a file of any format. */
export async function loadMaze(file: string, args: Values<typeof READING>, io: Io): Promise<Maze> {
  const { wall, floor, entrance, exit, layer, skip, width } = args;
  const [from, to] = [args.from, args.to].map((places) =>
    places?.map((place) => applyOrigin(place, args.origin))
  );
  return await readMaze(await io.read(file), {
    from,
    to,
    wall,
    floor,
    entrance,
    exit,
    layer,
    skip,
    width,
  });
}
