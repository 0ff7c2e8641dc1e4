// From a file and the flags that say how to read it to a maze.

import type { Maze } from "@clew/maze-core";
import { readMaze } from "@clew/maze-formats";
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
