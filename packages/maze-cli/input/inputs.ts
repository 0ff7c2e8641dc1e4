// From a file and the flags that say how to read it to a maze.

import type { AnyPlace, Maze, Point } from "@clew/maze-core";
import { listed, namesIn } from "@clew/maze-core/internal";
import { type MapDetails, type MapOptions, readMaze } from "@clew/maze-formats";
import { READ_OPTIONS } from "@clew/maze-formats/internal/options";
import { dirname, isAbsolute, join } from "node:path";
import type { Io } from "../io.ts";
import { printable } from "../words.ts";
import type { Values } from "./flag.ts";
import type { READING } from "./flags.ts";

/** A place as it was typed, as the library takes it. */
export function applyOrigin(
  { x, y, ...floor }: Point,
  origin: "top" | "bottom" | undefined,
): AnyPlace {
  return origin === "top" ? { row: y, column: x, ...floor } : { x, y, ...floor };
}

/** Reads the files that a map refers to, from beside it. A device or a pipe counts as missing. */
export function createLoader(file: string, io: Io): MapOptions["load"] {
  return async (path) => {
    // A bare "-" would be standard input.
    const target = isAbsolute(path) ? path : join(dirname(file), path).replace(/^-$/, "./-");
    return (await io.host.identify(target))?.exists ? await io.read(target) : undefined;
  };
}

function reportMap({ wallLayers, isTransposed, missingFiles }: MapDetails, io: Io): void {
  const names = listed(wallLayers.map((name) => `"${name}"`), "and");
  const lines = [
    wallLayers.length > 0 &&
    `The walls are from the layer${wallLayers.length > 1 ? "s" : ""} ${names}.`,
    isTransposed && "Clew's hexes lie in rows, so the map's columns are rows in the output.",
    ...missingFiles.map((path) =>
      `${path} is missing. It cannot change the walls, but any costs in it are not read.`
    ),
  ];
  for (const line of lines) if (line) io.err.write(`${printable(line)}\n`);
}

/** The maze in a file of any format, and the costs of its cells if the file is a map that has some. */
export async function loadMaze(
  file: string,
  args: Values<typeof READING>,
  io: Io,
): Promise<{ maze: Maze; costs?: Float64Array }> {
  const [from, to] = [args.from, args.to].map((places) =>
    places?.map((place) => applyOrigin(place, args.origin))
  );
  let details: MapDetails | undefined;
  const maze = await readMaze(await io.read(file), {
    ...Object.fromEntries(namesIn(READ_OPTIONS).map((name) => [name, args[name]])),
    from,
    to,
    load: createLoader(file, io),
    onMap: (given) => details = given,
  });
  if (details) reportMap(details, io);
  return { maze, costs: details?.costs };
}
