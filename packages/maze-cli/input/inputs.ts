// From a file and the flags that say how to read it to a maze.

import type { Maze, TerrainOptions } from "@clew/maze-core";
import { readMaze } from "@clew/maze-formats";
import { readCosts } from "@clew/maze-formats/internal";
import { printable, withFlags } from "../output/words.ts";
import type { Args } from "./args.ts";
import type { Host } from "../host.ts";

/** The maze in a file of any format, and the doubts about it, which also go to standard error. */
export async function mazeFrom(
  file: string,
  args: Args,
  host: Host,
): Promise<{ maze: Maze; doubts: string[] }> {
  const doubts: string[] = [];
  const [wall, floor, entrance, exit] = ["wall", "floor", "entrance", "exit"].map((name) =>
    args.text(name)
  );
  const maze = await readMaze(await host.read(file), {
    from: args.places("from"),
    to: args.places("to"),
    wall,
    floor,
    entrance,
    exit,
    skip: args.whole("skip"),
    width: args.whole("width"),
    onDoubt: (sentence) => doubts.push(withFlags(sentence)),
  });
  for (const sentence of doubts) host.err.write(`Doubt: ${printable(sentence)}\n`);
  return { maze, doubts };
}

/** The moves that the flags allow on a maze, and their costs. */
export async function terrainFrom(maze: Maze, args: Args, host: Host): Promise<TerrainOptions> {
  const path = args.text("costs");
  const costs = path === undefined ? path : await readCosts(await host.read(path), maze);
  return { costs, diagonals: args.has("diagonals") };
}
