// The picture of tiles that goes beside a Tiled map.

import { Buffer } from "node:buffer";
import { basename, dirname, join } from "node:path";
import { OptionError } from "@clew/maze-core";
import type { Output } from "@clew/maze-draw";
import type { Io } from "../io.ts";
import { printable } from "../words.ts";

/** The name of the tileset that goes with a Tiled map. Tiled would read one with a colon as an address. */
export function nameTileset(map: string): string {
  return `${basename(map).replace(/\.[^.]*$/, "").replaceAll(":", "_")}.tiles.png`;
}

/** Refuses a map whose tileset would clash with another file of the command. */
export async function reserveTileset(map: string | undefined, io: Io): Promise<void> {
  if (map === undefined || map === "-") return;
  await io.noteOutput(join(dirname(map), nameTileset(map)), "the map's tileset");
}

/** Whether a tileset is already there. Nobody asked for it by name, so it replaces nothing else. */
async function isWritten(path: string, contents: Uint8Array, { host }: Io): Promise<boolean> {
  if (!(await host.identify(path))?.exists) return false;
  if (Buffer.compare(await host.read(path), contents) === 0) return true;
  throw new OptionError(
    `Cannot write the map's tileset to ${path}: a different file has that name. Move that file away, or give --output another name`,
  );
}

/** Writes a file, or to standard output if there is no path, and any tileset beside it. */
export async function writeOutput(
  path: string | undefined,
  { contents, companion }: Output,
  io: Io,
): Promise<void> {
  if (companion && path) {
    const tileset = join(dirname(path), companion.name);
    const isThere = await isWritten(tileset, companion.contents, io);
    await io.writeFiles([
      [path, contents],
      ...isThere ? [] : [[tileset, companion.contents] as const],
    ]);
    io.err.write(`Its tileset is ${printable(companion.name)}, beside it.\n`);
  } else {
    await io.write(path, contents);
    if (companion) io.err.write("With --output, its tileset is written too.\n");
  }
}
