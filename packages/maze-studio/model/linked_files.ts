// A map and the files that are chosen with it. A browser gives their names, but not their folders.

import { FileError } from "@clew/maze-core";
import type { MapOptions } from "@clew/maze-formats";
import { decodeText, isGameMap } from "@clew/maze-formats/internal";
import type { GivenFile } from "./setup.ts";

const LINKED_NAME = /\.(tsx|tsj|tx|tj|ldtkl)$/i;

function isMap({ name, bytes }: GivenFile): boolean {
  return !LINKED_NAME.test(name) && isGameMap(decodeText(bytes));
}

/**
 * The file to open, of some that were given together. Files that only a map can use are added to
 * `current`, so that a missing tileset can be supplied afterwards.
 */
export function groupFiles(files: readonly GivenFile[], current: GivenFile | undefined): GivenFile {
  const map = files.find(isMap);
  if (map) return { ...map, linked: files.filter((file) => file !== map) };
  const isLinked = ({ name, bytes }: GivenFile): boolean =>
    LINKED_NAME.test(name) || /"type"\s*:\s*"(tileset|template)"/.test(decodeText(bytes));
  const isLevel = ({ name }: GivenFile): boolean => /\.ldtkl?$/i.test(name);
  const belongs = current && isMap(current) && files.some(isLinked) &&
    files.some(isLevel) === isLevel(current);
  return belongs ? { ...current, linked: [...files, ...current.linked ?? []] } : files[0]!;
}

/** Finds the files that a map refers to among those that were given with it. */
export function createLoader({ linked = [] }: GivenFile): MapOptions["load"] {
  const pathsByName = new Map<string, string>();
  return (path) => {
    const exact = linked.find(({ name }) => name === path && path.includes("/"));
    if (exact) return exact.bytes;
    const name = path.slice(path.lastIndexOf("/") + 1);
    const other = pathsByName.get(name) ?? path;
    if (other !== path) {
      throw new FileError(`it has the same name as ${other}, and a page cannot see folders`);
    }
    pathsByName.set(name, path);
    const file = linked.find((file) => file.name === name);
    if (!file) throw new FileError("choose or drop that file too");
    return file.bytes;
  };
}
