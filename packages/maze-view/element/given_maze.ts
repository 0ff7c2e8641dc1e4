// The maze that a <clew-maze> is given, in `src` or between its tags.

import { FileError, type Maze } from "@clew/maze-core";
import { checkFileSize } from "@clew/maze-core/internal";
import { readMaze, type ReadOptions } from "@clew/maze-formats";
import { dedented } from "./inner_text.ts";

/** A maze, with the costs of its cells if it is a map that has some. */
export interface GivenMaze {
  readonly maze: Maze;
  readonly costs?: Float64Array;
}

async function download(address: string, init?: RequestInit): Promise<[Uint8Array, url: string]> {
  const reply = await fetch(address, init).catch((cause) => {
    throw new FileError(`Cannot read ${address}: ${cause.message}`, { cause });
  });
  if (!reply.ok) throw new FileError(`Cannot read ${address}: the server answers ${reply.status}`);
  checkFileSize(Number(reply.headers.get("content-length")));
  return [new Uint8Array(await reply.arrayBuffer()), reply.url || address];
}

/** Fetches a file that a map refers to. A map cannot make the page contact any other origin. */
async function downloadLinked(path: string, mapUrl: string): Promise<Uint8Array> {
  const url = new URL(path.replace(/[%#?]/g, encodeURIComponent), mapUrl);
  if (url.origin !== new URL(mapUrl).origin) {
    throw new FileError("it is not on the same origin as the map");
  }
  return (await download(url.href, { redirect: "error" }))[0];
}

export async function loadMaze(
  src: string | null,
  text: string,
  options: ReadOptions,
): Promise<GivenMaze> {
  const [contents, url] = src ? await download(src) : [dedented(text)];
  let costs: Float64Array | undefined;
  const maze = await readMaze(contents, {
    ...options,
    load: url ? (path) => downloadLinked(path, url) : undefined,
    onMap: (details) => costs = details.costs,
  });
  return { maze, costs };
}
