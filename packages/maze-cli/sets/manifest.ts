// The manifest of a folder that holds a data set: how the set was made, and which files are its own.

import { createHash } from "node:crypto";
import { FileError } from "@clew/maze-core";
import { VERSION } from "../version.generated.ts";

export const MANIFEST_NAME = "manifest.json";
/** A manifest of more mazes would be too large to read again. */
export const MAX_MAZES = 1_000_000;

/** One maze of a set. Its paths start from the set's folder, and use `/`. */
export interface Entry {
  readonly number: number;
  readonly seed: string;
  readonly split?: string;
  readonly file: string;
  /** With `--answers`, the file that shows its solution. */
  readonly answer?: string;
  /** The tilesets of its Tiled maps. */
  readonly tilesets?: readonly string[];
}

/** Everything that decides a set's files, apart from which of its mazes are made. */
export interface SetOptions {
  readonly seed: string;
  readonly format: string;
  readonly split?: Readonly<Record<string, number>>;
  readonly [name: string]: unknown;
}

export interface Manifest {
  readonly options: SetOptions;
  /** In order of number. The lines of a `.jsonl` file are in this order too. */
  readonly mazes: readonly Entry[];
}

const FORMAT = "clew-set";
/** The only paths that a manifest can list, so that no edit of it can make Clew delete other files. */
const SET_FILE = /^([\p{L}\d][\p{L}\d_-]*\/)?maze-\d+(\.[a-z]+)+$|^[\p{L}\d][\p{L}\d_-]*\.jsonl$/u;

/** Every file of a set. A split with no mazes still has its `.jsonl` file. */
export function listFiles({ options, mazes }: Manifest): Set<string> {
  const splits = options.format === "jsonl" ? Object.keys(options.split ?? {}) : [];
  const files = mazes.flatMap((
    { file, answer, tilesets = [] },
  ) => [file, ...answer ? [answer] : [], ...tilesets]);
  return new Set([...splits.map((name) => `${name}.jsonl`), ...files]);
}

export function hashFile(bytes: Uint8Array): string {
  return `sha256:${createHash("sha256").update(bytes).digest("hex")}`;
}

/** Options as plain data. A font or a picture is known by its hash. */
export function toPlainOptions(options: SetOptions): SetOptions {
  const simplify = (value: unknown): unknown => {
    const bytes = value instanceof Uint8Array ? value : (value as { png?: Uint8Array })?.png;
    return bytes ? hashFile(bytes) : value;
  };
  const entries = Object.entries(options).map(([name, value]) => [name, simplify(value)]);
  return JSON.parse(JSON.stringify(Object.fromEntries(entries)));
}

/** Writes a manifest, with a line for each maze. */
export function* formatManifest({ options, mazes }: Manifest): Generator<string> {
  yield `{\n"format": "${FORMAT}",\n"version": "${VERSION}",\n"options": ${
    JSON.stringify(options)
  },\n"mazes": [`;
  for (const [index, entry] of mazes.entries()) {
    yield `${index > 0 ? "," : ""}\n${JSON.stringify(entry)}`;
  }
  yield "\n]\n}\n";
}

export function parseManifest(text: string, path: string): Manifest {
  const fail = (fault: string): never => {
    throw new FileError(`Cannot use ${path}: ${fault}`);
  };
  let manifest: Manifest & { format?: string };
  try {
    manifest = JSON.parse(text);
  } catch {
    return fail("it is not valid JSON");
  }
  if (manifest?.format !== FORMAT) fail("it is not the manifest of a set that Clew made");
  const isEntry = (entry: Entry, index: number): boolean =>
    typeof entry?.seed === "string" && entry.number > (manifest.mazes[index - 1]?.number ?? 0) &&
    Array.isArray(entry.tilesets ?? []);
  const isWhole = typeof manifest.options?.seed === "string" && Array.isArray(manifest.mazes) &&
    manifest.mazes.every(isEntry);
  if (!isWhole) fail("it is damaged");
  const stray = [...listFiles(manifest)].findIndex((file) =>
    typeof file !== "string" || !SET_FILE.test(file)
  );
  return stray < 0 ? manifest : fail("it lists a file that cannot be part of a set");
}
